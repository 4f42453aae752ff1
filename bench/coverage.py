#!/usr/bin/env python3
"""Count how often the 95% intervals of short `balance` runs hold the prices of one long run.

usage: coverage.py PATH/TO/fusillade [SCENARIO]
"""

import json
import subprocess
import sys

SEEDS = 60
SHORT_TRIALS = 16_000
LONG_TRIALS = 5_000_000


def prices(program: str, scenario: str, trials: int, seed: int) -> dict[str, dict[str, float]]:
    options = ["--prices-only", "--trials", str(trials), "--seed", str(seed), "--format", "json"]
    output = subprocess.run([program, "balance", scenario, *options], check=True, stdout=subprocess.PIPE).stdout
    return {name: item for name, item in json.loads(output)["items"].items() if "note" not in item}


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    program, scenario = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else "oxford-front/skirmish"
    long_run = prices(program, scenario, LONG_TRIALS, 0)
    held = [item["low"] <= long_run[name]["fitted"] <= item["high"]
            for seed in range(1, SEEDS + 1)
            for name, item in prices(program, scenario, SHORT_TRIALS, seed).items()]
    print(f"{sum(held)} of {len(held)} intervals held ({sum(held) / len(held):.1%})")


if __name__ == "__main__":
    main()
