#include <fmt/format.h>

#include "fusillade/settings/words.hpp"
#include "script/game/arguments.hpp"
#include "script/game/keys.hpp"
#include "script/syntax/slips.hpp"
#include "script/translate/builtins.hpp"
#include "script/translate/translator.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

Mistake unknown_function(const Node& name, const Declarations& game) {
  const std::string& text = name.text;
  if (text == "original")
    return {name.place, "`original` is for a house rule, whose `def` replaces one of the same name."};
  if (makes_a_setting(text)) return {name.place, "A setting is declared at the left margin, outside any `def`."};
  if (!instead_of(text).empty()) return {name.place, std::string(instead_of(text))};
  std::vector<std::string> known = builtin_names();
  for (const auto& [each, function] : game.functions) known.push_back(each);
  const std::string advice = suggestion(text, known);
  return {name.place, fmt::format("There is no function `{}`.{}", shortened(text),
                                  advice.empty() ? " Write one with `def`." : advice)};
}

std::span<const Node> parameters_of(const Function& function) {
  return std::span(function.node->parts).first(function.node->parts.size() - 1);
}

/// They are worked out in the order that they are written. One that is left out is nothing.
std::vector<Typed> arguments_for(const Function& function, const Node& call, Translator& translator) {
  const std::span<const Node> parameters = parameters_of(function);
  const auto needed =
      std::find_if(parameters.rbegin(), parameters.rend(), [](const Node& each) { return each.parts.empty(); });
  const std::vector<const Node*> given =
      arguments_of(call, mapped(parameters, &Node::text), parameters.rend() - needed);
  std::vector<Typed> values(given.size());
  for (const Node& argument : std::span(call.parts).subspan(1)) {
    const Node& written = argument.kind == Node::named ? argument.parts[0] : argument;
    values[std::ranges::find(given, &written) - given.begin()] = translator.value(written);
  }
  return values;
}

}  // namespace

void Translator::enter(const Function* function, const std::string& name, const Node& from,
                       const std::function<void()>& body) {
  const Outline* const outline =
      function != nullptr ? &outlines_.try_emplace(function, *function->node).first->second : nullptr;
  const std::size_t variables = outline != nullptr ? outline->names.size() : 0;
  steps_ += static_cast<int>(variables);
  const Meanwhile called_from(code.site, code.site);
  const Meanwhile labelled(label, function != nullptr ? name : label);
  if (!frames_.empty()) {
    code.tables.calls.push_back({"`" + name + "`", {from.start(), code.site.call}});
    code.site.call = static_cast<int>(code.tables.calls.size()) - 1;
  }
  frames_.push_back(
      {function, outline, std::vector<Variable>(variables), {}, {boost::dynamic_bitset<>(variables), true}});
  frame().return_label = code.fresh_label();
  try {
    body();
  } catch (const Mistake& mistake) {
    mistakes.add(mistake, code.tables.calls_to(code.site));
    frames_.pop_back();
    throw Mistake{};
  }
  frames_.pop_back();
}

Typed Translator::run_function(const Function& function, const Node& call, std::vector<Typed> arguments) {
  if (std::ranges::count(frames_, &function, &Frame::function) > 0) {
    throw Mistake{
        call.start(),
        fmt::format("`{}` calls itself, which no function may. Use a `while` loop{}.", function.name(),
                    function.original != nullptr ? ", or `original(...)` for the rule that it replaces" : "")};
  }
  uses.functions.insert(&function);
  Typed result;
  enter(&function, function.name(), call, [&] {
    Frame& own = frame();
    if (own.outline->returns_early) code.add(Op::block, {}, {}, own.return_label);
    for (std::size_t i = 0; const Node& parameter : parameters_of(function)) {
      Typed& argument = arguments[i++];
      set_variable(parameter.text, parameter.place,
                   argument.kind != Typed::nothing ? argument : value(parameter.parts[0]), parameter);
    }
    run(function.body());
    if (own.outline->returns_early) code.add(Op::end);
    own.at_return.merge(own.flow);
    if (own.variables[0].spoilt) throw Mistake{};
    if (!own.at_return.reachable || own.at_return.assigned[0]) result = own.variables[0].value;
  });
  return result;
}

Typed Translator::call(const Node& node, bool of_dice) {
  const Node& name = node.parts[0];
  if (name.kind != Node::name) {
    throw Mistake{name.kind == Node::key ? name.place : node.place,
                  name.kind != Node::key ? "Only a function can be called. To multiply, write `*`."
                  : !instead_of(name.text).empty()
                      ? std::string(instead_of(name.text))
                      : fmt::format("A key is not a function. Leave out the brackets, or write `{}(x)`.", name.text)};
  }
  const auto own = game.functions.find(name.text);
  const Function* function = own != game.functions.end() ? own->second : nullptr;
  if (name.text == "original" && function == nullptr && frame().function != nullptr)
    function = frame().function->original;
  if (function == nullptr && !is_builtin(name.text)) throw unknown_function(name, game);
  if (function == nullptr) return call_builtin(*this, node, of_dice);
  if (function->engagement != nullptr)
    throw Mistake{name.place, "An engagement cannot be called. Move what they share into a `def` of its own."};
  return run_function(*function, node, arguments_for(*function, node, *this));
}

}  // namespace fusillade::detail::script
