"""Suggested costs from searches of full length."""

from support import ROOT, Case

DOUBLE_POINTS = """ruleset = "oxford-front"
engagement = "skirmish"
[rules]
budget = 100
tap_load_hits_on = 8
tough_recover_on = 3
shooting_save = { sharpshooter = -4, blunderbuss = -2 }
range = { musket = 24, rifle = 36 }
fighting_save.fencer = 1
ranks.lieutenant.shooting = 6
[rules.costs]
captain = 37
lieutenant = 24
sergeant = 23
line-infantry = 18
musket = 7
rifle = 12
rifle-upgrade = 6
blunderbuss = 4
pistol = 2
helmet = 2
breastplate = 2
sharpshooter = 4
tap-load = 3
fencer = 3
tough-as-nails = 2
hero-point = 4
"""


class FullSearches(Case):
    def test_seeds_agree_and_a_suggestion_is_no_worse_than_what_was_given(self):
        name = self.write("s.toml", DOUBLE_POINTS)
        found = [self.json("balance", name, "--trials", 200000, "--seed", seed)["strongest"] for seed in (1, 2)]
        self.assertAlmostEqual(found[0]["suggested"]["score"], found[1]["suggested"]["score"], delta=0.03)
        for each in found:
            # The best heroes score about 87%. A search that overlooks them finds 83%.
            self.assertGreater(each["printed"]["low"], 0.85)
            self.assertLess(each["suggested"]["high"], each["printed"]["low"])

    def test_the_oxford_list_is_fair_and_leaves_nearly_every_item_in_use(self):
        answer = self.json("balance", "oxford-front/skirmish")
        self.assertLess(answer["strongest"]["suggested"]["score"], 0.70)
        self.assertLess(answer["imbalance"]["suggested"], 0.09)
        unused = [name for name, item in answer["items"].items() if item["picked"] == 0]
        self.assertLessEqual(len(unused), 1, unused)

    def test_a_list_that_looks_sound_gets_the_whole_check_and_is_not_made_worse(self):
        study = ROOT / "analysis/studies/oxford-front"
        answer = self.json("balance", study / "ban.toml", "--with", study / "costs.toml", "--trials", 200000)
        found = answer["strongest"]
        self.assertEqual(len(found["printed"]["search"]["scores"]), 2)
        # The whole check finds units of 62% or more. A first look alone can stop at 60%.
        self.assertGreater(found["printed"]["high"], 0.62)
        self.assertLessEqual(found["suggested"]["score"], found["printed"]["score"])

    def test_a_swarm_is_found_and_priced_out(self):
        answer = self.json("balance", "pike-and-musket/battle", "--trials", 200000)
        half = answer["items"]["half-strength-regiment"]
        self.assertGreater(half["suggested"], 1.2 * half["fitted"])
        self.assertLess(answer["strongest"]["suggested"]["high"], 0.75)
        swarm = f"red.units=[{{ loss_points = 10, count = {800 // half['suggested']} }}]"
        odds = self.json("odds", "pike-and-musket/battle", "--set", swarm, "--set", "blue.units=[{ count = 8 }]")
        self.assertLess(odds["score"]["mean"], 0.75)
