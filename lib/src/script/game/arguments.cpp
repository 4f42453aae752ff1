#include "script/game/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/settings/words.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {

std::vector<const Node*> arguments_of(const Node& call, std::span<const std::string> parameters, std::size_t needed) {
  const std::string& function = call.parts[0].text;
  const auto usage = [&] { return fmt::format("Write `{}({})`.", function, joined(parameters, ", ")); };
  std::vector<const Node*> given(parameters.size());
  bool by_name = false;
  for (std::size_t next = 0; const Node& argument : std::span(call.parts).subspan(1)) {
    if (argument.kind != Node::named) {
      if (by_name)
        throw Mistake{argument.start(), "An argument without a name cannot follow one with a name. " + usage()};
      if (next == given.size()) throw Mistake{argument.start(), "This is one argument too many. " + usage()};
      given[next++] = &argument;
      continue;
    }
    by_name = true;
    const auto place = static_cast<std::size_t>(std::ranges::find(parameters, argument.text) - parameters.begin());
    if (place == given.size()) {
      throw Mistake{argument.place, fmt::format("`{}` takes no `{}`.{} {}", function, argument.text,
                                                suggestion(argument.text, parameters), usage())};
    }
    if (given[place] != nullptr)
      throw Mistake{argument.place, fmt::format("`{}` is given twice. {}", argument.text, usage())};
    given[place] = argument.parts.data();
  }
  for (std::size_t i = 0; i < needed; ++i) {
    if (given[i] == nullptr) throw Mistake{call.start(), fmt::format("`{}` is missing. {}", parameters[i], usage())};
  }
  return given;
}

std::vector<const Node*> arguments_of(const Node& call, std::string_view signature) {
  std::vector<std::string> parameters = split(signature, ' ');
  std::erase(parameters, "");
  const std::size_t needed = parameters.size() - std::ranges::count(signature, '?');
  for (std::string& name : parameters) std::erase(name, '?');
  return arguments_of(call, parameters, needed);
}

}  // namespace fusillade::detail::script
