#include "questions/tuned_key.hpp"

#include <algorithm>
#include <cmath>

namespace fusillade::detail {
namespace {

/// "4+" and "25%" are numbers too.
Value as_declared(const Value& value, const Declaration& setting) {
  if (value.kind != Value::Kind::text || !setting.range) return value;
  const auto number = number_in(std::string_view(value.text).substr(0, value.text.find_last_not_of("+% ") + 1));
  return number && *number == std::floor(*number) && std::abs(*number) < 1e9 ? Value::whole(std::llround(*number))
                                                                             : value;
}

const Value* step_into(const Value& node, const std::string& step) {
  if (!node.is_list()) return node.find(step);
  const double number = number_in(step).value_or(1);  // the first stands for "all"
  return number >= 1 && number <= static_cast<double>(node.items.size()) ? &node.items[std::lround(number) - 1]
                                                                         : nullptr;
}

Value current_value(const std::vector<std::string>& path, const Declaration& setting, const ValidScenario& scenario) {
  const Value* written = &scenario.document;
  for (const std::string& step : path) written = written != nullptr ? step_into(*written, step) : nullptr;
  if (written != nullptr) return as_declared(*written, setting);
  const Value& whole = is_named_things(path[0]) ? setting.usual : setting.value;
  const Value* const entry = whole.is_list() && is_index(path.back()) ? step_into(whole, path.back()) : nullptr;
  return entry != nullptr ? *entry : whole;
}

std::vector<Value> every_value(const TunedKey& key, const Declaration& setting, const Value& now, const Draft& draft) {
  constexpr int furthest = 500;
  if (now.is_list())
    throw Error(
        fmt::format("{0}: is a list. Adjust one entry, as in {1}.1, or give lists to try", key.source, key.key));
  if (!setting.range) return Axis::parse({key.key, "all", key.source}, draft).values;
  std::vector<Value> values;
  const auto start = static_cast<int>(now.number);
  for (int value = std::max(setting.range->low, start - furthest);
       value <= std::min(setting.range->high, start + furthest); ++value)
    values.push_back(Value::whole(value));
  return values;
}

}  // namespace

TunedKey TunedKey::of(const Variation& adjustment, const Suite& suite, std::span<const ValidScenario> scenarios) {
  TunedKey key;
  key.key = trimmed(adjustment.key);
  key.source = adjustment.source.empty() ? key.key : adjustment.source;
  const std::vector<std::string> path = Override::of(key.key, {}, key.source).path;
  std::vector<Value> starts;
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    const Declaration* const setting = declaration_of(path, scenarios[i]);
    const bool has_it =
        !is_named_things(path[0]) ||
        scenarios[i].document.follow(std::span(path).first(std::min<std::size_t>(2, path.size()))) != nullptr;
    key.is_in.push_back(setting != nullptr && has_it);
    if (setting == nullptr || !has_it) continue;
    starts.push_back(current_value(path, *setting, scenarios[i]));
    if (starts.size() > 1) continue;
    const Draft& draft = suite.entries[i].draft;
    key.label = KeyLabel(path, scenarios[i]);
    const bool any = adjustment.values.empty() || same_word(adjustment.values, "all");
    for (const Value& value : any ? every_value(key, *setting, starts[0], draft)
                                  : Axis::parse({key.key, adjustment.values, key.source}, draft).values)
      key.values.push_back(as_declared(value, *setting));
  }
  if (starts.empty()) {
    Draft unknown = suite.entries[0].draft;
    unknown.overrides.push_back(Override::of(key.key, Value::whole(1), key.source));
    validate(unknown);  // which knows what may have been meant
    throw Error(key.source + ": is not a key that has a value to change");
  }
  const auto is_start = [&](const Value& value) {
    return value.is_number() ? to_plain(value) == to_plain(starts[0]) : same_word(to_plain(value), to_plain(starts[0]));
  };
  key.differs = !std::ranges::all_of(starts, is_start);
  if (!key.differs) std::erase_if(key.values, is_start);
  if (key.values.empty()) throw Error(key.source + ": has no value to try but the one that it has");
  key.values.insert(key.values.begin(), starts[0]);
  if (!key.is_numeric()) return key;
  std::ranges::stable_sort(key.values, {}, &Value::number);
  key.start = static_cast<int>(std::ranges::find_if(key.values, is_start) - key.values.begin());
  return key;
}

int TunedKey::distance_to(int place) const {
  if (place == start) return 0;
  const bool numbers = values[place].is_number() && values[start].is_number();
  return numbers ? static_cast<int>(std::clamp(std::abs(values[place].number - values[start].number), 1.0, 1e8)) : 1;
}

std::vector<Override> changes_at(std::span<const TunedKey> keys, const Candidate& candidate, std::size_t scenario) {
  std::vector<Override> changes;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (candidate[i] != keys[i].start && keys[i].is_in[scenario]) changes.push_back(keys[i].at(candidate[i]));
  }
  return changes;
}

}  // namespace fusillade::detail
