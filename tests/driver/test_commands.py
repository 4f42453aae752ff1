import json
import os
import pty
import resource
import signal
import subprocess

from support import BIN, FIREFIGHT, ROOT, Case

MIXED = ROOT / "examples/oxford-front/mixed-units.toml"


class Commands(Case):
    def test_odds_has_its_promised_members(self):
        answer = self.json("odds", "memoir/battle", "--trials", "10k")
        self.assertEqual([answer[key] for key in ("format", "method", "trials", "seed")], [1, "simulate", 10000, 1])
        self.assertEqual(list(answer["outcomes"]), ["red", "blue", "draw", "undecided"])
        self.assertLess(answer["score"]["low"], answer["score"]["mean"])
        self.assertAlmostEqual(sum(point["p"] for point in answer["measures"]["turns"]["distribution"]), 1)
        self.assertEqual(answer["scenario"]["rules"]["faces"]["infantry"], 2)
        exact = self.json("odds", "-", input=FIREFIGHT)
        self.assertEqual((exact["method"], "trials" in exact), ("exact", False))
        self.assertEqual(exact["outcomes"]["red"]["low"], exact["outcomes"]["red"]["high"])

    def test_counts_are_read_as_people_write_them(self):
        for text in ("2e4", "0.02M", "20,000", "20_000"):
            self.assertEqual(self.json("odds", "memoir/attack", "--trials", text)["trials"], 20000)
        for text in ("0", "-5", "1.5", "1,5", "20.000", "1e13", "many"):
            self.assert_refused("must be a whole number", "odds", "memoir/attack", f"--trials={text}")

    def test_a_cell_is_the_odds_of_its_settings_and_the_last_axis_is_fastest(self):
        options = ("horse-and-musket/firefight", "--trials", 999)
        cells = self.json("table", *options, "--vary", "red.figures=8,12", "--vary", "blue.cover=all")["cells"]
        self.assertEqual(cells[4]["at"], {"red.figures": 12, "blue.cover": "light"})
        alone = self.json("odds", *options, "--set", "red.figures=12", "--set", "blue.cover=light")
        self.assertEqual(cells[4]["measures"], alone["measures"])

    def test_json_is_the_same_on_any_threads_and_instruction_set(self):
        sets = self.run_it("--version").stdout.splitlines()[1].split()[1:]
        self.assertIn("portable", sets)
        for command in (("odds", MIXED, "--precision", "0.5%"), ("balance", "oxford-front/skirmish", "--trials", 2000)):
            ways = [("--threads", 2), ("--threads", 7)] + [("--threads", 1, "--simd", name) for name in sets]
            outputs = {self.run_it(*command, *way, "--format", "json").stdout for way in ways}
            self.assertEqual(len(outputs), 1)

    def test_an_illegal_force_fails_roster_and_is_a_warning_elsewhere(self):
        self.assertEqual(self.json("roster", MIXED)["red"]["cost"], 50)
        self.assertFalse(self.json("roster", "oxford-front/skirmish", status=1)["red"]["legal"])
        self.assertIn("not a legal force", self.run_it("odds", "oxford-front/skirmish", "--set", "red.count=2").stderr)

    def test_a_unit_key_that_cannot_matter_is_a_warning(self):
        done = self.run_it("odds", "horse-and-musket/firefight", "--set", "red.quality=elite")
        self.assertIn("red.quality cannot affect", done.stderr)

    def test_an_attacker_who_cannot_end_a_stand_off_gets_an_answer(self):
        red = "[{rank='captain', tactic='charge'}, {rank='lieutenant', tactic='charge'}, {}, {equipment='helmet'}]"
        blue = "[{rank='lieutenant', equipment='blunderbuss'}, {count=2}, {count=2, skills='sharpshooter'}]"
        changes = ("field.range=58", "field.attacker=red", "red.tactic=hold", "blue.cover=wood",
                   f"red.units={red}", f"blue.units={blue}")
        answer = self.json("odds", "oxford-front/skirmish", "--trials", 256, *(f"--set={each}" for each in changes))
        self.assertAlmostEqual(sum(plan["p"] for plan in answer["plans"]["red"]), 1)

    def test_suggested_costs_feed_back(self):
        for name in ("oxford-front/skirmish", "war-game/firefight"):
            options = ("balance", name, "--prices-only", "--trials", 8000)
            (self.folder / "costs.toml").unlink(missing_ok=True)
            first = self.json(*options, "-o", "costs.toml")["items"]
            again = self.json(*options, "--with", "costs.toml", "-o", "costs.toml")["items"]
            self.assertEqual({k: v["suggested"] for k, v in first.items()}, {k: v["printed"] for k, v in again.items()})

    def test_rules_lists_declared_items_however_they_are_given(self):
        items = "rules.items.carbine = { like = 'musket', range = 24 }"
        self.write("items.toml", items)
        self.write("house.toml", "ruleset = 'oxford-front'\n" + items)
        for source in (["house.toml"], ["oxford-front", "--with", "items.toml"],
                       ["oxford-front/shot", "--set", items.replace(" ", "")]):
            keys = {key["key"]: key for key in self.json("rules", *source)["keys"]}
            self.assertEqual(keys["rules.items.carbine.range"]["given"], 24)
        self.assert_refused("need a RULESET", "rules", "--with", "items.toml")

    def test_the_strongest_force_can_be_pasted_and_is_legal(self):
        text = self.run_it("balance", "oxford-front/skirmish", "--trials", 4000, "-o", "costs.toml").stdout
        suggested, printed = ("[red]" + rest.split("\n\n")[0] for rest in text.split("  [red]")[1:])
        heading = 'ruleset = "oxford-front"\nengagement = "skirmish"\n'
        self.run_it("roster", self.write("suggested.toml", heading + suggested), "--with", "costs.toml")
        self.run_it("roster", self.write("printed.toml", heading + printed))

    def test_a_change_needs_its_value(self):
        for command, option in (("odds", "--set"), ("table", "--vary"), ("diff", "--tweak")):
            self.assert_refused(f"{option} turns: must be KEY=VALUE", command, "memoir/battle", option, "turns")

    def test_misspellings_get_the_nearest_word(self):
        self.assert_refused('Did you mean "odds"?', "ods", "memoir/battle")
        self.assert_refused('Did you mean "--trials"?', "odds", "memoir/battle", "--trails", "5")
        self.assert_refused('Did you mean "battle"?', "odds", "memoir/batle")
        self.assert_refused('Did you mean "markdown"?', "odds", "memoir/battle", "--format", "markdwon")
        self.assert_refused('Did you mean "red_losses"?', "odds", "memoir/battle", "--show", "red_loses>2")
        self.write("lane.toml", FIREFIGHT)
        self.assert_refused('Did you mean "lane.toml"?', "odds", "lnae.toml")

    def test_jobs_past_a_limit_are_refused_in_bounded_memory(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

        done = self.run_it("odds", "horse-and-musket/battle", "--method", "exact", status=2, preexec_fn=cap)
        self.assertIn("Simulate it instead", done.stderr)
        self.assertIn("larger than the limit", self.run_it("odds", "/dev/zero", status=2, preexec_fn=cap).stderr)

    def test_a_terminal_gets_a_progress_bar_and_ctrl_c_a_partial_answer(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        command = [BIN / "fusillade", "odds", "memoir/battle", "--trials", "1e12", "--format", "json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs) as process:
            os.close(theirs)
            bar = os.read(ours, 1000)
            process.send_signal(signal.SIGINT)
            answer = json.loads(process.stdout.read())
        self.assertIn(b"Ctrl-C stops", bar)
        self.assertEqual((process.returncode, answer["partial"]), (130, True))
        self.assertTrue(0 < answer["trials"] < 1e12)


class Examples(Case):
    def test_risk_agrees_with_osborne(self):
        published = [0.417, 0.363, 0.470, 0.477, 0.506, 0.521, 0.536, 0.547, 0.558, 0.568]
        for armies, chance in enumerate(published, 1):
            options = ("odds", "risk/battle", "--set", f"red.armies={armies}", "--set", f"blue.armies={armies}")
            self.assertEqual(round(self.json(*options, program="risk")["outcomes"]["red"]["p"], 3), chance)
            simulated = self.json(*options, "--trials", "200k", program="risk")
            self.assertAlmostEqual(simulated["outcomes"]["red"]["p"], chance, delta=0.005)

    def test_risk_is_short_and_has_every_command(self):
        sources = [ROOT / "examples/risk" / name for name in ("risk.hpp", "battle.inl")]
        self.assertLess(sum(len(path.read_text().splitlines()) for path in sources), 80)
        for command in ("roster", "replay", "new", "rules", "balance"):
            self.assertTrue(self.run_it(command, "risk/battle", program="risk").stdout)
        self.assertEqual(self.json("diff", "risk/battle", "--tweak", "rules.defence_dice=1",
                                   program="risk")["outcomes"]["red"]["verdict"], "higher")

    def test_the_library_example_agrees_with_the_driver(self):
        chance = self.json("odds", "horse-and-musket/firefight", "--set", "blue.cover=light")["outcomes"]["red"]["p"]
        self.assertIn(f"16 figures win {100 * chance:.6g}%", self.run_it(program="odds").stdout)

    def test_the_example_of_each_call_agrees_with_the_driver(self):
        firefight = ("horse-and-musket/firefight", "--set", "red.figures=20", "--set", "blue.cover=light")
        prices = self.json("balance", "war-game/firefight", "--prices-only", "--trials", 8000)["items"]
        printed = self.run_it(program="questions").stdout
        for expected in (f"20 figures against light cover score {self.json('odds', *firefight)['score']['mean']:.6g}\n",
                         "## What is a wall worth?",
                         *(f"{name} should cost {item['suggested']}\n" for name, item in prices.items()),
                         " is higher, by 0.20", "It is fair", "A captain costs 18",
                         self.run_it("replay", "horse-and-musket/charge", "--trial", 7).stdout,
                         "rules.grenades is our reading", self.run_it("new", "memoir/attack").stdout,
                         "Behind a better wall blue loses 0.666667"):
            self.assertIn(expected, printed)
