#include "scenario/override.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "fusillade/settings/words.hpp"
#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t longest_path = 12;

void set_at(Value& node, const Override& change, std::size_t depth) {
  if (depth == change.path.size()) {
    node.override_with(change.value);
    return;
  }
  const std::string& step = change.path[depth];
  const auto fail = [&](const std::string& why) {
    throw Error(
        fmt::format("{}{} {}", change.value.origin.prefix(), fmt::join(std::span(change.path).first(depth), "."), why));
  };
  const bool units = depth > 0 && same_word(change.path[depth - 1], "units");
  if (node.is_table() && units) {
    // With no units listed there is one.
    Value list = Value::list({node});
    list.origin = node.origin;
    node.override_with(list);
  }
  if (node.is_table()) {
    if (node.items.empty() && is_index(step) && !is_named_things(change.path[0])) {
      fail("is not a list, so it has no numbered entries");
    }
    if (node.find(step) == nullptr) node.put(step, {.origin = change.value.origin});
    set_at(node.at(step), change, depth + 1);
  } else if (!node.is_list()) {
    fail("is a single value, with no keys inside it");
  } else if (same_word(step, "all")) {
    for (Value& item : node.items) set_at(item, change, depth + 1);
  } else {
    const double number = number_in(step).value_or(0);
    if (number < 1 || number > static_cast<double>(node.items.size()) || number != static_cast<int>(number)) {
      fail(fmt::format("has {0}, so what follows it must be \"all\" or a number from 1 to {0}", node.items.size()));
    }
    set_at(node.items[static_cast<std::size_t>(number) - 1], change, depth + 1);
  }
}

}  // namespace

bool is_index(const std::string& step) { return same_word(step, "all") || number_in(step).has_value(); }

Override Override::of(std::string_view key, Value value, std::string source) {
  Origin origin = Origin::named(std::move(source), Origin::Kind::change);
  origin.override_key = key;
  value.set_origin(origin);
  Override change{{""}, std::move(value)};
  for (bool quoted = false; const char c : key) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == '.' && !quoted) {
      change.path.emplace_back();
    } else {
      change.path.back() += c;
    }
  }
  for (std::string& step : change.path) step = std::string(trimmed(step));
  if (same_word(key, "extends"))
    throw Error(change.value.origin.prefix() +
                "only a file can extend another. Lay that file over the scenario instead.");
  if (change.path.size() > longest_path || std::ranges::any_of(change.path, &std::string::empty)) {
    throw Error(fmt::format("{}: a key is up to {} words joined by dots, such as field.range",
                            shortened(*origin.source), longest_path));
  }
  return change;
}

Override Override::of(const Assignment& assignment) {
  const auto& [key, value, named] = assignment;
  const std::string source = named.empty() ? key + "=" + value : named;
  return of(key, parse_value(value, Origin::named(source)), source);
}

std::string Override::key() const { return joined(path, "."); }

void apply(const Override& change, Value& document) { set_at(document, change, 0); }

}  // namespace fusillade::detail
