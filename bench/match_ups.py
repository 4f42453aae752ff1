"""Random match-ups of each game that has plans, with the orders that a player could pin and the gifts he could get."""

import copy
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Table = dict[str, Any]
Change = Callable[[Table], object]  # of one side


@dataclass(frozen=True)
class Game:
    engagement: str
    draw: Callable[[random.Random], Table]
    pins: dict[str, Change]
    gifts: Callable[[random.Random, Table], dict[str, Change]]


def changed(scenario: Table, change: Change, side: str = "red") -> Table:
    made = copy.deepcopy(scenario)
    change(made[side])
    return made


def setting(**keys: object) -> Change:
    return lambda side: side.update(keys)


def giving(unit: int, **keys: object) -> Change:
    return lambda side: side["units"][unit].update(keys)


def adding(**unit: object) -> Change:
    return lambda side: side["units"].append(unit)


def ordering(key: str, order_for: Callable[[Table], str]) -> Change:
    return lambda side: [unit.update({key: order_for(unit)}) for unit in side["units"]]


def one_of(dice: random.Random, side: Table, fits: Callable[[Table], bool]) -> int | None:
    places = [place for place, unit in enumerate(side["units"]) if fits(unit)]
    return dice.choice(places) if places else None


def orders_by_arm(key: str) -> dict[str, Change]:
    def cavalry(order: str) -> Change:
        return ordering("orders", lambda unit: order if unit.get(key) == "cavalry" else "auto")

    return {**{f"all {order}": setting(orders=order) for order in ("advance", "hold", "charge")},
            **{f"cavalry {order}": cavalry(order) for order in ("hold", "charge")}}


OXFORD_RANKS = {"captain": 18, "lieutenant": 13, "sergeant": 10, "line-infantry": 7}
OXFORD_EQUIPMENT = {"helmet": 1, "breastplate": 1, "pistol": 2, "blunderbuss": 3, "musket": 5}


def has_musket(soldier: Table) -> bool:
    return soldier["rank"] == "line-infantry" or "musket" in soldier["equipment"]


def oxford_unit(dice: random.Random) -> Table:
    """Of 44 to 50 points."""
    soldiers: list[Table] = []
    left = 50
    while left > 6:
        rank = dice.choices(list(OXFORD_RANKS), [0, 1, 3, 8] if soldiers else [1, 1, 0, 0])[0]
        items = [item for item in OXFORD_EQUIPMENT if item != "musket" or rank != "line-infantry"]
        equipment = dice.sample(items, dice.choice([0, 0, 1]))
        skills = [dice.choice(["tough-as-nails", "sharpshooter" if rank == "line-infantry" else "fencer"])]
        skills *= dice.random() < 0.2
        cost = OXFORD_RANKS[rank] + sum(OXFORD_EQUIPMENT[item] for item in equipment) + 3 * len(skills)
        if cost <= left:
            soldiers.append({"rank": rank, "equipment": equipment, "skills": skills})
            left -= cost
    return {"cover": dice.choice(["none", "wood", "stone"]), "units": soldiers}


def oxford_gifts(dice: random.Random, side: Table) -> dict[str, Change]:
    gifts = {"a soldier": adding(rank="line-infantry"), "a hero point": giving(0, extra_hero_points=1)}
    for item in ("breastplate", "pistol"):
        if (soldier := one_of(dice, side, lambda unit: item not in unit["equipment"])) is not None:
            gifts[f"a {item}"] = giving(soldier, equipment=[*side["units"][soldier]["equipment"], item])
    return gifts if side["cover"] == "stone" else {**gifts, "a wall": setting(cover="stone")}


def brigade(dice: random.Random, battalions: int) -> Table:
    sheltered = dice.choice([0, 0, 0.5, 1])
    units: list[Table] = [{"cover": dice.choice(["light", "heavy"]) if dice.random() < sheltered else "none"}
                          for _ in range(battalions)]
    extras: list[Table] = [{"formation": "column"}, {"arm": "artillery", "figures": 12},
                           {"arm": "cavalry", "figures": 12}]
    return {"units": units + [unit for unit in extras if dice.random() < 0.45]}


def brigade_gifts(dice: random.Random, side: Table) -> dict[str, Change]:
    gifts = {"a battalion": adding(figures=16), "a battery": adding(arm="artillery", figures=12),
             "a squadron": adding(arm="cavalry", figures=12), "a commander": setting(commander=True)}
    bare = one_of(dice, side, lambda unit: unit.get("cover") == "none")
    return gifts if bare is None else {**gifts, "cover": giving(bare, cover="light")}


def pike_army(dice: random.Random, regiments: int) -> Table:
    sheltered = dice.choice([0, 0, 0.5, 1])
    units: list[Table] = [{"musket_stands": dice.randint(1, 2), "cover": dice.random() < sheltered}
                          for _ in range(regiments + 1)]
    return {"units": units + [{"kind": kind} for kind in ("artillery", "cavalry", "cavalry") if dice.random() < 0.4]}


def pike_gifts(dice: random.Random, side: Table) -> dict[str, Change]:
    gifts = {"a regiment": adding(musket_stands=1), "a gun": adding(kind="artillery"),
             "cavalry": adding(kind="cavalry"),
             "a musket stand": giving(0, musket_stands=side["units"][0]["musket_stands"] + 1)}
    bare = one_of(dice, side, lambda unit: unit.get("cover") is False)
    return gifts if bare is None else {**gifts, "cover": giving(bare, cover=True)}


def memoir_army(dice: random.Random, divisions: int) -> Table:
    kinds = [{"infantry": 3, "artillery": 1}, {"tanks": 2, "infantry": 2, "artillery": 1}, {"infantry": 1}]
    return {"stance": "auto", "units": [dict(kind) for kind in dice.choices(kinds, [3, 2, 1], k=divisions + 1)]}


def armies(army: Callable[[random.Random, int], Table], ranges: range | None) -> Callable[[random.Random], Table]:
    def draw(dice: random.Random) -> Table:
        size = dice.randint(1, 4)
        return {"field": {"range": dice.choice(ranges)} if ranges else {}, "red": army(dice, size),
                "blue": army(dice, max(size + dice.randint(-1, 1), 1))}

    return draw


GAMES = [
    Game("oxford-front/skirmish", armies(lambda dice, _: oxford_unit(dice), range(6, 61)),
         {"all hold": setting(tactic="hold"), "all charge": setting(tactic="charge"),
          "muskets hold, the rest charge": ordering("tactic", lambda unit: "hold" if has_musket(unit) else "charge"),
          "saves": setting(heroics="saves"), "initiative": setting(heroics="initiative"),
          "listed": setting(targeting="listed")}, oxford_gifts),
    Game("horse-and-musket/battle", armies(brigade, range(12, 49)), orders_by_arm("arm"), brigade_gifts),
    Game("pike-and-musket/battle", armies(pike_army, range(10, 51)), orders_by_arm("kind"), pike_gifts),
    Game("memoir/war", armies(memoir_army, None),
         {"advance": setting(stance="advance"), "defend": setting(stance="defend")},
         lambda dice, side: {"a division": adding(infantry=3, artillery=1), "a leader": giving(0, leader=True)}),
]
