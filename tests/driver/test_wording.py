"""What is printed does not mislead."""

import re
import xml.etree.ElementTree as xml

from support import FIREFIGHT, ROOT, Case

HIDDEN = FIREFIGHT + 'red.cover = "heavy"\nblue.figures = 24\n'
STALEMATE = ("memoir/battle", "--set", "blue.infantry=1")


class Wording(Case):
    def text(self, *arguments):
        return " ".join(self.run_it(*arguments).stdout.split())

    def picture(self, *arguments):
        self.run_it(*arguments, "-o", "c.svg")
        return " ".join(text.text for text in xml.fromstring(self.read("c.svg")).findall(".//{*}text"))

    def test_a_table_states_what_it_assumes_once_in_every_format(self):
        table = ("table", self.write("s.toml", HIDDEN), "--vary", "red.figures=12..28:4", "--vary", "blue.cover=all")
        texts = [self.text(*table, "--format", form) for form in ("text", "markdown", "html", "bbcode", "phpbb")]
        for text in (self.picture(*table), self.picture(*table, "--subtitle", "Mine", "--chart", "lines")):
            self.assertEqual([text.count(fact) for fact in ("Red: cover heavy", "Blue: figures 24")], [1, 1], text)
        texts += [self.run_it(*table, "--format", "csv").stdout.splitlines()[1], str(self.json(*table)["conditions"])]
        for text in texts:
            self.assertEqual([text.count(fact) for fact in ("Red: cover = heavy", "Blue: figures = 24")], [1, 1], text)
        self.assertEqual(self.json(*table)["scenario"]["blue"]["units"][0]["figures"], 24)

    def test_what_varies_or_cannot_matter_is_no_condition(self):
        table = ("table", "horse-and-musket/firefight", "--vary", "red.cover=all", "--vary", "blue.figures=9,12")
        self.assertEqual(self.json(*table)["conditions"], [])
        changes = ("--set", "rules.cover_save=2", "--set", "rules.melee_margin=3", "--set", "red.figures=16")
        self.assertEqual(self.json(*table, *changes)["conditions"], ["With rules.cover_save = 2"])
        forces = (ROOT / "examples/oxford-front/match-ups.toml", "--vary", "red.force=all", "--vary", "blue.force=all")
        self.assertEqual(self.json("table", *forces, "--set", "red.tactic=hold", "--trials", 1)["conditions"],
                         ["Red: tactic = hold"])

    def test_a_lone_unit_that_varies_is_told_by_its_keys(self):
        lone = self.write("lone.toml", FIREFIGHT + '[[red.units]]\ncover = "light"\n')
        text = self.text("table", lone, "--vary", "red.figures=12,16")
        self.assertIn("cover = light", text)
        self.assertNotIn("its own units", text)

    def test_a_key_that_the_roster_leaves_out_is_stated(self):
        shot = ("odds", "oxford-front/shot", "--set", "blue.wounded=yes")
        self.assertIn("line infantry; wounded = true", self.text(*shot))
        battle = ("horse-and-musket/battle", "--set", "blue.units.2.behind=7", "--trials", 1)
        self.assertIn("unit 2: behind 7 inches", self.picture("odds", *battle))
        prices = ("balance", "oxford-front/skirmish", "--prices-only", "--trials", 2000, "--set", "rules.move=9")
        self.assertIn("rules.move = 9", self.text(*prices))
        self.assertIn("move 9 inches", self.picture(*prices))

    def test_a_figure_that_rests_on_undecided_games_is_marked(self):
        table = ("table", *STALEMATE, "--vary", "red.infantry=1..4", "--vary", "red.artillery=0..2")
        odds = ("odds", *STALEMATE, "--set", "red.infantry=1", "--show", "score")
        change = ("diff", *STALEMATE, "--tweak", "red.infantry=1", "--show", "score")
        for command in (table, odds, change):
            for text in (self.text(*command), self.picture(*command)):
                self.assertEqual(set(re.findall(r"\S+%\*", text)), {"50.0%*"}, text)
                self.assertRegex(text, r"\* marks .* undecided.* A draw ended with no winner")
        self.assertIn("* marks", self.picture(*table, "--chart", "lines"))
        self.assertNotIn("*", self.text("table", "horse-and-musket/firefight", "--vary", "red.figures=12,16"))

    def test_only_the_impossible_is_0(self):
        uneven = ("odds", "horse-and-musket/firefight", "--set", "red.figures=70", "--set", "blue.figures=8")
        self.assertIn("Blue wins under 0.1%", self.text(*uneven))
        late = ("odds", "oxford-front/skirmish", "--set", "turns=900", "--show", "turns=800")
        self.assertIn("under 0.1%", self.text(*late))
        self.assertIn("Draw 0%", self.text("odds", "oxford-front/skirmish"))

    def test_a_yes_or_no_measure_is_a_percentage(self):
        self.assertIn("Red balks 50.0%", self.text("odds", "horse-and-musket/charge"))
        self.assertIn("50.0%", self.picture("table", "horse-and-musket/charge", "--vary", "red.figures=16",
                                            "--show", "balked"))
        self.assertRegex(self.text("replay", "horse-and-musket/charge"), "Red balks: (yes|no)")

    def test_no_stock_scenario_draws_a_warning(self):
        for game in self.json("rules")["rulesets"]:
            for engagement in game["engagements"]:
                name = f"{game['ruleset']}/{engagement['name']}"
                for command in ("odds", "replay"):
                    self.assertEqual(self.run_it(command, name, "--trials", 1).stderr, "")

    def test_a_stalemate_is_cut_short_on_the_page_alone(self):
        replay = ("replay", *STALEMATE, "--set", "red.infantry=1")
        self.assertRegex(self.text(*replay), r"Turns \d+ to 100 \S+ Nothing new happens")
        self.assertEqual(sum(event["kind"] == "turn" for event in self.json(*replay)["events"]), 100)

    def test_text_is_limited_in_letters(self):
        self.run_it("odds", "memoir/attack", "--set", "title=" + "é" * 500)
        self.assert_refused("500 letters", "odds", "memoir/attack", "--set", "title=" + "e" * 501)
