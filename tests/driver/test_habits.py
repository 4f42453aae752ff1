"""The program among other programs: shells, the option parser, threads, fonts and logs."""

import os
import pty
import re
import resource
import select
import signal
import struct
import subprocess

from support import BIN, FIREFIGHT, ROOT, Case

EXPECTING = FIREFIGHT + '[[expect]]\nof = "red"\nmin = "1%"\n'


def limited(**limits):
    def apply():
        for name, most in limits.items():
            resource.setrlimit(getattr(resource, name), (most, most))
    return apply


class Arguments(Case):
    def test_an_operand_is_taken_as_typed(self):
        for folder in ("[old]", "[a,b]", "[]", "++", "a="):
            self.write(f"{folder}/s.toml", EXPECTING)
            self.run_it("check", folder)
        self.assert_refused('"[x,y]"', "odds", "memoir/battle", "[x,y]")

    def test_an_empty_value_does_not_take_the_next_word(self):
        for option in ("--title", "--subtitle"):
            attached = self.run_it("odds", "memoir/attack", f"{option}=", "--threads", 1).stdout
            self.assertEqual(attached, self.run_it("odds", "memoir/attack", option, "").stdout)
        self.assert_refused('what to do with "5"', "odds", "memoir/attack", "--seed=", "5")

    def test_a_value_is_taken_as_typed(self):
        for title in ("[a,b]", "--seed=", "x=", "++"):
            for words in (("--title", title), (f"--title={title}",)):
                self.assertEqual(self.run_it("odds", "memoir/attack", *words).stdout.splitlines()[0], title)


class Completion(Case):
    """Tab is pressed in the real shell, whose `fusillade` then only repeats what it was given."""

    CASES = {"ba\t": "balance", "odds memoir/w\t": "odds memoir/war", "table x --va\t": "table x --vary",
             "odds x --method ex\t": "odds x --method exact", "odds x --format=js\t": "odds x --format=json",
             "odds mi\t": "odds mine.toml", "odds my\t": "odds my army.toml", "check su\ta\t": "check suite/a.toml",
             "odds x --with mi\t": "odds x --with mine.toml", "completion z\t": "completion zsh"}
    LISTS = {"odds m\t\t": ["mine.toml", "battle"], "check \t\t": ["suite/"], "diff \t\t": ["suite/", "mine.toml"]}

    def type_in(self, terminal, keys):
        os.write(terminal, f"{keys}\n".encode())
        seen = b""
        while not re.search(rb"<<.*>>", seen):
            self.assertTrue(select.select([terminal], [], [], 60)[0], seen)
            seen += os.read(terminal, 4096)
        return seen.decode()

    def try_shell(self, *shell):
        for name in ("mine.toml", "my army.toml", "suite/a.toml"):
            self.write(name, "")
        script = self.run_it("completion", shell[0]).stdout
        self.write(".script", script + 'fusillade() { echo "<<$*>>"; }\n')
        process, terminal = pty.fork()
        if process == 0:
            os.chdir(self.folder)
            os.execvpe(shell[0], shell, {"PATH": os.environ["PATH"], "HOME": str(self.folder), "TERM": "vt100"})
        self.addCleanup(os.waitpid, process, 0)
        self.addCleanup(os.kill, process, signal.SIGKILL)
        self.addCleanup(os.close, terminal)
        self.type_in(terminal, "stty rows 100 cols 120; source ./.script; fusillade")
        for keys, expected in self.CASES.items():
            self.assertIn(f"<<{expected}>>", self.type_in(terminal, "fusillade " + keys))
        for keys, names in self.LISTS.items():
            seen = self.type_in(terminal, "fusillade " + keys)
            self.assertEqual([name for name in names if name in seen], names, seen)

    def test_bash(self):
        self.try_shell("bash", "--norc")

    def test_zsh(self):
        self.try_shell("zsh", "-f")


class Machines(Case):
    def test_more_threads_than_can_start_give_the_same_answer(self):
        command = ("odds", "memoir/attack", "--trials", "10M", "--threads")
        expected = self.json(*command, 1)
        for stack in (8 << 20, 700 << 20):
            limits = limited(RLIMIT_AS=2 << 30, RLIMIT_STACK=stack)
            self.assertEqual(self.json(*command, 1000, preexec_fn=limits), expected)

    def test_a_hopeless_exact_answer_is_refused_in_little_memory(self):
        for scenario in ("horse-and-musket/battle", ROOT / "examples/oxford-front/mixed-units.toml"):
            done = self.run_it("odds", scenario, "--method", "exact", status=2, preexec_fn=limited(RLIMIT_AS=250 << 20))
            self.assertIn("too many states", done.stderr)

    def test_a_short_battle_is_solved_though_it_follows_many_units(self):
        self.write("short.toml", """
            ruleset = "horse-and-musket"
            engagement = "battle"
            turns = 3
            rules = { figures_per_die = 1, cavalry.pursuit = false }
            field = { depth = 24, range = 18 }
            [red]
            commander = true
            units = [{ arm = "artillery", figures = 7, orders = "hold" },
              { figures = 8, lost = 2, formation = "column", behind = 20, orders = "advance", quality = "militia" }]
            [blue]
            commander = true
            command = "morale"
            units = [{ figures = 8, lost = 1, charge_lead = -3 },
              { arm = "cavalry", figures = 6, lost = 1, behind = 18, quality = "second-rate" }]
            """)
        self.assertEqual(self.json("odds", "short.toml", "--method", "exact")["method"], "exact")

    def test_a_tall_png_is_scaled_to_what_cairo_can_draw(self):
        forces = "".join(f'[forces."The regiment that has the number {i}"]\ninfantry = 1\n' for i in range(200))
        self.write("s.toml", f'ruleset = "memoir"\nengagement = "attack"\n{forces}')
        self.run_it("table", "s.toml", "--vary", "red.force=all", "--size", "200", "-o", "p.png")
        width, height = struct.unpack(">II", (self.folder / "p.png").read_bytes()[16:24])
        self.assertEqual((width < 1200, height), (True, 32000))

    def test_a_png_without_fonts_is_refused_before_the_work(self):
        endless = ("odds", "memoir/battle", "--trials", "1e12", "-o", "p.png")
        no_fonts = {**os.environ, "FONTCONFIG_FILE": str(self.folder / self.write("fonts.conf", "<fontconfig/>"))}
        self.assertIn("needs a font, and this machine has none",
                      self.run_it(*endless, status=2, env=no_fonts, timeout=60).stderr)
        self.assertIn("a font that has \"\U00050000\"",
                      self.run_it(*endless, "--title", "\U00050000", status=2, timeout=60).stderr)
        self.assertFalse((self.folder / "p.png").exists())
        self.run_it("odds", "memoir/attack", "-o", "p.svg", env=no_fonts)

    def test_a_long_job_says_how_long_without_a_terminal(self):
        command = [BIN / "fusillade", "odds", "memoir/battle", "--trials", "1e12", "--threads", "1"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
            line = process.stderr.readline() if select.select([process.stderr], [], [], 60)[0] else ""
            process.kill()
        self.assertRegex(line, r"^fusillade: note: the work is 0% done, with about [\d.]+ h left\n$")
        self.assertEqual(self.run_it("odds", "memoir/battle", "--trials", "100k").stderr, "")
