// What the compiler makes of a rule. That its meaning is kept is the business of driver/test_random_programs.py.

#include "script.hpp"
#include "script/passes/bounds.hpp"
#include "script/play/game.hpp"

using namespace script_test;
using namespace fusillade::detail::script;

namespace {

struct Compiled {
  std::shared_ptr<const File> file;
  Declarations game{};
  Program program{};

  explicit Compiled(const std::string& lines, const std::string& arguments = "")
      : file(parsed_file(
            "game.fus",
            with_rules(lines, "rules.a = number(3, 1, 3)\nrules.on = flag(True)\nunit.n = number(9, 0, 500)",
                       arguments))) {
    Mistakes mistakes;
    declare(file->tree, false, game, mistakes);
    game.lay_out();
    Translation translation = translate_engagement(game, *game.functions.at("play"), mistakes);
    mistakes.throw_if_any();
    program = compile(std::move(translation.code), game.widths);
  }

  /// Those that each game plays.
  std::vector<const Step*> steps(Op op) const {
    std::vector<const Step*> found;
    for (const Step& step : std::span(program.steps).subspan(program.opening)) {
      if (step.op == op) found.push_back(&step);
    }
    return found;
  }
  const Throw& throw_of(Op op) const { return program.tables.throws[steps(op).at(0)->detail]; }
  std::size_t state_between_turns() const { return program.steps[program.closing - 1].operands->live.size(); }
};

}  // namespace

TEST_CASE("a pool takes the cheapest form that its uses allow") {
  CHECK(Compiled("measure(x=roll(red.n, d6))").steps(Op::total).size() == 1);
  CHECK(Compiled("p = roll(red.n, d6)\nmeasure(x=successes(p, 4))").steps(Op::successes).size() == 1);
  CHECK(Compiled("measure(x=highest(2, roll(red.n, d20)))").steps(Op::ordered).at(0)->operands->out.size() == 2);
  CHECK(Compiled("measure(x=lowest(1, 2d20))").throw_of(Op::ordered).keeps_lowest);

  const Compiled rerolled("p = reroll(roll(red.n, d6), 1)\nmeasure(x=successes(p, rules.a + 1), y=count(p, 6))");
  CHECK(rerolled.steps(Op::faces).size() == 1);
  CHECK(rerolled.throw_of(Op::faces).rerolls);
  CHECK(rerolled.throw_of(Op::faces).lumped);
  CHECK(!Compiled("p = roll(red.n, d6)\nmeasure(x=successes(p, d6), y=count(p, 6))").throw_of(Op::faces).lumped);
}

TEST_CASE("hits and saves are one throw, unless the hits are wanted too") {
  const std::string both = "hits = successes(roll(red.n, d6), 4)\nsaves = successes(roll(hits, d6), 5)\n";
  CHECK(Compiled(both + "measure(x=hits - saves)").throw_of(Op::in_series).gives_failures);
  CHECK(!Compiled(both + "measure(x=saves)").throw_of(Op::in_series).gives_failures);
  CHECK(Compiled(both + "measure(x=hits - saves, y=hits)").steps(Op::in_series).empty());
}

TEST_CASE("what depends only on settings is worked out once, and a test of it parts no games") {
  const Compiled compiled(
      "x = 0\nfor turn in turns():\n    if rules.on: x = max(x, d6 * (rules.a * 7 // 2))\nmeasure(x=x)");
  CHECK(compiled.steps(Op::divide).empty());
  CHECK(compiled.steps(Op::multiply).size() == 1);
  CHECK(compiled.steps(Op::jump).size() == 1);
  CHECK(compiled.steps(Op::park).empty());
}

TEST_CASE("a loop over units is not unrolled, and its unit is a plain number") {
  const std::string rules = "for u in red.units:\n    if d6 > 3: u.n = 0\nmeasure(x=sum(u.n for u in red.units))";
  const Compiled few(rules, "units=2");
  CHECK(Compiled(rules, "units=40").program.steps.size() == few.program.steps.size());
  CHECK(few.program.is_fixed(few.steps(Op::store).at(0)->a));
}

TEST_CASE("between turns the solver keeps only what the rules will read") {
  const std::string turns = "x = 0\nfor turn in turns():\n    last = d6\n    x = max(x, last)\n";
  CHECK(Compiled(turns + "    say('{turn} {last}')\nmeasure(x=x)").state_between_turns() == 1);
  const Compiled compared(turns + "    if turn > rules.a and x == 6: break\nmeasure(x=x)");
  CHECK(compared.state_between_turns() == 2);
  CHECK(compared.program.steps[compared.program.turn + 1].op == Op::min);
}

TEST_CASE("bounds hold every value, and give up on what a loop keeps adding to") {
  Code code;
  const Reg die = code.make(Op::roll, {code.constant(1), code.constant(6)});
  const Reg less = code.make(Op::subtract, {code.constant(2), die});
  const Reg half = code.make(Op::divide, {less, code.constant(-2)});
  const Reg total = code.variable(half);
  code.set(total, code.make(Op::add, {total, die}));
  const std::vector<Bounds> bounds = bounds_of(code);
  CHECK(bounds[less] == Bounds{-4, 1});
  CHECK(bounds[half] == Bounds{-1, 2});
  CHECK(!bounds[total].fit<std::int16_t>());
}

TEST_CASE("a short loop of a few passes is written out, and a longer one is not") {
  const std::string body = ": x += d6\nmeasure(x=x)";
  const Compiled few("x = 0\nfor i in times(rules.a)" + body);
  CHECK(few.steps(Op::repeat).empty());
  CHECK(few.steps(Op::roll).size() == 3);
  CHECK(Compiled("x = 0\nfor i in times(red.n)" + body).steps(Op::repeat).size() == 1);
}
