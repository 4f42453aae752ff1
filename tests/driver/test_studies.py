"""The studies' figures are what their commands draw today."""

import shutil

from support import ROOT
from test_manual import WithShell


class Studies(WithShell):
    def test_the_studies_regenerate_their_figures(self):
        studies = ROOT / "analysis/studies"
        shutil.copytree(studies, self.folder / "studies", ignore=shutil.ignore_patterns("*.svg"))
        self.shell("studies/regenerate.sh", self.folder)
        figures = sorted(studies.rglob("*.svg"))
        self.assertEqual(len({figure.parent for figure in figures}), 5)
        for figure in figures:
            made = self.folder / "studies" / figure.relative_to(studies)
            self.assertTrue(made.read_text() == figure.read_text(), f"{figure} is out of date: run regenerate.sh")

    def test_the_published_oxford_list_can_be_priced_again(self):
        study = ROOT / "analysis/studies/oxford-front"
        answer = self.json("balance", study / "ban.toml", "--with", study / "costs.toml", "--prices-only", "--trials",
                           2000)
        self.assertEqual(answer["items"]["line-infantry"]["printed"], 9)
