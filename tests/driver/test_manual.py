"""The manual's commands run, its quotations are current, and its links lead somewhere."""

import os
import re
import shutil
import subprocess

from support import BIN, ROOT, Case

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md")),
         *sorted((ROOT / "analysis/studies").rglob("*.md"))]


class WithShell(Case):
    def shell(self, script, folder):
        path = f"{BIN}:{os.environ['PATH']}"
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=folder, capture_output=True, text=True,
                              env={**os.environ, "PATH": path})
        self.assertEqual(done.returncode, 0, f"{script}\n{done.stderr}")
        return done.stdout


class Manual(WithShell):
    def test_commands(self):
        """A block that starts with a file's name is saved. A text block after an sh block is in its output."""
        for page in PAGES:
            if "studies" in page.parts:
                continue
            with self.subTest(page.name):
                folder = self.folder / page.stem
                shutil.copytree(ROOT / "examples", folder / "examples")
                output = None
                for language, block in re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(), re.M | re.S):
                    if named := re.match(r"# (\S+\.(toml|fus))\n", block):
                        self.write(f"{page.stem}/{named[1]}", block)
                    if language == "text" and output is not None:
                        self.assertIn(block, output)
                    output = self.shell(block, folder) if language == "sh" else None

    def test_the_examples_in_help(self):
        commands = re.findall(r"^  (\w+) {2,}[A-Z]", self.run_it("--help").stdout, re.M)
        self.assertEqual(len(commands), 12)
        for name in ("scenarios/a.toml", "before.toml", "after.toml"):
            shutil.copy(ROOT / "examples/horse-and-musket/attack-on-a-wall.toml", self.folder / self.write(name, ""))
        self.write("house-rules.toml", "rules.cover_save = 2")
        for command in commands:
            for example in self.run_it(command, "--help").stdout.split("Examples:")[1].strip().splitlines():
                self.shell(example + (" --trials 9000" if command == "balance" else ""), self.folder)

    def test_every_option_is_in_the_reference(self):
        reference = (ROOT / "docs/commands.md").read_text()
        for command in ("odds", "table", "balance", "diff", "check", "replay", "sensitivity", "tune"):
            for option in set(re.findall(r"--[a-z-]+", self.run_it(command, "--help").stdout)):
                self.assertIn(option, reference)

    def test_quoted_code_and_links(self):
        for page in PAGES:
            text = page.read_text()
            for name, block in re.findall(r"<!-- quotes (\S+) -->\n```\w+\n(.*?)^```$", text, re.M | re.S):
                self.assertIn(block, (ROOT / name).read_text(), page)
            for target in re.findall(r"(?<!\\)]\(([^):#]+)[)#]", re.sub(r"```.*?```|`.*?`", "", text, flags=re.S)):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")
