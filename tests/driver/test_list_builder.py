"""bench/list_builder.py checks `balance`, so it must buy by the game's rules, and tell a strong unit from a weak."""

import random
import sys

from support import BIN, ROOT, Case

sys.path.insert(0, str(ROOT / "bench"))
import list_builder  # noqa: E402
from oxford_units import BUDGET, Shop, as_keys  # noqa: E402
from play import document  # noqa: E402


class ListBuilder(Case):
    def setUp(self):
        super().setUp()
        report = self.json("balance", "oxford-front/skirmish", "--prices-only", "--trials", 2000)
        self.shop = Shop(list_builder.costs_in(report, "printed"), random.Random(1))

    def test_the_roster_allows_its_units_and_agrees_on_their_cost(self):
        units = [draw(self.shop) for draw in list_builder.FIELDS.values() for _ in range(30)]
        for unit in units + [self.shop.mutant(unit) for unit in units]:
            side = {"units": as_keys(unit)}
            scenario = {"ruleset": "oxford-front", "engagement": "skirmish", "red": side, "blue": side}
            roster = self.json("roster", "-", input=document(scenario))["red"]
            self.assertEqual((roster["problems"], roster["cost"]), ([], self.shop.cost(unit)), unit)
            self.assertLessEqual(roster["cost"], BUDGET)

    def test_a_race_is_won_by_the_stronger_unit(self):
        alone = (("lieutenant",),)
        escorted = alone + 4 * (("line-infantry",),)
        arena = list_builder.Arena(BIN / "fusillade", self.shop)
        self.assertEqual(arena.race([alone, escorted], 4, 1), [escorted])
