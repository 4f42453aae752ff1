"""Unit types from a spreadsheet."""

import csv

from support import ROOT, Case

CLEAN = "name,arm,figures,cost\nGuard,infantry,24,170\nChevau-légers,cavalry,12,85\n"
ARMY = ('ruleset = "horse-and-musket"\nengagement = "battle"\n'
        'red.units = [{ type = "guard", count = 2 }, { type = "Chevau-légers" }]\n')
AS_SAVED = {
    "semicolons from Windows": CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "a title and empty rows": ("My army, 1757;;;\n;;;\n" + CLEAN.replace(",", ";").replace("\n", "\n;;;\n\n")).encode(),
    "other letter case": CLEAN.replace("name,arm,figures", " Name ,ARM,Figures").replace("cav", "Cav").encode(),
    "notes and defaults": ('name,arm,figures,Notes,cost,# page,\nGuard,,24,"tall,\n""proud""",170,3,\n'
                           'Chevau-légers,cavalry,12,12" move,85,-,\n').encode(),
}
FAULTS = {
    CLEAN.replace("24", "lots"): "row 2, column C: types.Guard.figures",
    "Title\n\n" + CLEAN.replace("cavalry", "horse"): "row 5, column B",
    CLEAN.replace("figures", "figurs"): 'Did you mean "figures"?',
    CLEAN.replace("170", "1.700"): "row 2, column D: 1.700 could be thousands",
    CLEAN.replace("170", "170,5"): 'row 2, column E: has "5", but no heading',
    CLEAN.replace("Guard", ""): "row 2, column A: is empty",
    CLEAN.replace("cavalry", '"cavalry'): "row 3, column B: a quotation mark",
    CLEAN.replace("arm", "cost"): "row 1, column D: the heading",
    CLEAN + "GUARD,infantry,8,20\n": 'row 4, column A: "GUARD" is already the name',
    CLEAN.replace("name", "unit"): "no row has the heading `name`",
    CLEAN + "".join(f"t{i},,8,\n" for i in range(199)): "more than 200 types",
}


class Sheets(Case):
    def roster(self, sheet):
        (self.folder / "units.csv").write_bytes(sheet)
        return self.json("roster", self.write("army.toml", ARMY), "--with", "units.csv")["red"]

    def test_a_sheet_as_it_is_really_saved_gives_the_clean_result(self):
        clean = self.roster(CLEAN.encode())
        self.assertEqual(clean["cost"], 425)
        for how, sheet in AS_SAVED.items():
            with self.subTest(how):
                self.assertEqual(self.roster(sheet), clean)

    def test_a_fault_names_its_row_and_column(self):
        for sheet, words in FAULTS.items():
            with self.subTest(words):
                self.assert_refused(words, "roster", "horse-and-musket/battle", "--with", self.write("u.csv", sheet))

    def test_a_workbook_is_told_to_be_saved_as_csv(self):
        self.assert_refused("save it as CSV", "roster", "memoir/war", "--with", self.write("u.xlsx", "PK\3\4\0"))
        self.assert_refused("lay it over a scenario", "balance", self.write("u.csv", CLEAN))

    def test_a_cell_may_list_words(self):
        sheet = self.write("u.csv", 'name,rank,equipment,wounded\nA,captain,"Pistol, helmet",FALSE\n')
        roster = self.json("roster", "oxford-front/skirmish", "--with", sheet, "--set", "red.type=a",
                           "--set", "blue.type=a")
        self.assertEqual(roster["red"]["cost"], 21)

    def test_profiles_come_back_priced_and_make_armies(self):
        with open(ROOT / "examples/horse-and-musket/units.csv", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual(len(rows), 25)
        rows[3]["notes"] = "=1+1"
        with open(self.folder / "u.csv", "w", newline="") as file:
            writer = csv.DictWriter(file, rows[0].keys())
            writer.writeheader()
            writer.writerows(rows)
        battle = ("horse-and-musket/battle", "--set", "rules.saves=quality")
        items = self.json("balance", *battle, "--with", "u.csv", "--prices-only", "--trials", 40000,
                          "-o", "priced.csv", "-o", "types.toml")["items"]
        self.assertGreater(items["Grenadiers"]["low"], items["Militia"]["high"])
        with open(self.folder / "priced.csv", newline="", encoding="utf-8-sig") as file:
            back = list(csv.DictReader(file))
        rows[3]["notes"] = "'=1+1"
        self.assertEqual([{key: row[key] for key in rows[0]} for row in back], rows)
        army = ("roster", *battle, "--set", "red.units=[{ type = 'Militia', count = 3 }]", "--with")
        self.assertEqual(self.json(*army, "types.toml")["red"]["cost"], 3 * items["Militia"]["suggested"])
        self.assertIn("suggested prices are not read", self.run_it(*army, "priced.csv").stderr)

    def test_stock_troops_come_back_as_types_and_as_forces(self):
        quickly = ("--prices-only", "--trials", 8000)
        items = self.json("balance", "pike-and-musket/battle", *quickly, "-o", "c.toml")["items"]
        battle = ("roster", "pike-and-musket/battle", "--with", "c.toml", "--set")
        self.assertEqual(self.json(*battle, "red.type=gun")["red"]["cost"], items["gun"]["suggested"])
        self.assertEqual(len(self.json(*battle, "red.force=gun")["red"]["units"]), 1)
