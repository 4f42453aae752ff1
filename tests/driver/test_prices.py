"""What `balance` must get right in the real games."""

from support import Case

QUICK = ("--prices-only", "--trials", 20000)
HORSE = 'ruleset = "horse-and-musket"\nengagement = "battle"\n'
DRILL = '''game("Drill", budget=80)
rules.drill = number(8, 0, 20, "What an army of one kind adds to its total")
unit.kind = number(1, 1, 4, "Its kind")
types("""
type   | cost | kind
swords | 10   | 1
pikes  | 10   | 2
bows   | 10   | 3
axes   | 10   | 4
""")

def total(army):
    alike = max(u.kind for u in army.units) == min(u.kind for u in army.units)
    return sum(d6 for u in army.units) + (rules.drill if alike else 0)

@engagement(units=16, symmetric=True)
def battle():
    reds, blues = total(red), total(blue)
    return verdict(red_beaten=reds <= blues, blue_beaten=blues <= reds)
'''
MUD = '''game("Mud", budget=80)
field.mud = number(0, 0, 4, "What it takes off a rider's roll")
unit.mounted = flag(False, "Whether it rides")
types("""
type  | cost | mounted
foot  | 10   | no
horse | 10   | yes
""")

def total(army):
    return sum(d6 + (3 - field.mud if u.mounted else 0) for u in army.units)

@engagement(units=16, symmetric=True)
def battle():
    reds, blues = total(red), total(blue)
    return verdict(red_beaten=reds <= blues, blue_beaten=blues <= reds)
'''


class Prices(Case):
    def test_where_no_price_holds_a_force_down_the_rule_is_named(self):
        self.write("drill.fus", DRILL)
        scenario = self.write("s.toml", 'ruleset = "drill.fus"\nengagement = "battle"\n[balance.assumptions]\n'
                                        'harder = { rules.drill = 9 }\nundrilled = { rules.drill = 0 }')
        answer = self.json("balance", scenario, "--trials", 200000)
        self.assertGreater(answer["strongest"]["suggested"]["score"], 0.75)
        self.assertRegex(answer["findings"][0], r'"undrilled" would change: with rules.drill = 0 it scores [45]\d%')

    def test_a_fixed_price_that_keeps_a_force_strong_is_named(self):
        self.write("drill.fus", DRILL)
        scenario = self.write("s.toml", 'ruleset = "drill.fus"\nengagement = "battle"\nrules.drill = 0\n'
                                        'balance.fixed = { swords = 5, pikes = 12 }')
        self.assertIn("It buys swords", self.json("balance", scenario, "--trials", 8000)["findings"][0])

    def test_a_game_file_is_priced_on_a_mix_of_fields(self):
        self.write("mud.fus", MUD)
        own_types = "[types]\nfoot = { cost = 10 }\ndragoons = { mounted = true, cost = 10 }\n"
        for types, name in (("", "horse"), (own_types, "dragoons")):
            worth = []
            for mud in ("[0, 1]", "[3, 4]"):
                scenario = f'ruleset = "mud.fus"\nengagement = "battle"\nbalance.field.mud = {mud}\n{types}'
                worth.append(self.json("balance", self.write("s.toml", scenario), *QUICK)["items"][name])
            self.assertGreater(worth[0]["low"], worth[1]["high"])

    def test_twins_cost_the_same_and_an_idle_key_is_named(self):
        forces = ("[forces]\nfoot = {}\nhorse = { arm = 'cavalry', figures = 12 }\nelite = { quality = 'elite' }\n"
                  "hussars = { figures = 12, arm = 'cavalry' }\nmilitia = { quality = 'militia', figures = 16 }\n")
        answer = self.json("balance", self.write("s.toml", HORSE + forces), *QUICK)
        fitted = {name: item["fitted"] for name, item in answer["items"].items()}
        self.assertEqual([fitted["elite"], fitted["militia"], fitted["hussars"]], [100, 100, fitted["horse"]])
        self.assertIn("quality cannot affect the result", answer["findings"][0])
        answer = self.json("balance", "s.toml", "--set", "rules.saves=quality", *QUICK)
        self.assertGreater(answer["items"]["elite"]["low"], answer["items"]["militia"]["high"])

    def test_no_price_is_below_nothing_and_a_short_run_has_honest_intervals(self):
        truth = self.json("balance", "pike-and-musket/melee", "--prices-only")["items"]
        self.assertIsNone(truth["mauled-regiment"]["fitted"])
        held = []
        for seed in range(1, 21):
            items = self.json("balance", "pike-and-musket/melee", *QUICK, "--seed", seed)["items"]
            self.assertTrue(all(item["low"] is None or item["low"] >= 0 for item in items.values()))
            held += [item["low"] <= truth[name]["fitted"] <= item["high"] for name, item in items.items()
                     if name != "regiment" and item["fitted"] is not None and truth[name]["fitted"] is not None]
        self.assertGreaterEqual(sum(held), 0.87 * len(held))

    def test_a_short_search_says_so(self):
        text = self.run_it("balance", "oxford-front/skirmish", "--trials", 8000, "-o", "a.json").stdout
        self.assertIn("This was a short search", " ".join(text.split()))
        self.assertIn('"short": true', self.read("a.json"))

    def test_a_ban_that_outlaws_the_tank_division_is_not_advised(self):
        answer = self.json("balance", "memoir/war", "--trials", 200000)
        self.assertIn(["artillery", "tanks"], [pair["items"] for pair in answer["combinations"]])
        self.assertEqual([advice for advice in answer["advice"] if "ban" in advice], [])
        self.assertLess(answer["strongest"]["suggested"]["score"], 0.75)

    def test_only_a_swap_that_does_no_harm_is_called_dominated(self):
        types = ("[types]\nfoot = { cost = 100 }\nguns = { arm = 'artillery', figures = 12, cost = 100 }\n"
                 "small = { figures = 12, cost = 100 }\n")
        findings = self.json("balance", self.write("s.toml", HORSE + types), "--trials", 30000)["findings"]
        self.assertEqual([line.split()[1] for line in findings if line.startswith("Dominated")].count("small"), 1)
        self.assertFalse([line for line in findings if line.startswith("Dominated: foot")])

    def test_what_is_not_priced_is_told_why(self):
        self.assert_refused("any two forces that can be bought may meet", "balance", "oxford-front/fight", *QUICK)
        answer = self.json("balance", "oxford-front/skirmish", "--set", "forces.a={ rank = 'captain' }", *QUICK)
        self.assertIn("[forces] are not priced", answer["findings"][0])

    def test_types_are_priced_in_legal_forces_of_a_game_with_costs_of_its_own(self):
        types = "types={ officer = { rank = 'lieutenant' }, private = {}, sergeant = { rank = 'sergeant', cost = 5 } }"
        answer = self.json("balance", "oxford-front/skirmish", "--set", types, "--trials", 8000)
        self.assertEqual([item["printed"] for item in answer["items"].values()], [13, 7, 5])
        self.assertGreater(answer["items"]["sergeant"]["suggested"], 10)
        self.assertIn("lieutenant", [unit.get("rank") for unit in answer["strongest"]["printed"]["units"]])

    def test_the_picture_has_the_range_under_other_assumptions(self):
        items = self.json("balance", "memoir/battle", "--assumptions", *QUICK, "-o", "p.svg")["items"]
        self.assertLess(items["tanks"]["range"]["low"], items["tanks"]["range"]["high"])
        self.assertIn("Under other assumptions", self.read("p.svg"))
