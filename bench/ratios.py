#!/usr/bin/env python3
"""Run the benchmarks, and print the tables of docs/performance.md.

usage: ratios.py PATH/TO/fusillade_bench [Google Benchmark's options]
"""

import json
import statistics
import subprocess
import sys
from typing import Any

Run = dict[str, Any]


def measure(command: list[str]) -> dict[str, Run]:
    """The median of five interleaved repetitions of each benchmark, so that a noisy moment cannot favour one."""
    options = [
        "--benchmark_format=json",
        "--benchmark_repetitions=5",
        "--benchmark_min_time=0.2",
        "--benchmark_enable_random_interleaving=true",
    ]
    output = subprocess.run([command[0], *options, *command[1:]], check=True, stdout=subprocess.PIPE, text=True).stdout
    runs: list[Run] = json.loads(output)["benchmarks"]
    for run in runs:
        if run.get("error_occurred"):
            sys.exit(f"{run['name']}: {run['error_message']}")
    medians = [run for run in runs if run.get("aggregate_name") == "median"]
    medians.sort(key=lambda run: int(run["family_index"]))
    return {run["run_name"].removesuffix("/real_time"): run for run in medians}


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    if rows:
        for row in [headings, ["---"] + ["---:"] * (len(headings) - 1), *rows]:
            print("| " + " | ".join(row) + " |")
        print()


def under(prefix: str, runs: dict[str, Run]) -> dict[str, Run]:
    return {name.removeprefix(prefix): run for name, run in runs.items() if name.startswith(prefix)}


def rate(run: Run) -> float:
    return float(run["items_per_second"])


def print_games(runs: dict[str, Run]) -> None:
    games = {name.split("/")[0]: under(f"game/{name.split('/')[0]}/", runs) for name in under("game/", runs)}
    if not games:
        return
    ways = [way for way in next(iter(games.values())) if way != "baseline"]
    ratios = {game: [rate(own[way]) / rate(own["baseline"]) for way in ways] for game, own in games.items()}
    rows = [[game, f"{rate(games[game]['baseline']) / 1e6:.2f}"] + [f"{r:.1f}" for r in ratios[game]] for game in games]
    means = [statistics.geometric_mean(column) for column in zip(*ratios.values())]
    rows.append(["geometric mean", ""] + [f"{mean:.1f}" for mean in means])
    print_table(["Times the baseline", "Baseline, million games a second", *ways], rows)

    limits = {way: rate(run) for way, run in under("dice/", runs).items()}
    rows = [["raw d6, billion a second", ""] + [f"{limit / 1e9:.1f}" for limit in limits.values()]]
    for game, own in games.items():
        dice = own["baseline"]["dice_a_game"]
        rows.append([game, f"{dice:.0f}"] + [f"{rate(own[way]) * dice / limit:.0%}" for way, limit in limits.items()])
    print_table(["Share of the limit", "Dice a game", *limits], rows if limits else [])


def print_scripts(runs: dict[str, Run]) -> None:
    rows = []
    ways = list(under("script/risk/", runs))
    for game in dict.fromkeys(name.split("/")[0] for name in under("script/", runs)):
        yardsticks = {"the compiled rule": [runs[f"compiled/{game}/{way}"] for way in ways]}
        if f"game/{game}/baseline" in runs:
            yardsticks["the baseline"] = [runs[f"game/{game}/baseline"]] * len(ways)
        for name, others in yardsticks.items():
            ratios = [rate(runs[f"script/{game}/{way}"]) / rate(other) for way, other in zip(ways, others)]
            rows.append([f"{game}, times {name}"] + [f"{ratio:.2f}" for ratio in ratios])
    print_table(["In the rule language", *ways], rows)


def print_jobs(runs: dict[str, Run]) -> None:
    jobs = under("job/", runs)
    print_table(["Job", "Seconds"], [[name, f"{run['real_time'] / 1e3:.2g}"] for name, run in jobs.items()])
    sizes = list(under("size/", runs).items())
    rows = [[f"{name.replace('/', ', ')} to {larger.split('/')[1]} a side", f"{rate(usual) / rate(large):.1f}"]
            for (name, usual), (larger, large) in zip(sizes[::2], sizes[1::2])]
    print_table(["Forces ten times the size", "Times as long"], rows)
    threads = list(under("threads/", runs).items())
    rows = [[name.split("/")[0], f"{rate(two) / rate(one):.2f}"]
            for (name, one), (_, two) in zip(threads[::2], threads[1::2])]
    print_table(["Two threads", "Times one"], rows)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    runs = measure(sys.argv[1:])
    print_games(runs)
    print_scripts(runs)
    print_jobs(runs)


if __name__ == "__main__":
    main()
