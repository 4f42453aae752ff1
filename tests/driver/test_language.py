"""Games in the rule language, and questions of dice, through every command."""

import shutil

from support import ROOT, Case

MARGIN = """
rules.edge = number(0, -9, 9)
@engagement()
def duel():
    measure(margin=d6 - d6 - 2 + rules.edge)
"""


class Language(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "examples/starters", self.folder / "games")
        for name in ("musket.fus", "musket-house.fus"):
            shutil.copy(ROOT / "tests/cases/scripts" / name, self.folder / "games")

    def test_every_starter_prints_and_plays(self):
        names = self.json("rules")["starters"]
        self.assertEqual(sorted(names), sorted(path.name for path in (ROOT / "examples/starters").glob("*.fus")))
        for name in names:
            self.write("mine.fus", self.run_it("new", name).stdout)
            self.assertEqual(self.read("mine.fus"), self.read(f"games/{name}"))
            engagement = self.json("rules", "mine.fus")["engagements"][0]["name"]
            self.write("mine.toml", self.run_it("new", f"mine.fus/{engagement}").stdout)
            game, scenario = (self.json("odds", each, "--trials", 500) for each in ("mine.fus", "mine.toml"))
            self.assertEqual(game["outcomes"], scenario["outcomes"])
        self.assert_refused('Did you mean "risk.fus"', "new", "rsik.fus")

    def test_a_question_is_told_from_a_mistyped_name(self):
        self.assertEqual(self.json("odds", "3d6+2>=12")["outcomes"]["yes"]["p"], 0.625)
        self.assertAlmostEqual(self.json("odds", "d6-d6")["measures"]["value"]["distribution"][0]["value"], -5)
        for name in ("senario.toml", "d6.toml", "my game (2).toml", "lost.fus", "lost.fus/battle"):
            self.assert_refused("no such file", "odds", name)
        for name in ("memoir/batle", "games/d6", "my-d6-game"):
            self.assert_refused("RULESET/ENGAGEMENT", "odds", name)
        self.assert_refused("`new` command prints a starter", "odds", "risk.fus")
        self.assert_refused("read as a dice question", "odds", "3d6 / 2")
        for foreign, advice in {"4d6kh3": "highest(3, 4d6)", "4dF": "Fudge", "d%": "d100", "nd6 > 3": "roll(n"}.items():
            self.assert_refused(advice, "odds", foreign)

    def test_a_type_of_the_game_can_be_changed_or_varied(self):
        scenario = self.run_it("new", "games/skirmish.fus/battle").stdout
        self.write("mine.toml", scenario.replace('type = "spearmen"', 'type = "archers"', 1))
        changed = self.json("odds", "mine.toml", "--trials", 500)
        cells = self.json("table", "games/skirmish.fus", "--vary", "red.units.1.type=all", "--trials", 500)["cells"]
        self.assertEqual(len(cells), 4)
        self.assertEqual(changed["outcomes"], cells[1]["outcomes"])

    def test_an_unknown_name_in_a_question_is_a_setting(self):
        cells = self.json("table", "d6 + bonus >= need", "--set", "need=6", "--vary", "bonus=-1,2")["cells"]
        self.assertEqual([cell["outcomes"]["yes"]["p"] for cell in cells], [0, 0.5])
        self.assert_refused("bonus: the question uses this name", "odds", "d6 + bonus")

    def test_diff_shows_what_a_house_rule_does(self):
        self.write("all/wall.toml", 'ruleset = "../games/musket.fus"\nengagement = "firefight"\nred.figures = 20\n'
                   'blue.cover = "light"\n')
        answer = self.json("diff", "all/wall.toml", "--tweak-file", "games/musket-house.fus")
        self.assertAlmostEqual(answer["outcomes"]["red"]["before"], 0.4918128131596042)
        self.assertAlmostEqual(answer["outcomes"]["red"]["after"], 0.462165976142485)
        self.write("all/other.toml", 'ruleset = "../games/risk.fus"\nengagement = "battle"\n')
        self.write("all/built-in.toml", 'ruleset = "memoir"\nengagement = "attack"\n')
        several = self.json("diff", "all", "--tweak-file", "games/musket-house.fus")
        self.assertEqual([each["scenario"] for each in several["scenarios"]], ["wall.toml"])
        changed = self.run_it("odds", "all/wall.toml", "--with", "games/musket-house.fus")
        self.assertIn("musket-house.fus", changed.stdout)

    def test_a_baseline_guards_a_game_file_and_a_measure_below_0(self):
        self.write("duel.fus", MARGIN)
        self.write("duel.toml", 'ruleset = "duel.fus"\nengagement = "duel"\n'
                   '[[expect]]\nof = "margin"\nmin = -2.1\nmax = -1\n')
        for how in ([], ["--method", "simulate"]):
            self.write("duel.fus", MARGIN)
            self.run_it("check", "duel.toml", "--record", "base.json", *how)
            self.run_it("check", "duel.toml", "--against", "base.json", *how)
            self.write("duel.fus", MARGIN.replace("d6 - d6 - 2", "d4 - d4 - 2"))
            failed = self.json("check", "duel.toml", "--against", "base.json", *how, status=1)["checks"]
            self.assertEqual([each["kind"] for each in failed if each["status"] == "fail"], ["distribution"])
        self.run_it("odds", "duel.fus", "-o", "margin.svg")
        self.assertIn(">-5<", self.read("margin.svg"))

    def test_balance_prices_types_and_upgrades_and_its_costs_apply(self):
        scenario = "games/skirmish-ogres.toml"
        answer = self.json("balance", scenario, "--trials", 30000, "-o", "costs.toml")
        items = answer["items"]
        self.assertEqual(list(items), ["spearmen", "archers", "knights", "champion", "ogres", "shields", "halberds",
                                       "veterans", "banner"])
        self.assertGreater(items["archers"]["low"], items["archers"]["printed"])
        roster = self.json("roster", scenario, "--with", "costs.toml")
        self.assertEqual(roster["red"]["cost"], 2 * items["ogres"]["suggested"])
        self.assertEqual(roster["blue"]["cost"], 3 * (items["spearmen"]["suggested"] + items["shields"]["suggested"]))
        for force in answer["strongest"]["suggested"]["forces"]:
            self.assertLessEqual(sum(unit.get("count", 1) for unit in force["units"] if unit["type"] == "champion"), 1)

    def test_balance_prices_stacks_and_a_sheet(self):
        self.write("more.csv", "name,cost,attack,defence\nmilitia,3,1,1\n")
        items = self.json("balance", "games/land-battle.fus", "--with", "more.csv", "--prices-only", "--trials",
                          20000)["items"]
        self.assertLess(items["militia"]["high"], items["infantry"]["low"])
        self.assertLess(items["infantry"]["high"], items["tank"]["low"])

    def test_a_game_that_is_read_is_never_written_over(self):
        shutil.copy(self.folder / "games/risk.fus", self.folder / "risk.fus")
        (self.folder / "out.txt").symlink_to("risk.fus")
        self.assert_refused("would lose", "odds", "risk.fus", "-o", "out.txt")
        self.assertEqual(self.read("risk.fus"), self.read("games/risk.fus"))
