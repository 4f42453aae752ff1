"""Seeded random games: the solver agrees with Python, the lanes with the solver, and replays with the lanes."""

import json
import math
import os
import subprocess
from collections import Counter

import python_rules
import random_programs
from support import BIN, Case

FIRST, LAST = map(int, os.environ.get("FUSILLADE_RANDOM_PROGRAMS", "1 150").split())
GAMES = 3000
# What a random game may rightly be refused for.
REFUSALS = ("too large", "deck is empty", "too many states", "must be the same", "pass the limit")


def chances_in(answer):
    found = {name: {each["value"]: each["p"] for each in measure["distribution"]}
             for name, measure in answer["measures"].items()}
    return {**found, "outcome": {name: each["p"] for name, each in answer["outcomes"].items() if each["p"] > 0}}


def toml(units):
    return "[" + ", ".join("{" + ", ".join(f"{k} = {json.dumps(v)}" for k, v in u.items()) + "}" for u in units) + "]"


class RandomPrograms(Case):
    def assert_agree(self, found, right, games=math.inf):
        self.assertEqual(set(found), set(right))
        for name in right:
            for value in {*found[name], *right[name]}:
                p = right[name].get(value, 0)
                allowed = 1e-9 + (5.5 * math.sqrt(abs(p * (1 - p)) / games) + 6 / games if p > 0 else 0)
                self.assertAlmostEqual(found[name].get(value, 0), p, delta=allowed, msg=f"{name} = {value}")

    def check(self, seed):
        """Gives how far it was checked."""
        writer = random_programs.Writer(seed)
        text, armies = writer.game(), [writer.army(), writer.army()]
        self.write("game.fus", random_programs.in_language(text))
        game = ["game.fus", "--set", f"red.units={toml(armies[0])}", "--set", f"blue.units={toml(armies[1])}"]
        solved = subprocess.run([BIN / "fusillade", "odds", *game, "--method", "exact", "--format", "json"],
                                cwd=self.folder, capture_output=True, text=True)
        if solved.returncode != 0:
            self.assertTrue(solved.returncode == 2 and any(why in solved.stderr for why in REFUSALS), solved.stderr)
            return "refused"
        exact = chances_in(json.loads(solved.stdout))
        simulated = self.json("odds", *game, "--trials", GAMES)
        self.assert_agree(chances_in(simulated), exact, GAMES)
        self.assertEqual(self.json("odds", *game, "--trials", GAMES, "--simd", "portable"), simulated)
        replays = [self.json("replay", *game, "--trial", trial) for trial in (1, 2)]
        endings = [{**replay["measures"], "outcome": replay["outcome"]} for replay in replays]
        replayed = {name: {value: n / 2 for value, n in Counter(each[name] for each in endings).items()}
                    for name in endings[0]}
        self.assert_agree(replayed, chances_in(self.json("odds", *game, "--trials", 2)))
        try:
            self.assert_agree(exact, python_rules.solve(random_programs.in_python(text), writer.rules, armies,
                                                        writer.many, writer.turns, 2000))
        except python_rules.TooManyWays:
            return "by the engines"
        return "by Python too"

    def test_they_agree(self):
        checked = Counter()
        for seed in range(FIRST, LAST + 1):
            with self.subTest(seed):
                checked[self.check(seed)] += 1
        self.assertGreater(checked["by Python too"], 0.6 * (LAST + 1 - FIRST), checked)
        self.assertLess(checked["refused"], 0.15 * (LAST + 1 - FIRST), checked)
