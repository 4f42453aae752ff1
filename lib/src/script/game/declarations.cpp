#include "script/game/declarations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "fusillade/error.hpp"
#include "script/game/arguments.hpp"
#include "script/game/keys.hpp"
#include "script/game/literals.hpp"
#include "script/game/rows.hpp"
#include "script/limits.hpp"
#include "script/syntax/slips.hpp"

namespace fusillade::detail::script {
namespace {

const std::vector<std::string> declaring{"game", "language", "extends", "types", "upgrades", "gap", "reading"};

class FileReader {
 public:
  FileReader(bool house_rules, Declarations& game, Mistakes& mistakes)
      : house_rules_(house_rules), game_(game), mistakes_(mistakes) {}

  /// Constants come first, since a declaration may use them.
  void read_constant(const Node& statement) {
    if (statement.kind != Node::assignment || statement.parts[0].kind != Node::name) return;
    const Node& name = statement.parts[0];
    const Node& value = statement.parts.back();
    if (statement.parts.size() > 2) throw Mistake{statement.parts[1].start(), "Give each constant a line of its own."};
    if (value.kind == Node::call && makes_a_setting(value.parts[0].text)) {
      throw Mistake{
          name.place,
          fmt::format("Say whose setting it is: `rules.{0}`, `field.{0}`, `side.{0}` or `unit.{0}`.", name.text)};
    }
    claim(name.text, name.place);
    game_.constants[name.text] = &value;
  }

  void read(const Node& statement) {
    const Node* const decorator = std::exchange(decorator_, nullptr);
    if (statement.kind == Node::function) return define(statement, decorator);
    if (decorator != nullptr) throw Mistake{decorator->start(), "A `def` must come straight after this line."};
    if (statement.kind == Node::string) return;
    if (statement.kind == Node::decorator) return decorate(statement.parts[0]);
    if (statement.kind == Node::assignment && statement.parts[0].kind == Node::name) return;
    if (statement.kind == Node::assignment && statement.parts.size() == 2 && statement.parts[0].kind == Node::key)
      return add_key(statement.parts[0], statement.parts[1]);
    const std::string& function = statement.kind == Node::call ? statement.parts[0].text : statement.text;
    if (statement.kind == Node::call && std::ranges::count(declaring, function) > 0)
      return read_call(statement, function);
    const std::string advice(instead_of(function));
    throw Mistake{statement.start(), !advice.empty() ? advice
                                                     : "Only declarations stand at the left margin." +
                                                           suggestion(function, declaring) +
                                                           " A rule goes inside a `def`, and is indented."};
  }

  /// Tables come last, since their columns are keys.
  void finish() {
    if (decorator_ != nullptr) mistakes_.add({decorator_->start(), "A `def` must come straight after this line."});
    for (const std::string_view function : {"types", "upgrades"}) {
      for (const Node* call : tables_) {
        if (!call->calls(function)) continue;
        mistakes_.attempt(
            [&] { add_rows(*arguments_of(*call, "table")[0], function == "upgrades", game_, mistakes_); });
      }
    }
  }

 private:
  void claim(const std::string& name, Place place) {
    const auto [first, fresh] = claimed_.try_emplace(name, place);
    if (!fresh) throw Mistake{place, fmt::format("This is declared already, on line {}.", first->second.line())};
  }

  void decorate(const Node& decorator) {
    if (!decorator.calls("engagement") && !decorator.is(Node::name, "engagement"))
      throw Mistake{decorator.start(), "Write `@engagement()`. It is the only thing that may follow `@`."};
    decorator_ = &decorator;
  }

  void define(const Node& node, const Node* decorator) {
    claim(node.text + "()", node.place);
    std::set<std::string> parameters;
    for (const Node& parameter : std::span(node.parts).first(node.parts.size() - 1)) {
      if (!parameters.insert(parameter.text).second) throw Mistake{parameter.place, "Two parameters have this name."};
    }
    const Function*& latest = game_.functions[node.text];
    if (decorator == nullptr && latest != nullptr) decorator = latest->engagement;
    latest = &game_.definitions.emplace_back(Function{&node, decorator, latest, house_rules_});
    if (decorator == nullptr || std::ranges::count(game_.engagements, node.text) > 0) return;
    if (game_.engagements.size() == most_engagements)
      throw Mistake{node.place, fmt::format("A game has at most {} engagements.", most_engagements)};
    game_.engagements.push_back(node.text);
  }

