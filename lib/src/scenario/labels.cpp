#include "scenario/labels.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cctype>

#include "scenario/assumptions.hpp"

namespace fusillade::detail {
namespace {

bool is_in_inches(const std::string& help) {
  return boost::icontains(help, "in inches") ||
         std::ranges::any_of(std::array{"The inches", "The most inches", "How many inches", "Inches"},
                             [&](const char* start) { return help.starts_with(start); });
}

/// A unit goes by its name or its type, or else by its number. A side's only unit needs none.
std::string unit_name(const std::string& side, const std::string& number, const ValidScenario& scenario) {
  const std::string unit = side + ".units." + number;
  bool has_others = false;
  std::string name;
  for (const Declaration& setting : scenario.settings) {
    if (!is_under(setting.path, side + ".units")) continue;
    has_others = has_others || !is_under(setting.path, unit);
    if (name.empty() && (setting.path == unit + ".name" || (setting.path == unit + ".type" && setting.of_type)))
      name = setting.value.text;
  }
  return !has_others ? "" : name.empty() ? "unit " + number : name;
}

}  // namespace

const Declaration* declaration_of(const std::vector<std::string>& path, const ValidScenario& scenario) {
  const bool force = is_named_things(path[0]) && path.size() > 2;
  std::string key = force ? "red" : path[0];
  for (const std::string& step : std::span(path).subspan(force ? 2 : 1)) {
    const bool index = is_index(step);
    if (same_word(step, "units") || (index && (force || same_word(path[1], "units")))) continue;
    key += "." + (index ? "all" : step);
  }
  if (key.ends_with(".all")) key.resize(key.rfind('.'));
  const std::string whole = joined(path, ".");
  const auto& settings = scenario.settings;
  auto found =
      std::ranges::find_if(settings, [&](const Declaration& setting) { return same_word(setting.path, whole); });
  if (found == settings.end() || !found->is_played()) {
    const auto is_like = [&](const Declaration& setting) { return same_word(general_key(setting), key); };
    found = std::ranges::find_if(settings, is_like);
  }
  return found == settings.end() ? nullptr : &*found;
}

std::string spaced(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return name;
}

std::string capitalized(std::string_view text) {
  std::string words(text);
  if (!words.empty()) words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return words;
}

std::string in_a_sentence(std::string label) {
  const bool is_name = label.starts_with("Red ") || label.starts_with("Blue ");
  if (!is_name && label.size() > 1 && std::islower(static_cast<unsigned char>(label[1])) != 0)
    label[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(label[0])));
  return label;
}

KeyLabel::KeyLabel(const std::vector<std::string>& path, const ValidScenario& scenario) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const std::string& step = path[i];
    const bool heading = i == 0 && (same_word(step, "rules") || same_word(step, "field") || is_named_things(step));
    const bool of_items = i == 1 && same_word(path[0], "rules") && same_word(step, "items");
    if (heading || of_items || same_word(step, "all") || (same_word(step, "units") && i + 1 < path.size())) continue;
    const bool is_unit = i > 0 && same_word(path[i - 1], "units") && number_in(step);
    words.push_back(!is_unit ? spaced(step) : i == 2 ? unit_name(folded(path[0]), step, scenario) : "unit " + step);
  }
  if (words.size() == 2 && same_word(words[0], "costs")) words = {words[1], "cost"};
  std::erase(words, "");
  name_ = capitalized(joined(words, " "));
  const Declaration* const setting = declaration_of(path, scenario);
  if (setting == nullptr || !setting->range) return;
  inches_ = is_in_inches(setting->help);
  suffix_ = setting->allowed.starts_with("a score")              ? "+"
            : setting->allowed.starts_with("a whole percentage") ? "%"
                                                                 : "";
}

std::string KeyLabel::heading() const { return inches_ ? name_ + " (inches)" : name_; }

std::string KeyLabel::tick(const Value& value) const {
  if (value.kind == Value::Kind::flag) return value.number != 0 ? "yes" : "no";
  if (!value.is_list() && !value.is_table()) return to_plain(value) + (value.is_number() ? suffix_ : "");
  const auto part = [&](const Value& item) { return (value.is_table() ? spaced(item.key) + " " : "") + tick(item); };
  return value.items.empty() ? "none" : joined(mapped(value.items, part), value.is_list_of_tables() ? "; " : ", ");
}

std::string KeyLabel::text(const Value& value) const {
  return tick(value) + (!inches_ ? "" : value.is_number() && value.number == 1 ? " inch" : " inches");
}

}  // namespace fusillade::detail
