"""The rule language's built-ins in plain Python, which solves a game by playing it once for each way that its dice can
fall. It shares nothing with the compiler."""

import itertools
import math
import re
from collections import Counter, defaultdict
from types import SimpleNamespace


class TooManyWays(Exception):
    pass


class Pool(int):
    def __new__(cls, faces, die):
        pool = super().__new__(cls, sum(face for face in faces if isinstance(face, int)))
        pool.faces, pool.die = sorted(faces, reverse=True), die
        return pool

    def __len__(self):
        return len(self.faces)


class Dice:
    def __init__(self):
        self.path = []
        self.depth = 0
        self.chance = 1.0

    def fork(self, ways):
        if self.depth == len(self.path):
            self.path.append([0, list(ways().items())])
        taken, branches = self.path[self.depth]
        self.depth += 1
        self.chance *= branches[taken][1] / sum(weight for _, weight in branches)
        return branches[taken][0]

    def next(self):
        self.depth, self.chance = 0, 1.0
        while self.path and self.path[-1][0] + 1 == len(self.path[-1][1]):
            self.path.pop()
        if self.path:
            self.path[-1][0] += 1
        return bool(self.path)

    def throw(self, count, die):
        return list(self.fork(lambda: Counter(tuple(sorted(f)) for f in itertools.product(die, repeat=max(count, 0)))))

    def roll(self, *given):
        pool = Pool(self.throw(given[0] if len(given) > 1 else 1, given[-1]), given[-1])
        return pool.faces[0] if len(given) == 1 and isinstance(pool.faces[0], str) else pool

    def reroll(self, pool, faces, most=None):
        kept = without(pool, faces, most)
        return Pool(kept + self.throw(len(pool) - len(kept), pool.die), pool.die)

    def explode(self, die, most):
        face = self.roll(die)
        return face + (self.explode(die, most - 1) if face == max(die) and most > 0 else 0)

    def draw(self, deck):
        card = self.fork(lambda: Counter(deck))
        deck.remove(card)
        return card

    def toss(self, a, b):
        return (a, b) if self.throw(1, [0, 1]) == [0] else (b, a)


def listed(faces):
    return faces if isinstance(faces, list) else [faces]


def without(pool, faces, most):
    kept = list(pool.faces)
    for face in listed(faces):
        while face in kept and (most is None or len(pool) - len(kept) < most):
            kept.remove(face)
    return kept


def change(pool, faces, to, most=None):
    kept = without(pool, faces, most)
    return Pool(kept + [to] * (len(pool) - len(kept)), pool.die)


def die(faces=None, **symbols):
    if symbols:
        return [symbol for symbol, sides in symbols.items() for _ in range(sides)]
    return faces if isinstance(faces, list) else list(range(1, faces + 1))


def dice_setting(text):
    count, sides, plus = re.fullmatch(r"(?:(\d?)d(\d))?([-+]?\d)?", text).groups()
    dice = itertools.product(die(int(sides or 1)), repeat=int(count or 1) if sides else 0)
    return [sum(faces) + int(plus or 0) for faces in dice]


def alternate(a, b):
    return [(own.units[i], own, enemy) for i in range(40) for own, enemy in ((a, b), (b, a)) if i < len(own.units)]


BUILT_INS = {
    "die": die, "deck": list, "change": change, "alternate": alternate, "say": lambda text: None,
    "successes": lambda pool, need: sum(face >= need for face in pool.faces),
    "count": lambda pool, faces: sum(face in listed(faces) for face in pool.faces),
    "highest": lambda n, pool: Pool(pool.faces[:max(n, 0)], pool.die),
    "lowest": lambda n, pool: Pool(pool.faces[::-1][:max(n, 0)], pool.die),
    "pairs": lambda a, b: zip(a.faces, b.faces), "times": lambda n: range(1, n + 1),
    "nth": lambda entries, n: entries[min(max(n, 1), len(entries)) - 1],
    "divide_up": lambda a, b: math.ceil(a / b), "percent_of": lambda p, n: math.ceil(p * n / 100),
    "best": lambda pairs: max(pairs, key=lambda pair: pair[0], default=(0, None))[1],
    "in_order": lambda pairs: [unit for _, unit in sorted(pairs, key=lambda pair: pair[0])],
    "verdict": lambda red, blue: ["undecided", "blue", "red", "draw"][bool(red) + 2 * bool(blue)],
}


def side_of(units, many):
    made = [SimpleNamespace(**{**unit, "harm": dice_setting(unit["harm"])}, mood="calm", first_wounds=unit["wounds"])
            for unit in units]
    side = SimpleNamespace() if many else made[0]
    side.will, side.units = 2, made
    return side


def solve(text, rules, armies, many, turns, most_ways):
    """For "outcome" and each measure, the chance of each value."""
    dice = Dice()
    ending = {}

    def each_turn():
        for ending["turns"] in range(1, turns + 1):
            yield ending["turns"]

    names = {**BUILT_INS, "rules": SimpleNamespace(**rules, steps=[3, 1, 2]), "turns": each_turn,
             "measure": ending.update, "chance": lambda p: dice.fork(lambda: {True: p, False: 100 - p}),
             **{name: getattr(dice, name) for name in ("roll", "reroll", "explode", "draw", "toss")}}
    exec(text, names)
    chances = defaultdict(Counter)
    for _ in range(most_ways):
        names.update(red=side_of(armies[0], many), blue=side_of(armies[1], many), field=SimpleNamespace(pot=1))
        outcome = names["play"]()
        for name, value in {**ending, "outcome": outcome}.items():
            chances[name][value if name == "outcome" else int(value)] += dice.chance
        if not dice.next():
            return chances
    raise TooManyWays
