#include "script/syntax/grammar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/spirit/home/x3.hpp>

#include "script/limits.hpp"
#include "script/syntax/slips.hpp"

namespace fusillade::detail::script {
namespace grammar {

namespace x3 = boost::spirit::x3;
using Text = boost::iterator_range<const char*>;

/// Grows the tree as the grammar matches. No rule goes back on what it has added.
class Tree {
 public:
  explicit Tree(const Line& line) : line_(line) {}

  /// Starts a node whose first parts are the last `taken` that were finished.
  void open(Node::Kind kind, Text text, std::size_t taken) {
    open_.emplace_back(Node{kind, {text.begin(), text.end()}, line_.places[text.begin() - line_.text.data()]},
                       done_.size() - taken);
    check_depth(static_cast<int>(open_.size()), open_.back().first.place);
  }

  void close() {
    auto [node, first] = std::move(open_.back());
    open_.pop_back();
    std::move(done_.begin() + static_cast<std::ptrdiff_t>(first), done_.end(), std::back_inserter(node.parts));
    done_.resize(first);
    for (const Node& part : node.parts) node.depth = std::max(node.depth, part.depth + 1);
    check_depth(node.depth, node.place);
    done_.push_back(std::move(node));
  }

  Node whole() { return std::move(done_.back()); }

 private:
  static void check_depth(int depth, Place place) {
    if (depth > deepest_expression)
      throw Mistake{place, fmt::format("An expression has at most {} steps. Split it up.", deepest_expression)};
  }

  const Line& line_;
  std::vector<std::pair<Node, std::size_t>> open_;
  std::vector<Node> done_;
};

struct Open {
  Node::Kind kind;
  std::size_t taken = 0;
  bool leaf = false;

