import csv
import json
import os
import pty
import re
import shutil
import signal
import subprocess
import xml.etree.ElementTree as xml

from support import BIN, FIREFIGHT, ROOT, Case

VOLLEY = 'ruleset = "horse-and-musket"\nengagement = "volley"\n'
COVER_SAVE = "rules.cover_save = 2|cover save 2"  # on a page, and in a picture
CHARGE = 'ruleset = "horse-and-musket"\nengagement = "charge"\n'
EQUAL_MEAN = 'ruleset = "pike-and-musket"\nengagement = "losses"\nred.markers = 3\nrules.loss_bands = [0, 100]\n'
CAPTAINS = 'ruleset = "oxford-front"\nengagement = "skirmish"\nred.rank = "captain"\nblue.rank = "lieutenant"\n'
PAGES = ("text", "markdown", "html", "bbcode")


def expect(of, limits):
    return f'[[expect]]\nof = "{of}"\n{limits}\n'


class Diff(Case):
    def test_a_longer_fire_time(self):
        done = self.run_it("diff", "pike-and-musket/fire", "--tweak", "rules.fire_time=20")
        self.assertIn("rises from 55.7% to 75.8%", done.stdout)

    def test_verdicts_follow_the_tolerance(self):
        tweak = ("diff", "horse-and-musket/firefight", "--tweak", "red.figures=17")
        red = self.json(*tweak)["outcomes"]["red"]
        self.assertEqual((red["verdict"], red["low"]), ("higher", red["after"] - red["before"]))
        self.assertEqual(self.json(*tweak, "--tolerance", "50%")["outcomes"]["red"]["verdict"], "same")
        on_the_line = self.json(*tweak, "--tolerance", red["change"], "--method", "simulate")
        self.assertEqual(on_the_line["outcomes"]["red"]["verdict"], "unclear")

    def every_page_and_picture(self, *arguments):
        pages = [self.run_it(*arguments, "--format", form, "-o", "p.svg").stdout for form in PAGES]
        drawn = xml.fromstring(self.read("p.svg")).iter("{http://www.w3.org/2000/svg}text")
        pages.append(" ".join(" ".join(text.itertext()) for text in drawn))
        return [" ".join(page.replace("\\", "").split()) for page in pages]

    def test_a_tweak_that_reaches_no_scenario_is_refused(self):
        self.write("all/a.toml", FIREFIGHT)
        self.write("all/b.toml", VOLLEY)
        self.write("rules.toml", "format = 1\nrules.melee_margin = 3")
        tweaks = (("--tweak", "rules.melee_margin=3"), ("--tweak-file", "rules.toml"))
        for tweak in tweaks:
            for path in ("all/a.toml", "all"):
                self.assert_refused("cannot affect", "diff", path, *tweak)
        self.write("all/c.toml", CHARGE)
        for tweak in tweaks:
            answer = self.json("diff", "all", *tweak)
            self.assertEqual([each["verdict"] for each in answer["scenarios"]], ["moved", "same", "same"])
        self.assertEqual(self.json("diff", "all", *tweaks[0], "--trials", 20)["summary"]["same"], 2)

    def test_changed_scenarios_come_first_with_the_figure_that_changed(self):
        self.write("all/charge.toml", CHARGE)
        self.write("all/volley.toml", VOLLEY + 'blue.cover = "light"')
        self.write("all/wall.toml", FIREFIGHT + 'red.figures = 20\nblue.cover = "light"')
        for page in self.every_page_and_picture("diff", "all", "--tweak", "rules.cover_save=2"):
            for words in ("2 of 3 scenarios moved", "Blue figures lost", "1.33", "0.67"):
                self.assertIn(words, page)
            self.assertRegex(page, COVER_SAVE)
            self.assertEqual([*dict.fromkeys(re.findall(r"\b(wall|volley|charge)(?:\.toml|: )", page.lower()))],
                             ["wall", "volley", "charge"])

    def test_the_unmatched_and_the_unclear_are_counted(self):
        for name, text in (("old/a.toml", ""), ("new/a.toml", "red.figures = 17"), ("old/b.toml", ""),
                           ("new/c.toml", "")):
            self.write(name, FIREFIGHT + text)
        diff = ("diff", "old", "new", "--trials", 20)
        for page in self.every_page_and_picture(*diff):
            self.assertIn("1 unclear; 2 unmatched", page)
        answer = self.json(*diff)
        self.assertEqual(answer["summary"], {"moved": 0, "same": 0, "unclear": 1, "unmatched": 2})
        self.assertEqual((answer["gone"], answer["new"]), (["b.toml"], ["c.toml"]))
        rows = csv.DictReader(self.run_it(*diff, "--format", "csv").stdout.splitlines())
        self.assertEqual({(row["scenario"], row["verdict"]) for row in rows},
                         {("a.toml", "unclear"), ("b.toml", "gone"), ("c.toml", "new")})

    def test_what_differs_from_the_stock_game_is_stated(self):
        self.write("all/a.toml", FIREFIGHT + "rules.cover_save = 2\nblue.cover = 'light'")
        self.write("all/b.toml", FIREFIGHT)
        change = ("--set", "blue.figures=23", "--tweak", "red.figures=17")
        for path in ("all/a.toml", "all"):
            for page in self.every_page_and_picture("diff", path, *change):
                self.assertEqual(len(re.findall(COVER_SAVE, page)), 1)
                self.assertEqual(len(re.findall("figures (?:= )?23|23 regular", page)), 1, page)
        self.assertEqual(self.json("diff", "all/a.toml", *change)["scenario"],
                         self.json("odds", "all/a.toml", *change[:2])["scenario"])

    def test_figures_that_rest_on_undecided_games_are_marked(self):
        self.write("all/a.toml", FIREFIGHT)
        for page in self.every_page_and_picture("diff", "all", "--tweak", "turns=5", "--show", "score"):
            self.assertIn("* marks a figure", page)

    def test_a_distribution_that_moves_under_its_mean(self):
        diff = ("diff", self.write("a.toml", EQUAL_MEAN), "--tweak", "rules.loss_bands=[50,50]")
        points = self.json(*diff)["measures"]["loss_points"]
        self.assertEqual(points["verdict"], "same")
        self.assertEqual([points["distribution"][key] for key in ("event", "before", "after", "verdict")],
                         ["loss_points>=9", 0, 0.5, "higher"])
        for page in self.every_page_and_picture(*diff):
            self.assertIn("Loss Points, at least 9", page)

    def test_cost_and_legality(self):
        self.write("all/a.toml", CAPTAINS)
        tweak = ("--tweak", "rules.costs.captain=800")
        rosters = self.json("diff", "all/a.toml", *tweak)["rosters"]
        self.assertEqual((rosters["red"]["cost"]["verdict"], rosters["blue"]["cost"]["verdict"]), ("higher", "same"))
        self.assertEqual((rosters["red"]["legal"]["before"], rosters["red"]["legal"]["after"]), (True, False))
        for path in ("all/a.toml", "all"):
            for page in self.every_page_and_picture("diff", path, *tweak):
                self.assertIn("Red cost" if path != "all" else "1 of 1 scenario moved", page)
        self.assert_refused("cannot affect", "diff", "all", *tweak, "--tweak", "rules.costs.sergeant=1")

    def test_a_folder_is_ranked_and_a_bad_file_does_not_stop_it(self):
        self.write("all/a.toml", FIREFIGHT)
        self.write("all/deep/b.toml", FIREFIGHT + 'blue.cover = "light"')
        self.write("all/house-rules.toml", "rules.stand = 3")
        self.write("all/bad.toml", FIREFIGHT + "red.figurs = 3")
        answer = self.json("diff", "all", "--tweak", "rules.cover_save=2", status=2)
        self.assertEqual([each["scenario"] for each in answer["scenarios"]], ["deep/b.toml", "a.toml"])
        self.assertEqual([each["scenario"] for each in answer["errors"]], ["bad.toml"])

    def test_two_files(self):
        files = (self.write("a.toml", FIREFIGHT), self.write("b.toml", FIREFIGHT + "red.lost = 3"))
        self.assertEqual(self.json("diff", *files)["outcomes"]["red"]["verdict"], "lower")
        self.assert_refused("different outcomes", "diff", "a.toml", "memoir/attack")


