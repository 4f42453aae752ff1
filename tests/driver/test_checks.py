import os
import pty
import shutil
import signal
import subprocess
import xml.etree.ElementTree as xml

from support import BIN, FIREFIGHT, ROOT, Case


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

    def test_a_tweak_that_cannot_matter_is_refused_for_one_scenario_only(self):
        self.write("all/a.toml", FIREFIGHT)
        self.write("rules.toml", "rules.melee_margin = 3")
        for tweak in (("--tweak", "rules.melee_margin=3"), ("--tweak-file", "rules.toml")):
            self.assert_refused("cannot affect", "diff", "all/a.toml", *tweak)
            self.assertEqual(self.json("diff", "all", *tweak)["scenarios"][0]["outcomes"]["red"]["verdict"], "same")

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

    def test_a_failed_or_interrupted_record_leaves_the_old_baseline(self):
        self.write("b.json", "old")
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
        self.assertEqual(self.read("b.json"), "old")

    def test_files_of_format_1_still_open(self):
        shutil.copytree(ROOT / "tests/driver/format-1", self.folder, dirs_exist_ok=True)
        for baseline in ("exact.json", "simulated.json"):
            answer = self.json("check", "scenarios", "--with", "costs.toml", "--against", baseline, "--tolerance", "3%")
            self.assertEqual({check["scenario"] for check in answer["checks"] if "recorded" in check},
                             {"lane.toml", "large.toml"})

    def test_our_own_examples_and_studies(self):
        self.run_it("check", ROOT / "examples", "--against", ROOT / "examples/baseline.json")
        self.run_it("check", ROOT / "analysis/studies")
