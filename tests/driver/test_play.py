"""A few seeded match-ups of each game, through the check that bench/play.py makes of hundreds."""

import subprocess
import sys
import unittest

from support import BIN, ROOT


class Play(unittest.TestCase):
    def test_no_pin_beats_auto_and_no_gift_hurts(self):
        command = [sys.executable, "-B", ROOT / "bench/play.py", BIN / "fusillade", "--match-ups", "3", "--show"]
        run = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        self.assertEqual(run.stdout.count(" of 3 |"), 4)
