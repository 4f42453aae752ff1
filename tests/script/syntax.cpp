#include "script.hpp"
#include "script/syntax/layout.hpp"
#include "script/syntax/parser.hpp"

using namespace script_test;
using namespace fusillade::detail::script;

namespace {

std::string bracketed(const Node& node) {
  if (node.parts.empty()) return node.text;
  std::string text = "(" + node.text;
  for (const Node& part : node.parts) text += " " + bracketed(part);
  return text + ")";
}

std::string tree_of(const std::string& expression) {
  const Source source{"", expression};
  return bracketed(parse_expression(source));
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE("layout joins a statement's lines, and drops comments") {
  const Source source{"", "a = [1,  # one\n\n   2]\n  # only a comment\n\u00A0\u00A0b ≥ “#” – 1 \\\n+ 2"};
  const std::vector<Line> lines = lines_of(source);
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].text == "a = [1,       2]");
  CHECK(lines[1].indent == 2);
  CHECK(lines[1].text == "b >= \x02#\x03 - 1  + 2");
  CHECK(lines[1].places.front().line() == 5);
  CHECK(lines[1].places.back().line() == 6);
}

TEST_CASE("operators bind as they do in Python") {
  CHECK(tree_of("1 + 2 * -x.y // 3") == "(+ 1 (// (* 2 (- (y x))) 3))");
  CHECK(tree_of("a - b - c") == "(- (- a b) c)");
  CHECK(tree_of("not a < b <= c or d and e") == "(or (not ( a < b <= c)) (and d e))");
  CHECK(tree_of("a if b else c if d else e") == "(if a b (if c d e))");
  CHECK(tree_of("x not in [3d6, 'w',]") == "( x not in ([ 3d6 w))");
  CHECK(tree_of("f(a == b, most=2)[k]") == "([ (( f ( a == b) (most 2)) k)");
  CHECK(tree_of("sum(iffy for u in notes if d6x)") == "(( sum (for iffy ( u) notes d6x))");
}

TEST_CASE("a mistake shows its line, with a mark under the place") {
  CHECK(mistake_in(with_rules("if “é” = 0: pass")) ==
        "game.fus:3:12: Use `==` to compare.\n"
        "    if “é” = 0: pass\n"
        "           ^");
}

TEST_CASE("common slips say what to write") {
  const std::vector<std::array<std::string, 3>> slips{
      {"x = a / 2", "3:11", "`a // 2` rounds down"},
      {"x = 1.5", "3:10", "Numbers are whole"},
      {"x = successes(3d6, 4+)", "3:26", "without its plus"},
      {"x = chance(40%)", "3:19", "without its sign"},
      {"x = 4d6kh3", "3:9", "highest(3, 4d6)"},
      {"if a && b: pass", "3:10", "Write `and`"},
      {"if a => 3: pass", "3:10", "Write `>=`"},
      {"if a\n    pass", "3:9", "needs a colon"},
      {"if a: pass\nelse if b: pass", "4:10", "Write `elif`"},
      {"import math", "3:5", "imports nothing"},
      {"class Unit: pass", "3:5", "no classes"},
      {"x = lambda u: 1", "3:9", "no `lambda`"},
      {"x = [u for u in red.units]", "3:12", "cannot be built by a loop"},
      {"x = (1 + 2", "3:9", "never closed"},
      {"x = \"open", "3:9", "never closed"},
      {"x = max(1 2)", "3:15", "A comma or `)`"},
      {"if a:\nx = 1", "3:9", "must be indented"},
      {"x = 1\n  y = 2", "4:7", "is indented"},
      {"x = 1\n\ty = 2", "4:1", "mix tabs and spaces"},
      {"else: pass", "3:5", "follows no `if`"},
      {"x = 1 € 2", "3:11", "U+20AC"}};
  for (const auto& [lines, place, advice] : slips) check_mistake(with_rules(lines), place, advice);
}

TEST_CASE("every line that cannot be read is reported at once") {
  const std::string message = mistake_in(with_rules("x = 1 /2\nif x\n    y = 3 +\nreturn x y"));
  for (const std::string line : {":3:", ":4:", ":5:", ":6:"}) CHECK(contains(message, "game.fus" + line));
}

TEST_CASE("nesting past a limit is refused") {
  CHECK(contains(mistake_in(with_rules("x = " + repeated("(", 33) + "1" + repeated(")", 33))), "at most 32 deep"));
  for (const std::string step : {"-", "not ", "1 + ", "1 if a else ", "a."})
    CHECK(contains(mistake_in(with_rules("x = " + repeated(step, 50'000) + "a")), "at most 100 steps"));
  std::string blocks;
  for (int depth = 0; depth < 40; ++depth) blocks += repeated(" ", depth) + "if a:\n";
  CHECK(contains(mistake_in(with_rules(blocks + repeated(" ", 40) + "pass")), "at most 32 deep"));
  CHECK(contains(mistake_in(repeated("# padding\n", 110'000)), "larger than the limit of 1 MiB"));
}

TEST_CASE("a file in a later version is told so, whatever else it has") {
  check_mistake("x = 1 ?? 2\nlanguage(2)\n", "2:10", "Get a newer Fusillade");
  CHECK(mistake_in("language(1)\n" + with_rules("measure(x=d6)")).empty());
}
