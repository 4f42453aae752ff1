"""Charts need no editing before they are posted."""

import xml.etree.ElementTree as xml

from support import ROOT, Case

SVG = "{http://www.w3.org/2000/svg}"
FIREFIGHT = "horse-and-musket/firefight"
WALLS = ("table", FIREFIGHT, "--vary", "red.figures=10..40:2", "--vary", "blue.cover=all")


class Charts(Case):
    def chart(self, *command):
        self.run_it(*command, "-o", "c.svg")
        return xml.fromstring(self.read("c.svg"))

    def words(self, *command):
        return [text.text for text in self.chart(*command).iter(SVG + "text")]

    def test_labels_are_in_words(self):
        village = ROOT / "examples/horse-and-musket/the-village.toml"
        for command in (("table", village, "--vary", "blue.units.1.cover=all", "--set", "red.orders=advance", "--set",
                         "blue.orders=hold", "--trials", 200),
                        ("table", "memoir/war", "--vary", "rules.building=all", "--trials", 200),
                        ("diff", ROOT / "examples/war-game", "--tweak", "rules.save_on=6", "--trials", 200),
                        ("sensitivity", FIREFIGHT, "--set", "blue.cover=light"),
                        ("tune", FIREFIGHT, "--adjust", "rules.figures_per_die", "--target", "turns=..5")):
            with self.subTest(command):
                self.assertNotRegex(" ".join(self.words(*command)), r"_|[a-z]\.[a-z\d]|\btrue\b|\bfalse\b|…")

    def test_axes_and_series_can_be_renamed(self):
        words = self.words(*WALLS, "--x-label", "Attackers", "--y-label", "Odds", "--rename", "light=a wall")
        self.assertLessEqual({"Attackers", "Odds, by Blue cover", "a wall", "heavy"}, set(words))
        self.assertNotIn("light", words)
        warning = self.run_it(*WALLS, "--rename", "lite=x", "-o", "c.svg").stderr
        self.assertIn("It has: Blue cover; none; light", warning)

    def test_lines_are_named_at_their_ends_and_marked_where_they_cross_a_half(self):
        places = {text.text: text for text in self.chart(*WALLS).iter(SVG + "text")}
        for name in ("none", "light", "heavy"):
            self.assertGreater(float(places[name].get("x")), float(places["40"].get("x")))
        self.assertLess(float(places["none"].get("y")) + 12, float(places["light"].get("y")))
        crossings = self.json(*WALLS)["crossings"]
        self.assertEqual(len(crossings), 3)
        self.assertLessEqual({f"{crossing['value']:.1f}" for crossing in crossings}, set(places))

    def line_widths(self, *command):
        lines = self.chart(*command).iter(SVG + "polyline")
        return [float(line.get("stroke-width")) for line in lines if len(line.get("points").split()) > 4]

    def test_equal_lines_are_both_visible(self):
        under, over = self.line_widths("table", "horse-and-musket/volley", "--vary", "red.figures=8..30", "--show",
                                       "blue_losses>=1", "--show", "not blue_losses=0")
        self.assertGreater(under, over + 2)

    def test_lines_that_share_only_a_tail_are_drawn_alike(self):
        self.assertEqual(len(set(self.line_widths("table", FIREFIGHT, "--vary", "red.figures=12,16,20", "--vary",
                                                  "rules.saves=all", "--show", "turns", "--chart", "exactly"))), 1)

    def test_a_third_setting_makes_panels(self):
        for kind in ("lines", "heatmap"):
            words = self.words(*WALLS, "--vary", "rules.saves=all", "--chart", kind)
            self.assertLessEqual({"Saves: morale", "Saves: quality"}, set(words))

    def test_before_and_after_keep_their_colours(self):
        def key_colours(*command):
            parts = list(self.chart(*command).iter())
            return [next(each.get("fill") for each in parts[i:] if each.tag == SVG + "rect")
                    for i, part in enumerate(parts) if part.text in ("Before", "After")]

        tweak = ("diff", FIREFIGHT, "--tweak", "red.figures=20")
        colours = key_colours(*tweak)
        self.assertEqual(len(set(colours)), 2)
        self.assertEqual(key_colours(*tweak, "--show", "blue_losses"), colours)
        self.assertEqual(key_colours("tune", FIREFIGHT, "--adjust", "red.figures", "--target", "red=70%.."), colours)

    def test_only_a_score_is_centred_on_a_half(self):
        grid = ("table", FIREFIGHT, "--vary", "red.figures=15,16", "--vary", "blue.figures=15,16")
        self.assertLessEqual({"0%", "50%", "100%"}, set(self.words(*grid)))
        self.assertFalse({"50%", "100%"} & set(self.words(*grid, "--show", "draw")))

    def test_bars_are_sorted_and_rare_outcomes_are_a_footnote(self):
        words = self.words("odds", FIREFIGHT, "--set", "blue.cover=light", "--sort")
        self.assertEqual([each for each in words if each in ("Red wins", "Blue wins", "Draw", "Undecided")],
                         ["Blue wins", "Red wins", "Draw"])
        self.assertIn("Too rare to draw: undecided", " ".join(words))

    def test_a_distribution_has_its_mean_and_its_table(self):
        self.assertIn("mean 7.00", self.words("odds", "2d6", "--chart", "exactly"))
        self.assertIn("median 7, standard deviation 2.42", self.run_it("odds", "2d6").stdout)
        for command in (("diff", FIREFIGHT, "--tweak", "red.figures=20"),
                        ("table", FIREFIGHT, "--vary", "red.figures=16,20")):
            text = self.run_it(*command, "--show", "turns", "--chart", "at-most").stdout
            self.assertRegex(text, r"\n +5 +3\d\.\d% +4\d\.\d%\n")
            self.assertRegex(text, r"Mean +7\.13 +6\.79\n +Median +6 +6\n *Standard deviation +\d")

    def test_text_stays_legible_in_any_size(self):
        grid = ("table", "horse-and-musket/volley", "--vary", "red.figures=11..40", "--vary", "blue.figures=11..40")
        for size in ("1200x675", "500x500"):
            chart = self.chart(*grid, "--size", size)
            self.assertEqual(f"{chart.get('width')}x{chart.get('height')}", size)
            scale = float(chart.get("width")) / float(chart.get("viewBox").split()[2])
            self.assertGreaterEqual(scale * min(float(text.get("font-size")) for text in chart.iter(SVG + "text")), 11)
        self.assertIn("could not be read", self.run_it(*grid, "--size", "400x200", "-o", "c.svg").stderr)