  void operator()(const auto& context) const {
    Tree& tree = x3::get<Tree>(context);
    tree.open(kind, x3::_attr(context), taken);
    if (leaf) tree.close();
  }
};

struct Close {
  void operator()(const auto& context) const { x3::get<Tree>(context).close(); }
};

using x3::char_;
using x3::eps;
using x3::lexeme;
using x3::lit;

auto opens(const auto& parser, Node::Kind kind, std::size_t taken = 0) { return x3::raw[parser][Open{kind, taken}]; }
auto leaf(const auto& parser, Node::Kind kind) { return x3::raw[parser][Open{kind, 0, true}]; }
auto must(const auto& parser) { return x3::expect[parser]; }
auto several(const auto& parser) { return -(parser % ',' >> -lit(',')); }
const auto closes = eps[Close{}];

// A message says "expected" and then a rule's name.
const x3::rule<struct Expression> expression = "a value";
const x3::rule<struct Either> either = "a value";
const x3::rule<struct Both> both = "a value";
const x3::rule<struct Negation> negation = "a value";
const x3::rule<struct Sum> sum = "a value";
const x3::rule<struct Product> product = "a value";
const x3::rule<struct Operand> operand = "a value";
const x3::rule<struct Atom> atom = "a value";
const x3::rule<struct Values> values = "a value";
const x3::rule<struct Argument> argument = "a value";
const x3::rule<struct Name> name = "a name";
const x3::rule<struct Names> names = "a name";
const x3::rule<struct Key> key = "the name of a key";
const x3::rule<struct Definition> definition = "a name";
const x3::rule<struct Else> else_word = "`else`";
const x3::rule<struct In> in_word = "`in`";
const x3::rule<struct End> end = "the end of the line";
const x3::rule<struct Body> body = "':'";
const x3::rule<struct Simple> simple = "a statement";
const x3::rule<struct Statement> statement = "a statement";

const auto digit = char_('0', '9');
const auto letter = ~char_('\0', '\x7F') | char_("a-zA-Z_");
const auto word_ends = !(letter | digit);
auto word(const char* text) { return lexeme[lit(text) >> word_ends]; }
const auto dice = lexeme[*digit >> char_("dD") >> +digit >> word_ends];
const auto any_word = lexeme[letter >> *(letter | digit)];
const x3::symbols<> reserved{"if",    "elif",     "else", "while", "for", "in",  "def",  "return",
                             "break", "continue", "pass", "and",   "or",  "not", "True", "False"};
const auto identifier = !lexeme[reserved >> word_ends] >> !dice >> any_word;
const auto equals = lexeme['=' >> !lit('=')];
const auto comparing =
    lit("<=") | ">=" | "==" | "!=" | '<' | '>' | word("in") | lexeme["not" >> +lit(' ') >> "in" >> word_ends];
const auto text = lexeme[-lit('f') >> start_of_text >> leaf(*~char_(end_of_text), Node::string) >> end_of_text];

const auto name_def = leaf(identifier, Node::name);
const auto names_def = opens(&identifier, Node::list) >> name >> *(',' >> must(name)) >> closes;
const auto key_def = opens(any_word, Node::key, 1) >> closes;
const auto else_word_def = word("else");
const auto in_word_def = word("in");
const auto end_def = x3::eoi;

const auto atom_def =
    leaf(dice, Node::dice) | leaf(lexeme[+digit >> word_ends], Node::number) |
    leaf(word("True") | word("False"), Node::truth) | text | name | ('(' >> must(values) >> must(lit(')'))) |
    (opens('[', Node::list) >> several(expression) >> must(lit(']')) >> closes) |
    (opens('{', Node::table) >> several(expression >> must(lit(':')) >> must(expression)) >> must(lit('}')) >> closes);
const auto argument_def =
    (&(any_word >> equals) >> opens(any_word, Node::named) >> equals >> must(expression) >> closes) |
    (expression >> -(opens(word("for"), Node::generator, 1) >> must(names) >> must(in_word) >> must(either) >>
                     -(word("if") >> must(either)) >> closes));
const auto operand_def = (opens(char_("-+"), Node::unary) >> must(operand) >> closes) |
                         (atom >> *((lexeme['.' >> !digit] >> must(key)) |
                                    (opens('(', Node::call, 1) >> several(argument) >> must(lit(')')) >> closes) |
                                    (opens('[', Node::index, 1) >> must(expression) >> must(lit(']')) >> closes)));
const auto product_def = operand >> *(opens(lexeme[(lit("//") | char_("*%")) >> !char_("=*")], Node::binary, 1) >>
                                      must(operand) >> closes);
const auto sum_def = product >> *(opens(lexeme[char_("-+") >> !lit('=')], Node::binary, 1) >> must(product) >> closes);
const auto negation_def =
    (opens(word("not"), Node::unary) >> must(negation) >> closes) |
    (sum >> -(opens(&comparing, Node::comparison, 1) >> +(leaf(comparing, Node::sign) >> must(sum)) >> closes));
const auto both_def = negation >> *(opens(word("and"), Node::binary, 1) >> must(negation) >> closes);
const auto either_def = both >> *(opens(word("or"), Node::binary, 1) >> must(both) >> closes);
const auto expression_def = either >> -(opens(word("if"), Node::choice, 1) >> must(either) >> must(else_word) >>
                                        must(expression) >> closes);
const auto values_def = expression >> -(opens(&lit(','), Node::list, 1) >> +(',' >> must(expression)) >> closes);

const auto simple_def = (opens(word("return"), Node::jump) >> -values >> closes) |
                        leaf(word("break") | word("continue") | word("pass"), Node::jump) |
                        (values >> -((opens(&equals, Node::assignment, 1) >> +(equals >> must(values)) >> closes) |
                                     (lexeme[&((lit("//") | char_("-+*%")) >> '=')] >>
                                      opens(lit("//") | char_, Node::update, 1) >> '=' >> must(expression) >> closes)));
const auto body_def = opens(':', Node::block) >> -simple >> closes >> closes;
const auto definition_def = opens(identifier, Node::function) >> must(lit('(')) >>
                            several(opens(identifier, Node::named) >> -(equals >> must(expression)) >> closes) >>
                            must(lit(')')) >> must(body);
const auto statement_def =
    (opens(word("if") | word("elif"), Node::branch) >> must(expression) >> must(body)) |
    (opens(word("else"), Node::branch) >> must(body)) |
    (opens(word("while"), Node::while_loop) >> must(expression) >> must(body)) |
    (opens(word("for"), Node::for_loop) >> must(names) >> must(in_word) >> must(values) >> must(body)) |
    (word("def") >> must(definition)) | (opens('@', Node::decorator) >> must(operand) >> closes) | simple;

BOOST_SPIRIT_DEFINE(expression, either, both, negation, sum, product, operand, atom, values, argument, name, names, key,
                    definition, else_word, in_word, end, body, simple, statement)

Node parsed(const Line& line, const auto& rule) {
  Tree tree(line);
  const char* const start = line.text.data();
  const char* first = start;
  try {
    x3::phrase_parse(first, start + line.text.size(), x3::with<Tree>(tree)[must(rule) >> must(end)], lit(' '));
  } catch (const x3::expectation_failure<const char*>& failure) {
    throw slip_in(line, failure.where() - start, failure.which());
  }
  return tree.whole();
}

}  // namespace grammar

Node statement_in(const Line& line) { return grammar::parsed(line, grammar::statement); }

Node expression_in(const Line& line) { return grammar::parsed(line, grammar::expression); }

}  // namespace fusillade::detail::script
