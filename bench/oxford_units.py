"""Legal units of The Oxford Front, random or bred from others. It shares no code with `balance`, which it checks."""

import random
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from match_ups import Table

Soldier = tuple[str, ...]  # his rank, and then what he buys, in order
Unit = tuple[Soldier, ...]  # in order

BUDGET = 50
OFFICERS = ("captain", "lieutenant")
RANKS = (*OFFICERS, "sergeant", "line-infantry")
FIREARMS = ("musket", "rifle", "blunderbuss", "pistol")
ARMOUR = ("helmet", "breastplate")
SKILLS = ("sharpshooter", "tap-load", "fencer", "tough-as-nails")
ITEMS = (*RANKS, *FIREARMS, *ARMOUR, *SKILLS, "hero-point")
HERO_POINTS = dict(zip(RANKS, [(5, 10), (3, 5), (3, 5), (0, 1)]))  # what comes with the rank, and the most


def soldier_of(rank: str, items: Iterable[str]) -> Soldier:
    return (rank, *sorted(items))


def hero_points(soldier: Soldier) -> int:
    return HERO_POINTS[soldier[0]][0] + soldier.count("hero-point")


def is_sound(soldier: Soldier) -> bool:
    """He is legal, and can use all that he has. An infantryman comes with a musket, and a rifle would not help him."""
    rank, has = soldier[0], Counter(soldier)
    firearms = sum(has[item] for item in FIREARMS) + (rank == "line-infantry")
    return (all(has[item] <= 1 for item in ARMOUR + SKILLS) and firearms <= 4
            and hero_points(soldier) <= HERO_POINTS[rank][1]
            and sum(has[skill] for skill in SKILLS) <= max(hero_points(soldier), 1)
            and (rank in OFFICERS or not has["fencer"])
            and (firearms > 0 or not (has["sharpshooter"] or has["tap-load"]))
            and not (rank == "line-infantry" and has["rifle"]))


def is_legal(unit: Unit) -> bool:
    count = Counter(soldier[0] for soldier in unit)
    officers = [soldier for soldier in unit if soldier[0] in OFFICERS]
    return (bool(officers) and count["captain"] <= 1 and count["lieutenant"] <= 3
            and count["sergeant"] <= len(officers) + 1
            and count["line-infantry"] <= 2 * sum(map(hero_points, officers)) and all(map(is_sound, unit)))


def as_keys(unit: Unit) -> list[Table]:
    return [{"rank": soldier[0], "equipment": [item for item in soldier if item in FIREARMS + ARMOUR],
             "skills": [item for item in soldier if item in SKILLS], "extra_hero_points": soldier.count("hero-point")}
            for soldier in unit]


def in_words(unit: Unit) -> str:
    return "; ".join(f"{many} × " * (many > 1) + f"({', '.join(soldier)})" for soldier, many in Counter(unit).items())


@dataclass(frozen=True)
class Shop:
    costs: dict[str, int]
    dice: random.Random

    def cost(self, unit: Iterable[Soldier]) -> int:
        return sum(self.costs[item] for soldier in unit for item in soldier)

    def recruit(self, extras: float) -> Soldier:
        """With `extras` at 1, he buys things about as often as in the random forces of `balance`."""
        def one_of(odds: dict[str, float]) -> list[str]:
            picked = self.dice.choices(["", *odds], [1, *(extras * each for each in odds.values())])[0]
            return [picked] if picked else []

        rank = self.dice.choices(RANKS, [1, 1.5, 1.5, 5.3])[0]
        line = rank == "line-infantry"
        while True:
            items = ["hero-point"] * self.dice.choices([0, 1, 2], [1, 0.2 * extras, 0.07 * extras])[0]
            items += one_of({"blunderbuss": 0.1, "pistol": 0.1} if line else
                            {"musket": 0.25, "rifle": 0.15, "blunderbuss": 0.25, "pistol": 0.4})
            armour = one_of(dict.fromkeys(["helmet", "breastplate", "helmet breastplate"], 0.1 if line else 0.2))
            skills = {"sharpshooter": 0.15, "tap-load": 0.15, "fencer": 0.3, "tough-as-nails": 0.15}
            pairs = {f"{one} {other}": skills[one] * skills[other] for one in skills for other in skills if one < other}
            soldier = soldier_of(rank, items + " ".join(armour + one_of(skills | pairs)).split())
            if is_sound(soldier):
                return soldier

    def recruited(self, extras: float) -> Unit:
        """Recruits are taken on until no more can be afforded, and it starts again unless they spend the budget."""
        while True:
            soldiers: list[Soldier] = []
            while (left := BUDGET - self.cost(soldiers)) >= min(self.costs[rank] for rank in RANKS):
                if self.cost([soldier := self.recruit(extras)]) <= left:
                    soldiers.append(soldier)
            if left == 0 and is_legal(unit := tuple(sorted(soldiers))):
                return unit

    def with_item(self, unit: Unit, item: str) -> Unit:
        if item in RANKS:
            return tuple(sorted([*unit, (item,)]))
        return self.with_one_changed(unit, lambda soldier: soldier_of(soldier[0], [*soldier[1:], item]))

    def with_one_changed(self, unit: Unit, change: Callable[[Soldier], Soldier]) -> Unit:
        place = self.dice.randrange(len(unit))
        return tuple(sorted(filter(None, [*unit[:place], change(unit[place]), *unit[place + 1:]])))

    def less(self, soldier: Soldier) -> Soldier:
        """Without one of his items, or nobody if he has none."""
        items = soldier[1:]
        return soldier_of(soldier[0], self.dice.sample(items, len(items) - 1)) if items else ()

    def spent(self, unit: Unit) -> Unit:
        """What is left of the budget goes on items by a taste of its own."""
        tastes = [self.dice.random() ** 3 + 0.002 for _ in ITEMS]
        for item in self.dice.choices(ITEMS, tastes, k=300):
            if self.cost(unit) + self.costs[item] <= BUDGET and is_legal(larger := self.with_item(unit, item)):
                unit = larger
        return unit

    def to_taste(self) -> Unit:
        """Anything from one loaded hero to a bare swarm."""
        return self.spent(((self.dice.choice(OFFICERS),),))

    def mutant(self, parent: Unit) -> Unit:
        changes: list[Callable[[Unit], Unit]] = [
            lambda unit: self.with_item(unit, self.dice.choice(ITEMS)),
            lambda unit: self.with_one_changed(unit, self.less),
            lambda unit: self.with_one_changed(unit, lambda _: ()),
            lambda unit: self.with_one_changed(unit, lambda _: self.dice.choice(unit)),
            lambda unit: self.with_one_changed(unit, lambda soldier: (self.dice.choice(RANKS), *soldier[1:]))]
        while True:
            unit = parent
            for change in self.dice.choices(changes, k=self.dice.randint(1, 2)):
                unit = change(unit) if unit else unit
            while self.cost(unit) > BUDGET:
                unit = self.with_one_changed(unit, self.less)
            if is_legal(unit) and (unit := self.spent(unit)) != parent:
                return unit