  void add_key(const Node& target, const Node& value) {
    const Node& table = target.parts[0];
    const auto owner = std::ranges::find(owner_names, table.text) - owner_names.begin();
    if (table.kind != Node::name || owner == std::ssize(owner_names)) {
      throw Mistake{table.start(),
                    fmt::format("A key is declared for `rules`, `field`, `side` or `unit`, as in `unit.{}`. "
                                "A scenario then gives red's and blue's.",
                                target.text)};
    }
    claim(name_of(target), target.place);
    Key key = declared_key(static_cast<Owner>(owner), target, value, game_);
    if (const Key* const known = game_.find_key(key.owner, key.name)) {
      game_.keys[known - game_.keys.data()] = std::move(key);
      return;
    }
    if (game_.keys.size() == most_settings)
      throw Mistake{target.place, fmt::format("A game has at most {} keys.", most_settings)};
    game_.keys.push_back(std::move(key));
  }

  void read_call(const Node& call, const std::string& function) {
    if (function == "types" || function == "upgrades") tables_.push_back(&call);
    if (function == "gap" || function == "reading")
      game_.remarks.push_back({function == "gap", literal_text(arguments_of(call, "text")[0], game_)});
    if (function == "game" || function == "extends") claim(function + "(", call.start());
    if (function != "game") return;
    const std::vector<const Node*> given = arguments_of(call, "title author? source? budget? stacks?");
    game_.title = literal_text(given[0], game_);
    if (given[1] != nullptr) game_.author = literal_text(given[1], game_);
    if (given[2] != nullptr) game_.source = literal_text(given[2], game_);
    if (given[3] != nullptr) game_.budget = literal_number(*given[3], {1, 1'000'000}, game_);
    game_.stacks = literal_flag(given[4], game_.stacks, game_);
    if (const Key* const key = game_.budget ? game_.find_key(Owner::rules, "budget") : nullptr)
      throw Mistake{key->place, "Every game with a budget has `budget` already. Choose another name."};
  }

  bool house_rules_;
  Declarations& game_;
  Mistakes& mistakes_;
  std::map<std::string, Place> claimed_;
  const Node* decorator_ = nullptr;
  std::vector<const Node*> tables_;
};

}  // namespace

const Key* Declarations::find_key(Owner owner, std::string_view name) const {
  const auto found = std::ranges::find_if(keys, [&](const Key& key) { return key.owner == owner && key.name == name; });
  return found != keys.end() ? &*found : nullptr;
}

void Declarations::lay_out() {
  widths = {0, side_columns, unit_columns};
  for (Key& key : keys) {
    int& width = widths[record_of(key.owner)];
    key.column = std::exchange(width, width + key.columns());
    if (width > most_registers)
      throw Mistake{key.place, fmt::format("A game's settings hold at most {} numbers of one kind.", most_registers)};
  }
}

void declare(const Node& file, bool house_rules, Declarations& game, Mistakes& mistakes) {
  FileReader reader(house_rules, game, mistakes);
  for (const Node& statement : file.parts) mistakes.attempt([&] { reader.read_constant(statement); });
  for (const Node& statement : file.parts) mistakes.attempt([&] { reader.read(statement); });
  reader.finish();
}

const Node* extended_by(const Node& file) try {
  const auto call = std::ranges::find_if(file.parts, [](const Node& node) { return node.calls("extends"); });
  if (call == file.parts.end()) return nullptr;
  const Node* const name = arguments_of(*call, "file")[0];
  if (name->kind != Node::string || !folded(name->text).ends_with(".fus"))
    throw Mistake{name->start(), "Name one game file, in quotes, as in `extends(\"game.fus\")`."};
  return name;
} catch (const Mistake& mistake) {
  throw Error(located(mistake.place, mistake.message));
}

}  // namespace fusillade::detail::script
