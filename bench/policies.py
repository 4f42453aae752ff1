#!/usr/bin/env python3
"""Measure The Oxford Front's "auto" player against each pinned policy, for the table in docs/games/oxford-front.md."""

import argparse
import json
import random
import statistics
import subprocess
import sys
from dataclasses import dataclass

POLICIES = [
    'tactic = "hold"',
    'tactic = "charge"',
    'heroics = "never"',
    'heroics = "saves"',
    'heroics = "initiative"',
    'targeting = "listed"',
]
GAMES = 1000
GAMES_TO_CONFIRM = 20000
SUSPECT = 0.01  # a first result that is this far ahead of "auto" is played again, with other dice
GAIN = 0.015

# The printed prices. They only keep the two sides about level.
RANKS = {"captain": 18, "lieutenant": 13, "sergeant": 10, "line-infantry": 7}
FIREARMS = {"pistol": 2, "blunderbuss": 3, "musket": 5, "rifle": 5}
ARMOUR, SKILL, HERO_POINT = 1, 3, 3


@dataclass(frozen=True)
class Soldier:
    rank: str
    keys: str
    cost: int


@dataclass(frozen=True)
class Column:
    title: str
    match_ups: int
    ranges: range
    enemy_tactics: tuple[str, ...] = ("auto",)
    duels: bool = False


COLUMNS = [
    Column("duels, at 0 to 66 inches, against any tactic", 200, range(0, 67, 6), ("auto", "hold", "charge"), True),
    Column('units, at 12 to 40, against `"auto"`', 200, range(12, 41, 4)),
    Column("units, at 12 to 40, against a pinned tactic", 100, range(12, 41, 4), ("hold", "charge")),
    Column('units, at 50 to 64, against `"auto"`', 100, range(50, 65, 2)),
]


def draw_soldier(dice: random.Random) -> Soldier:
    rank = dice.choices(list(RANKS), [1, 1.5, 1.5, 6])[0]
    private = rank == "line-infantry"
    firearm = dice.choices(["", *FIREARMS], [1, 0.1, 0.1, 0, 0.15] if private else [1, 0.4, 0.25, 0.25, 0.15])[0]
    armour = [piece for piece in ("helmet", "breastplate") if dice.random() < (0.15 if private else 0.25)]
    usable = ["tough-as-nails"]
    if rank in ("captain", "lieutenant"):
        usable.append("fencer")
    if private or firearm:
        usable += ["sharpshooter", "tap-load"]
    skills = [dice.choice(usable)] if dice.random() < 0.35 else []
    points = dice.choices([0, 1, 2], [1, 0.2, 0 if private else 0.07])[0]
    equipment = [firearm, *armour] if firearm else armour
    cost = RANKS[rank] + ARMOUR * len(armour) + SKILL * len(skills) + HERO_POINT * points
    if firearm and not (private and firearm == "rifle"):
        cost += FIREARMS[firearm]
    keys = f"{{ rank = '{rank}', equipment = {equipment}, skills = {skills}, extra_hero_points = {points} }}"
    return Soldier(rank, keys, cost)


def draw_unit(dice: random.Random) -> list[Soldier]:
    """Soldiers for 46 to 50 Reputation, in a legal mix of ranks."""
    while True:
        unit: list[Soldier] = []
        left = 50
        for _ in range(30):
            soldier = draw_soldier(dice)
            if soldier.cost <= left:
                unit.append(soldier)
                left -= soldier.cost
        captains, lieutenants, sergeants, _ = (sum(soldier.rank == rank for soldier in unit) for rank in RANKS)
        officers = captains + lieutenants
        if left <= 4 and officers > 0 and captains <= 1 and sergeants <= officers + 1:
            return unit


def draw_scenario(dice: random.Random, column: Column) -> str:
    """One match-up, with red's side as a force for "auto" and one for each policy."""

    def side() -> str:
        soldiers = [draw_soldier(dice)] if column.duels else draw_unit(dice)
        cover = dice.choice(["none", "wood", "stone"])
        return f"cover = '{cover}'\nunits = [{', '.join(soldier.keys for soldier in soldiers)}]\n"

    red = side()
    forces = "".join(f"[forces.p{number}]\n{red}{policy}\n" for number, policy in enumerate(["", *POLICIES]))
    return (
        f"ruleset = 'oxford-front'\nengagement = 'skirmish'\nfield.range = {dice.choice(column.ranges)}\n"
        f"red.force = 'p0'\n[blue]\ntactic = '{dice.choice(column.enemy_tactics)}'\n{side()}{forces}"
    )


def play(program: str, scenario: str, policies: list[int], games: int, seed: int) -> tuple[list[float], float]:
    """What each of these policies adds to red's score, and the share of games that "auto" leaves undecided."""
    forces = ",".join(["p0", *(f"p{policy + 1}" for policy in policies)])
    options = f"--vary red.force={forces} --trials {games} --seed {seed} --threads 1 --format json".split()
    # Its warnings are dropped, since most duellists are not a legal unit.
    run = subprocess.run([program, "table", "-", *options], input=scenario, capture_output=True, text=True)
    if run.returncode != 0:
        sys.exit(run.stderr)
    auto, *pinned = json.loads(run.stdout)["cells"]
    return [cell["score"]["mean"] - auto["score"]["mean"] for cell in pinned], auto["outcomes"]["undecided"]["p"]


def measure(program: str, column: Column, dice: random.Random, show: bool) -> list[str]:
    """The column's cells, from its heading down."""
    changes: list[list[float]] = []
    undecided: list[float] = []
    gains: list[list[float]] = [[] for _ in POLICIES]
    for number in range(column.match_ups):
        scenario = draw_scenario(dice, column)
        change, unfinished = play(program, scenario, list(range(len(POLICIES))), GAMES, 2 * number + 1)
        changes.append(change)
        undecided.append(unfinished)
        suspects = [policy for policy, gain in enumerate(change) if gain > SUSPECT]
        if not suspects:
            continue
        for policy, gain in zip(suspects, play(program, scenario, suspects, GAMES_TO_CONFIRM, 2 * number + 2)[0]):
            if gain > GAIN:
                gains[policy].append(gain)
                if show:
                    print(f"# {POLICIES[policy]} (force p{policy + 1}) gains {100 * gain:.1f}\n{scenario}")
    cells = [f"{column.match_ups} {column.title}"]
    for each, won in zip(zip(*changes), gains):
        largest = f", {100 * max(won):.1f}" if won else ""
        cells.append(f"{100 * statistics.mean(each):.1f} ({len(won)}{largest})")
    return [*cells, f"{100 * statistics.mean(undecided):.1f}%"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path to fusillade")
    parser.add_argument("--seed", type=int, default=1, help="which match-ups to draw")
    parser.add_argument("--show", action="store_true", help="print each scenario in which a pinned policy gains")
    arguments = parser.parse_args()
    dice = random.Random(arguments.seed)
    columns = [measure(arguments.program, column, dice, arguments.show) for column in COLUMNS]
    labels = ["Red pins", *(f"`{policy}`" for policy in POLICIES), 'Games undecided under `"auto"`']
    heading, *rows = zip(labels, *columns)
    for row in (heading, ("---",) * len(heading), *rows):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
