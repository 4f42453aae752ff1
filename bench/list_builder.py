#!/usr/bin/env python3
"""Looks for the strongest unit of The Oxford Front at the costs that `balance` suggests, as a check on it.

It breeds units, and only asks `odds` who wins, so every match-up has a full search for plans.
"""

import argparse
import json
import random
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from os import cpu_count
from pathlib import Path

from match_ups import Table
from oxford_units import Shop, Unit, as_keys, in_words
from play import play

GAMES_A_MATCH_UP = 512
Field = Callable[[Shop], Unit]
FIELDS: dict[str, Field] = {"Usual": lambda shop: shop.recruited(1), "Few extras": lambda shop: shop.recruited(0.25),
                            "Any taste": Shop.to_taste}


@dataclass(frozen=True)
class Arena:
    program: str
    shop: Shop

    def scores(self, units: list[Unit], match_ups: int, field: Field = FIELDS["Usual"]) -> list[list[float]]:
        """Each unit meets the same opponents, on the ground that `balance` uses. Any 48 in a row cover all of it."""
        start = self.shop.dice.randrange(10 ** 6)
        opponents = {number: field(self.shop) for number in range(start, start + match_ups)}

        def score(unit: Unit, number: int) -> float:
            cover = ("none", "wood", "stone")[number % 3]
            scenario: Table = {
                "ruleset": "oxford-front", "engagement": "skirmish",
                "field": {"range": 12 + 4 * (number // 2 % 8), "attacker": ("red", "blue")[number % 2]},
                "red": {"cover": cover, "units": as_keys(unit)},
                "blue": {"cover": cover, "units": as_keys(opponents[number])}}
            return play(self.program, scenario, GAMES_A_MATCH_UP, number).score

        with ThreadPoolExecutor(cpu_count()) as pool:
            jobs = [[pool.submit(score, unit, number) for number in opponents] for unit in units]
            return [[job.result() for job in row] for row in jobs]

    def race(self, units: list[Unit], match_ups: int, most: int) -> list[Unit]:
        """Successive halving, down to `most`. The best of each size stays in, or one kind would soon take over."""
        totals = dict.fromkeys(units, 0.0)
        while len(totals) > most:
            units = list(totals)
            for unit, scores in zip(units, self.scores(units, match_ups)):
                totals[unit] += sum(scores)
            units.sort(key=lambda unit: -totals[unit])
            leaders = {len(unit): unit for unit in reversed(units)}.values()
            units.sort(key=lambda unit: unit not in leaders)
            totals = {unit: totals[unit] for unit in units[:max(most, len(units) // 2)]}
            match_ups *= 2
        return list(totals)


def strongest(arena: Arena, generations: int, size: int) -> list[Unit]:
    """`size` units live on from each generation, and each has five mutants."""
    shop = arena.shop
    parents = arena.race([draw(shop) for draw in FIELDS.values() for _ in range(5 * size)], 8, size)
    for generation in range(generations):
        parents = arena.race(parents + [shop.mutant(parent) for parent in 5 * parents], 8, size)
        print(f"Generation {generation + 1} is led by {in_words(parents[0])}", file=sys.stderr)
    return parents


def costs_in(report: Table, column: str) -> dict[str, int]:
    return {name: item[column] for name, item in report["items"].items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("report", type=Path, help="what `balance` wrote as JSON")
    parser.add_argument("--costs", choices=["suggested", "printed"], default="suggested")
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--parents", type=int, default=8)
    parser.add_argument("--match-ups", type=int, default=960, help="for each final score against the usual opponents")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    costs = costs_in(json.loads(asked.report.read_bytes()), asked.costs)
    arena = Arena(asked.program, Shop(costs, random.Random(asked.seed)))
    best = arena.race(strongest(arena, asked.generations, asked.parents), asked.match_ups // 4, min(4, asked.parents))
    columns = [arena.scores(best, asked.match_ups // (1 if name == "Usual" else 5), field)
               for name, field in FIELDS.items()]
    print(f"| Unit | {' | '.join(FIELDS)} |\n| --- |{' ---: |' * len(FIELDS)}")
    for unit, *cells in zip(best, *columns):
        means = (f"{statistics.mean(cell):.1f} ± {1.96 * statistics.stdev(cell) / len(cell) ** 0.5:.1f}"
                 for cell in cells)
        print(f"| {in_words(unit)} | {' | '.join(means)} |")


if __name__ == "__main__":
    main()
