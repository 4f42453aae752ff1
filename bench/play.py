#!/usr/bin/env python3
"""Measures how well "auto" plays, for the table in docs/plans.md. The status is 1 if a game misses a target."""

import argparse
import json
import math
import random
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from os import cpu_count

from match_ups import GAMES, Game, Table, changed, setting

GAMES_TO_PICK = 1000
GAMES_TO_MEASURE = 8000


@dataclass(frozen=True)
class Result:
    """In percent."""
    score: float
    undecided: float
    attacker_matters: bool


@dataclass(frozen=True)
class Finding:
    points: float
    what: str
    scenario: Table


@dataclass(frozen=True)
class Audit:
    """Of one match-up."""
    result: Result
    gain: Finding
    drops: list[Finding]  # one for each gift, of 0 unless fresh dice confirm it
    order_matters: bool


def toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + " }"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def document(scenario: Table) -> str:
    return "".join(f"{key} = {toml(value)}\n" for key, value in scenario.items())


def play(program: str, scenario: Table, games: int, seed: int) -> Result:
    command = [program, "odds", "-", "--threads=1", f"--trials={games}", f"--seed={seed}", "--format=json"]
    run = subprocess.run(command, input=document(scenario), capture_output=True, text=True)
    if run.returncode != 0:
        raise RuntimeError(run.stderr + document(scenario))
    answer = json.loads(run.stdout)
    return Result(100 * answer["score"]["mean"], 100 * answer["outcomes"]["undecided"]["p"],
                  answer.get("attacker", {}).get("matters", False))


def gain_by_pinning(program: str, game: Game, scenario: Table, attacker: str) -> Finding:
    """The attacker loses an undecided game. The best pin is picked on one set of dice, and measured on another."""
    def worth(tried: Table, games: int, seed: int) -> float:
        result = play(program, tried, games, seed)
        return result.score + result.undecided / 2 * (-1 if attacker == "red" else 1)

    scenario = changed(scenario, setting(attacker=attacker), "field")
    pinned = {name: changed(scenario, pin) for name, pin in game.pins.items()}
    tried = {name: worth(each, GAMES_TO_PICK, 2) for name, each in pinned.items()}
    best = max(tried, key=lambda name: tried[name])
    automatic = worth(scenario, GAMES_TO_MEASURE, 1)
    gain = worth(pinned[best], GAMES_TO_MEASURE, 1) - automatic if tried[best] > automatic else 0
    return Finding(max(gain, 0), f"pinning {best}", pinned[best])


def drop_from(program: str, gifted: Table, gift: str, before: float) -> Finding:
    """A drop counts if it is at least 1 point and 3 standard errors."""
    drop = 0.0
    if play(program, gifted, GAMES_TO_PICK, 2).score < before:
        drop = before - play(program, gifted, GAMES_TO_MEASURE, 1).score
    error = math.sqrt(2 * before * (100 - before) / GAMES_TO_MEASURE)
    return Finding(drop if drop >= max(1, 3 * error) else 0, f"giving red {gift}", gifted)


def audit(program: str, game: Game, seed: str) -> Audit:
    """Draws match-ups until one is no walkover."""
    dice = random.Random(seed)
    ruleset, engagement = game.engagement.split("/")
    while True:
        scenario: Table = {"ruleset": ruleset, "engagement": engagement, **game.draw(dice)}
        result = play(program, scenario, GAMES_TO_MEASURE, 1)
        if 10 <= result.score <= 90:
            break
    backwards = changed(scenario, lambda side: side["units"].reverse())
    gifts = game.gifts(dice, scenario["red"])
    return Audit(result, gain_by_pinning(program, game, scenario, dice.choice(["red", "blue"])),
                 [drop_from(program, changed(scenario, gift), name, result.score) for name, gift in gifts.items()],
                 play(program, backwards, GAMES_TO_MEASURE, 1) != result)


def report(game: Game, audits: list[Audit], show: bool) -> bool:
    """Prints the game's row, and gives whether it meets every target."""
    gains = [each.gain.points for each in audits]
    gifts = [drop for each in audits for drop in each.drops]
    drops = [gift.points for gift in gifts if gift.points > 0]
    ordered = sum(each.order_matters for each in audits)
    undecided = statistics.mean(each.result.undecided for each in audits)
    print(f"| {game.engagement} | {statistics.mean(gains):.1f}, {max(gains):.1f} "
          f"| {len(drops)} of {len(gifts)}, {max(drops, default=0):.1f} | {ordered} | {undecided:.1f}% "
          f"| {sum(each.result.attacker_matters for each in audits)} of {len(audits)} |", flush=True)
    for finding in [each.gain for each in audits] + gifts:
        if show and finding.points > 3:
            print(f"\n# {finding.points:.1f} points from {finding.what}\n{document(finding.scenario)}", file=sys.stderr)
    return (statistics.mean(gains) <= 1 and max(gains) <= 5 and len(drops) <= math.ceil(len(gifts) / 100)
            and max(drops, default=0) <= 5 and ordered == 0 and undecided < 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--match-ups", type=int, default=100, help="of each game")
    parser.add_argument("--game", default="", help="only engagements whose names start with this")
    parser.add_argument("--show", action="store_true", help="print the scenarios behind gains and drops of over 3")
    options = parser.parse_args()
    print("| Game | Gain from the best pin: mean, worst | Gifts that lower the score, and the worst "
          "| Order matters in | Undecided | Who attacks matters in |\n| --- | ---: | ---: | ---: | ---: | ---: |")
    met = True
    with ThreadPoolExecutor(cpu_count()) as pool:
        for game in (game for game in GAMES if game.engagement.startswith(options.game)):
            seeds = [f"{game.engagement} {options.seed} {number}" for number in range(options.match_ups)]
            met &= report(game, list(pool.map(lambda seed: audit(options.program, game, seed), seeds)), options.show)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
