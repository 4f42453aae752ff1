"""sensitivity, tune and balance --vary, each against the command that it must agree with."""

import itertools
import json

from support import FIREFIGHT, Case

WALL = ("horse-and-musket/firefight", "--set", "blue.cover=light")
FAIR = ("--target", "score=45%..55%")


class Sensitivity(Case):
    def assert_agrees_with_diff(self, *scenario, of="score"):
        answer = self.json("sensitivity", *scenario, *(("--show", of) if of != "score" else ()))
        largest = []
        for key in answer["keys"]:
            steps = [step for step in (key["down"], key["up"]) if step]
            largest.append(round(max((abs(step["change"]) for step in steps), default=0), 9))
            for step in steps:
                diff = self.json("diff", *scenario, "--tweak", f"{key['key']}={json.dumps(step['value'])}")
                change = diff["score"] if of == "score" else diff["measures"][of]
                self.assertAlmostEqual(answer["value"], change["before"], places=12)
                for part in ("change", "low", "high"):
                    self.assertAlmostEqual(step[part], change[part], places=12, msg=key["key"])
        self.assertEqual(largest, sorted(largest, reverse=True))
        return {key["key"]: key for key in answer["keys"]}

    def test_exact(self):
        keys = self.assert_agrees_with_diff(*WALL)
        self.assertEqual([keys["rules.cover_save"][way]["value"] for way in ("down", "up")], [0, 2])
        self.assertNotIn("rules.heavy_cover_hit", keys)
        self.assertIsNone(keys["rules.saves"]["down"])

    def test_simulated(self):
        self.assertGreater(len(self.assert_agrees_with_diff("memoir/battle", "--trials", 3000, of="turns")), 8)

    def test_a_game_file(self):
        self.write("risk.fus", self.run_it("new", "risk.fus").stdout)
        self.assertTrue(self.assert_agrees_with_diff("risk.fus"))

    def test_a_larger_step(self):
        keys = {key["key"]: key for key in self.json("sensitivity", "pike-and-musket/fire", "--step", "50%")["keys"]}
        self.assertEqual([keys["rules.fire_time"][way]["value"] for way in ("down", "up")], [7, 21])

    def test_dice_alone_are_not_reported_as_an_effect(self):
        keys = self.json("sensitivity", "memoir/battle", "--trials", 2000)["keys"]
        rules = [key for key in keys if key["key"].startswith("rules.")]
        self.assertTrue(rules)
        self.assertFalse([key for key in rules for way in ("down", "up") if key[way] and key[way]["clear"]])