class Check(Case):
    def test_exit_statuses_and_junit(self):
        self.write("all/plain.toml", FIREFIGHT)
        self.assert_refused("nothing to check", "check", "all")
        self.write("all/good <&>.toml", FIREFIGHT + expect("red_losses>=4", 'min = "50%"'))
        self.run_it("check", "all")
        self.write("all/line.toml", FIREFIGHT + expect("score", "min = 0.5"))
        self.run_it("check", "all")
        self.run_it("check", "all", "--method", "simulate", status=3)
        self.write("all/wrong.toml", FIREFIGHT + expect("turns", "max = 3"))
        self.run_it("check", "all", "--method", "simulate", status=1)
        self.write("all/typo.toml", FIREFIGHT.replace("engagement", "engagment"))
        checks = self.json("check", "all", "--trials", "1e5", "--junit", "j.xml", status=2)["checks"]
        self.assertEqual([check["status"] for check in checks], ["pass", "unclear", "fail"])
        cases = {case.get("classname"): [inner.tag for inner in case]
                 for case in xml.fromstring(self.read("j.xml")).iter("testcase")}
        self.assertEqual(cases, {"good <&>.toml": [], "line.toml": ["skipped"], "wrong.toml": ["failure"],
                                 "typo.toml": ["error"]})

    def test_a_baseline_is_stable_can_be_moved_and_catches_drift(self):
        self.write("all/a.toml", FIREFIGHT)
        self.write("all/b.toml", FIREFIGHT + 'blue.cover = "light"')
        for name, threads in (("one.json", 1), ("two.json", 2)):
            self.run_it("check", "all", "--method", "simulate", "--record", name, "--threads", threads)
        self.assertEqual(self.read("one.json"), self.read("two.json"))
        (self.folder / "all").rename(self.folder / "moved")
        against = ("check", "moved", "--against", "one.json")
        self.run_it(*against)
        self.run_it(*against, "--method", "simulate", "--seed", 2)
        checks = self.json(*against, "--set", "rules.cover_save=2", status=1)["checks"]
        self.assertEqual({check["scenario"] for check in checks if check["status"] == "fail"}, {"b.toml"})
        (self.folder / "moved/b.toml").rename(self.folder / "moved/c.toml")
        answer = self.json(*against)
        self.assertEqual((answer["new"], answer["gone"]), (["c.toml"], ["b.toml"]))

    def test_a_scenario_too_large_to_solve_does_not_stop_the_others(self):
        self.write("all/a.toml", 'ruleset = "horse-and-musket"\nengagement = "battle"\n' + expect("red", "min = 0"))
        self.write("all/b.toml", FIREFIGHT + expect("red", "min = 0"))
        answer = self.json("check", "all", "--method", "exact", status=2)
        self.assertEqual([(check["scenario"], check["status"]) for check in answer["checks"]], [("b.toml", "pass")])
        self.assertEqual([error["scenario"] for error in answer["errors"]], ["a.toml"])

    def recorded(self, name="b.json"):
        return json.loads(self.read(name))["scenarios"]

    def nested_suite(self):
        self.write("all/a.toml", VOLLEY)
        self.write("all/deep/a.toml", VOLLEY + "red.figures = 8")
        self.write("all/deep/b.toml", CHARGE)

    def test_recording_some_keeps_the_others_and_a_folder_drops_the_gone(self):
        self.nested_suite()
        self.run_it("check", "all", "memoir/attack", "--record", "b.json")
        whole = self.read("b.json")
        for part in ("all/a.toml", "all/deep/a.toml", "all/deep", "memoir/attack"):
            self.run_it("check", part, "--record", "b.json")
            self.assertEqual(self.read("b.json"), whole)
            self.run_it("check", part, "--against", "b.json", "--strict")
        for name in ("all/a.toml", "all/deep/b.toml"):
            (self.folder / name).unlink()
        self.run_it("check", "all/deep/a.toml", "--record", "b.json")
        self.assertEqual(self.read("b.json"), whole)
        self.assertIn("Dropped as gone: deep/b.toml", self.run_it("check", "all/deep", "--record", "b.json").stderr)
        self.assertEqual(list(self.recorded()), ["a.toml", "deep/a.toml", "memoir/attack"])

    def test_names_do_not_depend_on_the_order_of_recording(self):
        self.nested_suite()
        self.write("other/a.toml", CHARGE)
        self.run_it("check", "all", "other", "--record", "whole.json")
        for part in ("all/deep/a.toml", "all/a.toml", "other", "all/deep/b.toml"):
            self.run_it("check", part, "--record", "b.json")
        self.assertEqual(self.read("b.json"), self.read("whole.json"))

    def test_a_copy_of_the_folder_and_a_baseline_that_names_no_folder_still_match(self):
        self.nested_suite()
        self.run_it("check", "all", "--record", "b.json")
        shutil.copytree(self.folder / "all", self.folder / "copy")
        self.run_it("check", "copy", "--against", "b.json", "--strict")
        self.write("b.json", json.dumps({"format": 1, "scenarios": self.recorded()}))
        for part in ("all", "all/deep", "all/deep/a.toml"):
            self.run_it("check", part, "--against", "b.json", "--strict")
        self.run_it("check", self.write("all/deep/c.toml", CHARGE), "--record", "b.json")
        self.assertEqual(list(self.recorded()), ["a.toml", "deep/a.toml", "deep/b.toml", "deep/c.toml"])

    def test_emptied_renamed_and_oddly_named_scenarios(self):
        for name, text in ((b"caf\xe9", VOLLEY), (b"caf\xe8", CHARGE), (b"caf\\xE9", FIREFIGHT), (b"a", VOLLEY)):
            self.write(f"all/{os.fsdecode(name)}.toml", text)
        self.run_it("check", "all", "--record", "b.json")
        self.assertEqual(len(self.recorded()), 4)
        against = ("check", "all", "--against", "b.json")
        self.run_it(*against, "--strict")
        for text in ("", "rules.cover_save = 2", "{}"):
            self.write("all/a.toml", text)
            self.assertIn("a.toml: was recorded as a scenario", self.run_it(*against, status=2).stderr)
        (self.folder / "all/a.toml").unlink()
        self.write("all/b.toml", VOLLEY)
        self.run_it(*against)
        done = self.run_it(*against, "--strict", "--junit", "j.xml", "-o", "c.csv", status=1)
        self.assertRegex(done.stdout, r"FAIL +b.toml +baseline +new.*\nFAIL +a.toml +baseline +gone")
        self.assertEqual(self.read("c.csv").count(",fail,"), 2)
        self.assertEqual([each.text for each in xml.fromstring(self.read("j.xml")).iter("failure")],
                         ["new: not in the baseline", "gone: only in the baseline"])

    def test_distributions_costs_and_legality_are_guarded(self):
        for text, change, failures in ((EQUAL_MEAN, "rules.loss_bands=[50,50]", ["loss_points>=9"]),
                                       (CAPTAINS, "rules.costs.lieutenant=21", ["blue.cost"]),
                                       (CAPTAINS, "rules.costs.captain=800", ["red.cost", "red.legal"])):
            self.run_it("check", self.write("a.toml", text), "--record", "b.json")
            against = ("check", "a.toml", "--against", "b.json", "--set", change)
            checks = self.json(*against, status=1)["checks"]
            self.assertEqual([check["of"] for check in checks if check["status"] != "pass"], failures)
            self.assertIn(failures[-1], self.run_it(*against, status=1).stdout)

    def test_failures_come_first_with_enough_digits_and_passes_take_a_line(self):
        self.write("all/a.toml", FIREFIGHT + expect("red", 'min = "49.8%"') + expect("turns", "min = 1") * 30)
        text = self.run_it("check", "all", "--junit", "j.xml", status=1).stdout
        self.assertIn("1 failed and 30 passed", text)
        self.assertRegex(text, r"FAIL +a.toml +red +49.76% +at least 49.8%")
        self.assertNotIn("turns", text)
        failure = xml.fromstring(self.read("j.xml")).find(".//failure")
        self.assertEqual((failure.text, failure.get("message")),
                         ("fail: red is 49.76%, and should be at least 49.8%",) * 2)
        self.run_it("check", self.write("a.toml", FIREFIGHT), "--record", "b.json")
        baseline = json.loads(self.read("b.json"))
        baseline["scenarios"]["a.toml"]["figures"]["red"]["mean"] += 0.00002
        self.write("b.json", json.dumps(baseline))
        text = self.run_it("check", "a.toml", "--against", "b.json", "--tolerance", 0, status=1).stdout
        self.assertRegex(text, r"49.763% +49.765% as recorded")

    def test_linked_folders_are_checked_and_no_scenario_is_overwritten(self):
        self.write("real/wrong.toml", FIREFIGHT + expect("turns", "max = 3"))
        self.write("all/a.toml", FIREFIGHT)
        self.assert_refused("would lose", "check", "all", "--record", "all/a.toml")
        for _ in range(2):
            self.run_it("check", "all", "--record", "all/baseline.toml")
        (self.folder / "all/link").symlink_to("../real")
        self.run_it("check", "all", status=1)

    def test_a_damaged_or_later_baseline_is_refused(self):
        self.write("a.toml", FIREFIGHT)
        self.run_it("check", "a.toml", "--record", "b.json")
        good = self.read("b.json")
        for text, words in ((good[:-30], "not a baseline"), (good.replace('"format": 1', '"format": 2'), "format 2"),
                            ("[" * 100000, "nests too deeply")):
            self.assert_refused(words, "check", "a.toml", "--against", self.write("b.json", text))

    def test_a_damaged_or_foreign_file_is_not_recorded_over(self):
        self.run_it("check", self.write("a.toml", VOLLEY), "--record", "b.json")
        good = self.read("b.json")
        for text in (good[:-30], good.replace('"format": 1', '"format": 2'), good.replace('least": [', 'least": [0, '),
                     json.dumps(self.json("odds", "a.toml")), "my notes"):
            self.run_it("check", "a.toml", "--record", self.write("b.json", text), status=2)
            self.assertEqual(self.read("b.json"), text)

    def test_a_failed_or_interrupted_record_leaves_the_old_baseline(self):
        self.run_it("check", self.write("all/a.toml", VOLLEY), "--record", "b.json")
        old = self.read("b.json")
        self.write("all/a.toml", FIREFIGHT)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        command = [BIN / "fusillade", "check", "all", "--record", "b.json", "--trials", "1e12"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=theirs) as process:
            os.close(theirs)
            os.read(ours, 1000)  # the progress bar
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, 130)
        self.write("all/bad.toml", FIREFIGHT + "turns = 0")
        self.run_it("check", "all", "--record", "b.json", status=2)
        self.assertEqual(self.read("b.json"), old)

    def test_a_small_baseline_of_release_1_is_judged_as_it_was(self):
        stored = ROOT / "tests/driver/format-1/few-trials.json"
        # A seed gives other dice than it did then, and so few games cannot tell whether anything else has changed.
        self.run_it("check", "pike-and-musket/fire", "--against", stored, "--trials", 2000, status=3)
        baseline = json.loads(stored.read_text())
        today = self.json("odds", "pike-and-musket/fire", "--method", "simulate", "--trials", 2000)
        for name, figure in baseline["scenarios"]["pike-and-musket/fire"]["figures"].items():
            kind, key = ("outcomes", "p") if name in today["outcomes"] else ("measures", "mean")
            figure["mean"] = today[kind][name][key]
        against = ("check", "pike-and-musket/fire", "--against", self.write("few.json", json.dumps(baseline)))
        self.run_it(*against, "--trials", 2000)
        self.run_it(*against, "--trials", 2000, "--seed", 2, status=3)
        self.run_it(*against, "--trials", 2000, "--set", "rules.fire_time=20", status=1)

    def test_files_of_format_1_still_open(self):
        shutil.copytree(ROOT / "tests/driver/format-1", self.folder, dirs_exist_ok=True)
        for baseline in ("exact.json", "simulated.json"):
            answer = self.json("check", "scenarios", "--with", "costs.toml", "--against", baseline, "--tolerance", "3%")
            self.assertEqual({check["scenario"] for check in answer["checks"] if "recorded" in check},
                             {"lane.toml", "large.toml"})
            self.assertEqual([check["kind"] for check in answer["checks"] if "recorded" in check], ["figure"] * 14)
        old = self.recorded("simulated.json")["large.toml"]
        self.run_it("check", "scenarios/lane.toml", "--record", "simulated.json")
        self.assertEqual(self.recorded("simulated.json")["large.toml"], old)

    def test_our_own_examples_and_studies(self):
        self.run_it("check", ROOT / "examples", "--against", ROOT / "examples/baseline.json", "--strict", "--seed", 5)
        self.run_it("check", ROOT / "analysis/studies")
