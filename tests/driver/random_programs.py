"""Writes random games. Where the rule language and Python differ, the text has both, as «language|Python»."""

import random
import re

HEADING = """
«rules.a = number({a}, -5, 9)
rules.on = flag({on})
rules.steps = number([3, 1, 2], 0, 5)
field.pot = 1
side.will = number(2, 0, 5)
unit.wounds = number(2, 0, 9)
unit.size = number(3, 2, 4)
unit.kind = word(["foot", "horse"])
unit.traits = keywords(["bold", "slow"])
unit.harm = dice("d2")
unit.mood = "calm"|»
symbols = die(hit=2, crit=1, blank=1)
"""
MOODS = ['"calm"', '"wary"', '"wild"']


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.functions = []
        self.names = 0
        self.throws = self.pick([2, 3, 3, 4, 6])
        self.many = self.random.random() < 0.5

    def name(self):
        self.names += 1
        return f"v{self.names}"

    def any_of(self, *makers):
        return self.pick(makers)()

    def may_throw(self):
        self.throws -= 1
        return self.throws >= 0

    def side(self, s):
        return self.pick(["red", "blue"] + s["sides"])

    def unit(self, s):
        if s["units"] and self.random.random() < 0.8:
            return self.pick(s["units"])
        return f"nth({self.side(s)}.units, {self.pick('123')})" if self.many else self.side(s)

    def small(self, s, d):
        return self.any_of(lambda: self.pick("0123"), lambda: f"({self.number(s, d - 1)}) % 4",
                           lambda: f"min({self.number(s, d - 1)}, 3)")

    def die(self, s):
        return self.any_of(lambda: "«d3|die(3)»", lambda: "«d2|die(2)»", lambda: f"die({self.unit(s)}.size)",
                           lambda: "die([-1, 2, 2, 5])", lambda: "die(2 + abs(rules.a) % 3)")

    def faces(self, s, d):
        return self.any_of(lambda: self.pick("123"), lambda: "[2, 1]", lambda: self.small(s, d),
                           lambda: f"([1] if {self.flag(s, d - 1)} else [3, 2])")

    def pool(self, s, d):
        if s["pools"] and self.random.random() < 0.7:
            return self.pick(s["pools"])
        if d <= 0 or self.random.random() < 0.5:
            return self.any_of(lambda: "«2d3|roll(2, die(3))»", lambda: f"roll({self.small(s, d)}, {self.die(s)})")
        most = self.pick(["", "", ", most=1", f", most={self.small(s, d)}"])
        return self.any_of(lambda: f"{self.pick(['highest', 'lowest'])}({self.small(s, d)}, {self.pool(s, d - 1)})",
                           lambda: f"reroll({self.pool(s, d - 1)}, {self.faces(s, d)}{most})",
                           lambda: f"change({self.pool(s, d - 1)}, {self.faces(s, d)}, {self.pick('0234')}{most})")

    def thrown(self, s, d):
        return self.any_of(
            lambda: "«d3|roll(die(3))»", lambda: f"roll({self.die(s)})", lambda: f"roll({self.unit(s)}.harm)",
            lambda: f"(0 + {self.pool(s, d)})", lambda: f"successes({self.pool(s, d)}, {self.small(s, d)})",
            lambda: f"count({self.pool(s, d)}, {self.faces(s, d)})", lambda: f"explode({self.die(s)}, most=1)",
            lambda: f"successes(roll(successes(roll(3, die(3)), 2), die(3)), {self.small(s, d)})",
            lambda: f'count(reroll(roll(2, symbols), "blank"{self.pick(["", ", most=1"])}), ["hit", "crit"])',
            lambda: f"sum(x - y for x, y in pairs({self.pool(s, d - 1)}, {self.pool(s, 0)}))",
            lambda: f"successes(roll(2, {self.unit(s)}.harm), 2)",
            lambda: f"draw({s['deck']})" if s["deck"] else '{"hit": 1, "crit": 2, "blank": 0}[roll(symbols)]')

    def number(self, s, d):
        if d <= 0:
            unit = self.unit(s)
            return self.pick([str(self.random.randint(-2, 5)), "rules.a", "field.pot", f"{self.side(s)}.will",
                              f"{unit}.wounds", f"«start({unit}.wounds)|{unit}.first_wounds»"] + 2 * s["numbers"])
        if s["pools"] and self.random.random() < 0.4:
            pool = self.pick(s["pools"])
            return self.pick([f"successes({pool}, {self.small(s, 1)})", f"count({pool}, {self.faces(s, 1)})",
                              f"len({pool})", f"(0 + {pool})"][:self.pick([2, 4])])
        if self.random.random() < 0.2 and self.may_throw():
            return self.thrown(s, d - 1)
        a = lambda: self.number(s, d - self.pick([1, 2]))  # noqa: E731
        return self.any_of(
            a, lambda: f"({a()} {self.pick('+-+-*')} ({a()} + 0))",
            lambda: f"{self.pick(['min', 'max'])}({a()}, {a()})",
            lambda: f"({a()} {self.pick(['//', '%'])} "
                    f"{self.pick(['2', '3', '-3', f'(1 + abs({self.number(s, 0)}))'])})",
            lambda: f"({a()} if {self.flag(s, d - 1)} else {a()})", lambda: f"(1 + ({self.flag(s, d - 1)}))",
            lambda: f"nth({self.pick(['rules.steps', f'[7, {self.number(s, 0)}, -4]'])}, 0 + {a()})",
            lambda: f"nth([4, {self.number(s, 0)}, 0], nth([3, 1, 2], 2 + {a()}))",
            lambda: f"percent_of({self.pick(['50', '130'])}, {a()})", lambda: f"divide_up({a()}, 3)",
            lambda: f"({a()} * 40 // 9)", lambda: self.over_units("sum", self.number, s, d), lambda: self.call(s, d),
            lambda: f'{{"wild": 3, "calm": {a()}, "wary": 0}}[{self.unit(s)}.mood]')

    def over_units(self, function, make, s, d):
        u = self.name()
        inner = {**s, "units": s["units"] + [u]}
        return f"{function}({make(inner, d - 1)} for {u} in {self.side(s)}.units if {self.flag(inner, d - 2)})"

    def flag(self, s, d):
        if d <= 0:
            unit = self.unit(s)
            return self.pick(["rules.on", f'{unit}.kind == "horse"', f'"bold" in {unit}.traits', f"{unit}.wounds > 1",
                              f'{unit}.mood != "calm"', f"{self.number(s, 0)} > 1", f"{self.number(s, 0)} == 2"])
        if self.random.random() < 0.1 and self.may_throw():
            return "chance(30)"
        return self.any_of(
            lambda: f"{self.number(s, d)} {self.pick(['<', '<=', '>', '>=', '==', '!='])} {self.number(s, d - 1)}",
            lambda: f"0 < {self.number(s, d - 1)} <= {self.number(s, d - 1)}", lambda: f"not ({self.flag(s, d - 1)})",
            lambda: f"({self.flag(s, d - 1)} {self.pick(['and', 'or'])} {self.flag(s, d - 1)})",
            lambda: f"{self.number(s, d - 1)} in [1, {self.number(s, 0)}]",
            lambda: self.over_units(self.pick(["any", "all"]), self.flag, s, d))

    def call(self, s, d):
        if not self.functions or (len(self.functions) < 3 and self.random.random() < 0.4 and s["calls"] > 0):
            name, n, u = self.name(), self.name(), self.name()
            inner = scope(numbers=[n], variables=[n], units=[u], returns=True, calls=s["calls"] - 1)
            body = self.block(inner, 2, 1) if s["calls"] > 0 else ""
            self.functions.append((name, f"def {name}({n}, {u}):\n{body}    return {self.number(inner, 0)}\n"))
        return f"{self.pick(self.functions)[0]}({self.number(s, d - 1)}, {self.unit(s)})"

    def block(self, s, d, indent):
        s = {key: list(value) if isinstance(value, list) else value for key, value in s.items()}
        return "".join(self.statement(s, d, indent) for _ in range(self.pick([1, 2, 3])))

    def statement(self, s, d, indent):
        pad = "    " * indent
        way = self.random.randrange(15 if d > 0 else 8)
        if way == 0 or not s["variables"]:
            line = f"{pad}{(name := self.name())} = {self.number(s, 2)}\n"
            line += f"{pad}field.pot = (2 * field.pot + {name}) % 11\n"  # so that it reaches a measure
            s["variables"].append(name)
            s["numbers"].append(name)
            return line
        if way in (1, 2):
            return f"{pad}{self.pick(s['variables'])} {self.pick(['=', '+=', '-='])} {self.number(s, 2)}\n"
        if way == 3:
            key = self.pick([f"{self.unit(s)}.wounds", "field.pot", f"{self.side(s)}.will"])
            return f"{pad}{key} {self.pick(['=', '+=', '-='])} {self.number(s, 2)}\n"
        if way == 4:
            return (f"{pad}{self.unit(s)}.mood = {self.pick(MOODS)}\n"
                    f'{pad}say("{{{self.unit(s)}}} {{field.pot}}")\n')
        if way == 5 and self.may_throw():
            line = f"{pad}{(name := self.name())} = {self.pool(s, 1)}\n"
            if self.random.random() < 0.4:
                line += f"{pad}if {self.flag(s, 0)}: {name} = reroll({name}, 1)\n"
            s["pools"].append(name)
            return line
        if way <= 7:
            jumps = ["break", "continue"] * s["in_loop"] + [f"return {self.number(s, 0)}"] * s["returns"]
            adding = f"{self.pick(s['variables'])} {self.pick(['+=', '-='])} {self.number(s, 0)}"
            return f"{pad}if {self.flag(s, 1)}: {self.pick(jumps + [adding])}\n"
        if way <= 10:
            words = ["if"] + ["elif"] * self.pick([0, 0, 1, 2])
            arms = [f"{word} {self.flag(s, 1)}" for word in words] + ["else"] * self.pick([0, 1])
            return "".join(f"{pad}{arm}:\n{self.block(s, d - 1, indent + 1)}" for arm in arms)
        head, inner = self.opening(s, pad)
        return head + self.block(inner, d - 1, indent + 1)

    def opening(self, s, pad):
        """The first lines of a loop, or of a choice of unit, and what is known inside it."""
        x, y, z = self.name(), self.name(), self.name()
        side = self.side(s)
        inner = {**s, "in_loop": True}
        with_unit = {**inner, "units": s["units"] + [x]}
        return self.any_of(
            lambda: (f"{pad}for {x} in times({self.small(s, 1)}):\n", {**inner, "numbers": s["numbers"] + [x]}),
            lambda: (f"{pad}for {x} in [2, {self.number(s, 0)}]:\n", {**inner, "numbers": s["numbers"] + [x]}),
            lambda: (f"{pad}{x} = 0\n{pad}while {x} < 2 and {self.flag(s, 1)}:\n{pad}    {x} += 1\n", inner),
            lambda: (f"{pad}for {x} in {side}.units:\n", with_unit),
            lambda: (f"{pad}for {x} in in_order(«-{y}.size|(-{y}.size, {y})» for {y} in red.units):\n", with_unit),
            lambda: (f"{pad}for {x}, {y}, {z} in alternate({side}, {self.side(s)}):\n",
                     {**with_unit, "sides": s["sides"] + [y, z]}),
            lambda: (f"{pad}{x} = best(«{y}.wounds|({y}.wounds, {y})» for {y} in {side}.units if {y}.wounds > 0)\n"
                     f"{pad}if {x}:\n", {**with_unit, "in_loop": s["in_loop"]}),
            lambda: (f"{pad}{x} = red if {self.flag(s, 1)} else blue\n{pad}if {x}.will > 0:\n",
                     {**s, "sides": s["sides"] + [x]}))

    def game(self):
        s = scope(numbers=["p", "q"], variables=["p", "q"], calls=2)
        body = f"    p = {self.pick('012')}\n    q = 1\n"
        if self.random.random() < 0.3:
            body += "    first, second = toss(red, blue)\n"
            s["sides"] += ["first", "second"]
        if self.random.random() < 0.3:
            body += "    cards = deck([1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3])\n"
            s["deck"] = "cards"
        body += self.statement(s, 1, 1)
        if self.random.random() < 0.6:
            inner = {**s, "in_loop": True, "numbers": s["numbers"] + ["turn"] * self.pick([0, 1])}
            body += "    for turn in turns():\n" + self.block(inner, 2, 2)
            body += f"        if {self.flag(inner, 1)}: break\n"
        body += self.block(s, 2, 1)
        body += f"    measure(p=p, q=q + {self.number(s, 2)}, pot=field.pot, left=sum(u.wounds for u in red.units))\n"
        body += f"    return verdict({self.flag(s, 1)}, {self.flag(s, 1)})\n"
        self.rules = {"a": self.random.randint(-5, 9), "on": self.pick([True, False])}
        self.turns = self.pick([1, 2, 3])
        return (HEADING.format(**self.rules) + "".join(text for _, text in self.functions)
                + "«def unused(): pass\n|»def moods():\n    for u in red.units:\n        if rules.a > 9: u.mood = "
                + '"wary" if rules.on else "wild"\n'
                + f"«@engagement(turns={self.turns}, units={3 if self.many else 1})\n|»"
                + f"def play():\n    moods()\n{body}")

    def army(self):
        return [{"wounds": self.random.randint(0, 4), "size": self.pick([2, 3, 4]),
                 "kind": self.pick(["foot", "horse"]),
                 "traits": self.pick([[], ["bold"], ["bold", "slow"]]), "harm": self.pick(["d2", "d3-1", "2", "2d2+1"])}
                for _ in range(self.pick([1, 2, 3]) if self.many else 1)]


def scope(**known):
    return {"numbers": [], "variables": [], "units": [], "sides": [], "pools": [], "deck": None, "in_loop": False,
            "returns": False, **known}


def in_language(text):
    return re.sub("«([^«]*?)\\|[^«]*?»", r"\1", text)


def in_python(text):
    return re.sub("«[^«]*?\\|([^«]*?)»", r"\1", text)
