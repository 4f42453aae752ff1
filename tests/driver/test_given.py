"""--given, joined events and points lost, as they are typed."""

import itertools

from support import FIREFIGHT, Case

BATTLE = "memoir/battle"


class Given(Case):
    def test_the_answer_says_how_likely_the_condition_is(self):
        plain = self.json("odds", BATTLE)
        given = self.json("odds", BATTLE, "--given", "red")
        self.assertNotIn("given", plain)
        self.assertAlmostEqual(given["given"]["p"], plain["outcomes"]["red"]["p"], places=12)
        self.assertEqual((given["method"], given["outcomes"]["red"]["p"]), ("exact", 1))
        self.assertLess(given["measures"]["red_losses"]["mean"], plain["measures"]["red_losses"]["mean"])

    def test_every_format_says_that_there_is_a_condition(self):
        for command in (("odds", BATTLE), ("table", BATTLE, "--vary", "red.tanks=1,2")):
            self.run_it(*command, "--given", "turns<=3", *(f"-ox.{ending}" for ending in ("txt", "md", "svg", "html")),
                        "-o", "x.csv")
            for name in ("x.txt", "x.md", "x.svg", "x.html"):
                self.assertIn("turns at most 3", self.read(name), name)
            self.assertIn("turns<=3", self.read("x.csv"))

    def test_a_table_is_the_odds_of_each_cell(self):
        asked = ("--given", "red or turns<3", "--show", "red and red_losses<blue_losses")
        for cell in self.json("table", BATTLE, "--vary", "red.tanks=1..3", *asked)["cells"]:
            alone = self.json("odds", BATTLE, "--set", f"red.tanks={cell['at']['red.tanks']}", *asked)
            self.assertEqual((cell["given"], cell["events"]), (alone["given"], alone["events"]))
            self.assertEqual(list(cell["events"]), [asked[3]])

    def test_a_rare_condition_says_how_few_games_met_it(self):
        command = ("odds", "3d6", "--given", "value=18", "--trials", 2000)
        met = round(2000 * self.json(*command)["given"]["p"])
        self.assertTrue(0 < met < 30)
        self.assertRegex(self.run_it(*command).stdout, rf"(?i)only {met} of")

    def test_what_never_happens_is_an_error(self):
        self.assert_refused("never", "odds", BATTLE, "--given", "red and blue")
        self.assert_refused("2000 games", "odds", BATTLE, "--given", "red and blue", "--trials", 2000)
        self.assert_refused("never", "table", BATTLE, "--vary", "red.tanks=1,2", "--given", "red and blue")

    def test_a_cell_where_it_never_happens_has_no_figures(self):
        self.write("s.toml", 'ruleset = "horse-and-musket"\nengagement = "volley"')
        cells = self.json("table", "s.toml", "--vary", "red.figures=6,16", "--given", "blue_losses>=5")["cells"]
        self.assertEqual([cell["given"]["p"] > 0 for cell in cells], [False, True])
        self.assertEqual(["measures" in cell for cell in cells], [False, True])

    def test_mistakes_are_named(self):
        for condition, words in (("rde", 'Did you mean "red"'), ("red and", "missing"), ("(red", "brackets"),
                                 ("red_losses", "red_losses>="), ("score", "score"), ("turns=>3", "one of"),
                                 ("1<turns<3", "two comparisons"), ("red && turns<3", "the words and, or"),
                                 ("(" * 300 + "red" + ")" * 300, "at most 500")):
            with self.subTest(condition):
                self.assert_refused(words, "odds", BATTLE, "--given", condition)

    def test_joined_events_serve_diff_and_expect(self):
        event = "red and red_losses<=4"
        self.write("s.toml", f'{FIREFIGHT}[[expect]]\nof = "{event}"\nmin = 0.01')
        chance = self.json("odds", "s.toml", "--show", event)["events"][event]["p"]
        self.assertAlmostEqual(self.json("check", "s.toml")["checks"][0]["value"], chance, places=12)
        self.assertAlmostEqual(self.json("diff", "s.toml", "--tweak", "red.figures=20", "--show", event)
                               ["events"][event]["before"], chance, places=12)


class PointsLost(Case):
    def chances(self, measure):
        return {each["value"]: each["p"] for each in measure["distribution"] if each["p"] > 0}

    def test_like_soldiers_lose_their_cost_each(self):
        answer = self.json("odds", "oxford-front/skirmish", "--trials", 5000)["measures"]
        roster = self.json("roster", "oxford-front/skirmish", status=1)["red"]
        each = roster["units"][0]["cost"]
        self.assertEqual(self.chances(answer["red_points_lost"]),
                         {each * lost: p for lost, p in self.chances(answer["red_losses"]).items()})

    def test_units_lose_the_cost_of_their_type_in_any_order(self):
        costs = {"small": 7, "middling": 30, "large": 100}
        types = "".join(f"[types.{name}]\nfigures = {8 + 4 * i}\ncost = {cost}\n"
                        for i, (name, cost) in enumerate(costs.items()))
        means = []
        for order in (list(costs), list(reversed(costs))):
            units = "".join(f'[[{side}.units]]\ntype = "{name}"\n' for side in ("red", "blue") for name in order)
            self.write("s.toml", f'ruleset = "horse-and-musket"\nengagement = "battle"\n{types}{units}')
            lost = self.json("odds", "s.toml", "--trials", 4000)["measures"]["red_points_lost"]
            sums = {sum(some) for size in range(4) for some in itertools.combinations(costs.values(), size)}
            self.assertTrue(3 < len(self.chances(lost)) and set(self.chances(lost)) <= sums)
            means.append(lost["mean"])
        self.assertEqual(means[0], means[1])

    def test_without_costs_it_says_what_is_missing(self):
        self.assertNotIn("red_points_lost", self.json("odds", "horse-and-musket/battle", "--trials", 100)["measures"])
        self.assert_refused("cost", "odds", "horse-and-musket/battle", "--show", "red_points_lost")
