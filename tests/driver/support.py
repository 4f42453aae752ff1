"""Runs the built programs. FUSILLADE_BIN names their folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["FUSILLADE_BIN"]).resolve()
FIREFIGHT = 'ruleset = "horse-and-musket"\nengagement = "firefight"\n'


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return name

    def read(self, name):
        return (self.folder / name).read_text()

    def run_it(self, *arguments, status=0, program="fusillade", **options):
        done = subprocess.run([BIN / program, *map(str, arguments)], cwd=self.folder, capture_output=True, text=True,
                              **options)
        self.assertEqual(done.returncode, status, f"{arguments}\n{done.stderr}")
        return done

    def json(self, *arguments, **options):
        return json.loads(self.run_it(*arguments, "--format", "json", **options).stdout)

    def assert_refused(self, words, *arguments):
        done = self.run_it(*arguments, status=2)
        self.assertIn(words, done.stderr)
        self.assertEqual(done.stdout, "")