class Tune(Case):
    def plant(self, planted, room, *options):
        """Twenty scenarios, each of which expects what it gives under the planted rules."""
        sets = [part for key, value in planted.items() for part in ("--set", f"{key}={value}")]
        cases = itertools.product((12, 14, 16, 18, 22), ("light", "heavy"), (0, 3))
        for i, (figures, cover, lost) in enumerate(cases):
            text = f'{FIREFIGHT}red.figures = {figures}\nblue.cover = "{cover}"\nblue.lost = {lost}\n'
            score = self.json("odds", self.write(f"club/{i}.toml", text), *sets)["score"]["mean"]
            self.write(f"club/{i}.toml",
                       f'{text}[[expect]]\nof = "score"\nmin = {max(score - room, 0)}\nmax = {min(score + room, 1)}')
        return self.json("tune", "club", *(part for key in planted for part in ("--adjust", key)), *options)

    def test_it_recovers_planted_values(self):
        planted = {"rules.cover_save": 0, "rules.stand": 6, "rules.removed_at": 2}
        answer = self.plant(planted, 0.002, "-o", "rules.toml")
        self.assertEqual((answer["met"], answer["set"]), (True, planted))
        self.assertEqual({check["status"] for check in answer["checks"]}, {"pass"})
        self.run_it("check", "club", status=1)
        self.run_it("check", "club", "--with", "rules.toml")

    def test_the_change_is_the_smallest(self):
        keys = {"red.figures": (16, range(12, 25)), "blue.lost": (0, range(0, 7))}
        grid = [part for key, (_, values) in keys.items() for part in ("--vary", f"{key}={values[0]}..{values[-1]}")]
        cells = self.json("table", *WALL, *grid)["cells"]
        for low, high in ((0.45, 0.55), (0.3, 0.33), (0.9, 0.92), (0.05, 0.1)):
            sizes = [sum(abs(cell["at"][key] - start) for key, (start, _) in keys.items())
                     for cell in cells if low <= cell["score"]["mean"] <= high]
            answer = self.json("tune", *WALL, *(part.replace("--vary", "--adjust") for part in grid),
                               "--target", f"score={low}..{high}")
            self.assertEqual(sum(abs(value - keys[key][0]) for key, value in answer["set"].items()), min(sizes))

    def test_a_word_and_a_measure(self):
        answer = self.json("tune", "horse-and-musket/firefight", "--adjust", "rules.saves", "--target", "turns=9..")
        self.assertEqual(answer["set"], {"rules.saves": "quality"})

    def test_nothing_changes_if_nothing_needs_to(self):
        answer = self.json("tune", "horse-and-musket/firefight", "--adjust", "red.figures", *FAIR)
        self.assertEqual((answer["met"], answer["set"]), (True, {}))

    def test_the_nearest_miss(self):
        command = ("tune", *WALL, "--adjust", "red.figures=14..18", *FAIR)
        answer = self.json(*command, status=1)
        self.assertEqual((answer["met"], answer["set"]), (False, {"red.figures": 18}))
        self.assertIn("nearest miss", self.run_it(*command, status=1).stdout)

    def test_luck_is_not_confirmed(self):
        """No size scores from 50.5% to 51%, but a few thousand games often make it seem that 20 figures do."""
        for seed in range(1, 9):
            answer = self.json("tune", *WALL, "--adjust", "red.figures", "--target", "score=50.5%..51%", "--method",
                               "simulate", "--seed", seed, status=1)
            self.assertFalse(answer["met"])

    def test_simulated_games_confirm_what_is_true(self):
        answer = self.json("tune", *WALL, "--adjust", "red.figures", *FAIR, "--method", "simulate")
        self.assertEqual(answer["set"], {"red.figures": 20})
        self.assertTrue(0.45 < answer["checks"][0]["low"] < answer["checks"][0]["high"] < 0.55)

    def test_mistakes_are_named(self):
        for words, options in (("--adjust", FAIR), ("nothing to aim at", ("--adjust", "red.figures")),
                               ('mean "figures"', ("--adjust", "red.figuers", *FAIR)),
                               ("cannot affect", ("--adjust", "rules.heavy_cover_hit", *FAIR)),
                               ("rules.hit_on.1", ("--adjust", "rules.hit_on", *FAIR)),
                               ("twice", ("--adjust", "red.figures", "--adjust", "red.figures=1..9", *FAIR)),
                               ("LOW..HIGH", ("--adjust", "red.figures", "--target", "score=50%")),
                               ("LOW..HIGH", ("--adjust", "red.figures", "--target", "score=60%..40%")),
                               ("45%", ("--adjust", "red.figures", "--target", "score=45..55"))):
            with self.subTest(options):
                self.assert_refused(words, "tune", *WALL, *options)

    def test_house_rules_replace_only_their_own_kind(self):
        command = ("tune", *WALL, "--adjust", "red.figures", *FAIR, "-o")
        self.run_it(*command, "found.toml")
        self.run_it(*command, "found.toml")
        self.assert_refused("mine.toml", *command, self.write("mine.toml", "rules.cover_save = 2"))
        self.assertEqual(self.read("mine.toml"), "rules.cover_save = 2")


class PricesAtEachValue(Case):
    QUICK = ("balance", "war-game/firefight", "--prices-only", "--trials", 8000)

    def test_each_cell_is_a_balance(self):
        cells = self.json(*self.QUICK, "--vary", "rules.save_on=4,6")["cells"]
        self.assertEqual([cell["at"] for cell in cells], [{"rules.save_on": 4}, {"rules.save_on": 6}])
        for cell in cells:
            alone = self.json(*self.QUICK, "--set", f"rules.save_on={cell['at']['rules.save_on']}")
            self.assertEqual(cell["items"], alone["items"])

    def test_what_cannot_be_done_is_refused_at_once(self):
        self.assert_refused("100", *self.QUICK, "--vary", "rules.save_on=2..6", "--vary", "turns=10..40")
        self.assert_refused("cost", *self.QUICK, "--vary", "rules.save_on=4,6", "-o", "costs.toml")
