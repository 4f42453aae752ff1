// The baseline file: JSON with one figure to a line, in a fixed order, so that version control shows just what moved.

#include "questions/baseline.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "fusillade/error.hpp"
#include "fusillade/lanes/simd.hpp"
#include "fusillade/settings/parse.hpp"

namespace fusillade::detail {
namespace {

using Json = nlohmann::json;

constexpr int baseline_format = 1;

/// The byte that a text starts by escaping, as in \xE9. Only a backslash and what is not ASCII are ever escaped.
std::optional<char> escaped_byte(std::string_view text) {
  unsigned byte = 0;
  if (text.size() >= 4) std::from_chars(text.data() + 2, text.data() + 4, byte, 16);
  const bool escape = (byte >= 0x80 || byte == '\\') && text.starts_with(fmt::format("\\x{:02X}", byte));
  return escape ? std::optional(static_cast<char>(byte)) : std::nullopt;
}

/// A file's name may be any bytes, but JSON holds only UTF-8.
std::string json_string(std::string_view name) {
  std::string text;
  while (!name.empty()) {
    const char* end = name.data();
    const bool plain =
        boost::locale::utf::is_valid_codepoint(boost::locale::utf::utf_traits<char>::decode(end, end + name.size())) &&
        !escaped_byte(name);
    text += plain ? std::string(name.data(), end) : fmt::format("\\x{:02X}", static_cast<unsigned char>(name[0]));
    name.remove_prefix(plain ? end - name.data() : 1);
  }
  return Json(text).dump();
}

std::string unescaped(std::string_view text) {
  std::string name;
  while (!text.empty()) {
    const std::optional<char> byte = escaped_byte(text);
    name += byte.value_or(text[0]);
    text.remove_prefix(byte ? 4 : 1);
  }
  return name;
}

std::string figure_text(const Summary::Figure& figure) {
  const Sample sample = figure.sample.value_or(Sample{});
  std::string text = fmt::format(R"({}: {{ "mean": {:.12g})", json_string(figure.statistic.name), sample.mean);
  if (sample.games > 0)
    text += fmt::format(R"(, "sd": {:.6g}, "least": {}, "most": {})", std::sqrt(sample.variance), sample.least,
                        sample.most);
  if (figure.at_least) {
    const auto negligible = std::ranges::find_if(*figure.at_least, [](double chance) { return chance < 1e-12; });
    text += fmt::format(R"(, "at_least": [{:.11g}])", fmt::join(figure.at_least->begin(), negligible, ", "));
  }
  if (figure.lowest < 0) text += fmt::format(R"(, "lowest": {})", figure.lowest);
  return text + " }";
}

std::string entry_text(const Baseline::Entry& entry) {
  const Summary& summary = entry.summary;
  std::vector<std::string> lines{
      R"("engagement": )" + json_string(entry.engagement),
      summary.games == 0 ? R"("method": "exact")"
                         : fmt::format(R"("method": "simulate", "trials": {}, "seed": {})", summary.games, entry.seed)};
  for (std::size_t side = 0; side < summary.forces.size(); ++side) {
    const Summary::Force& force = summary.forces[side];
    lines.push_back(fmt::format(R"("{}": {{ "cost": {}, "legal": {} }})", side_keys[side],
                                force.cost ? std::to_string(*force.cost) : "null", force.legal));
  }
  std::vector<std::string> figures = mapped(summary.figures, figure_text);
  std::ranges::sort(figures);  // as they are read, so that an entry that is kept is written as it was
  return fmt::format("{{\n      {},\n      \"figures\": {{\n        {}\n      }}\n    }}",
                     fmt::join(lines, ",\n      "), fmt::join(figures, ",\n        "));
}

const Json& member(const Json& object, const char* key, bool (Json::*is_right)() const noexcept,
                   std::string_view what) {
  if (!object.is_object() || !object.contains(key) || !(object[key].*is_right)())
    throw Error(fmt::format("\"{}\" is missing, or is not {}", key, what));
  return object[key];
}

double amount(const Json& object, const char* key, double least = 0) {
  const double number = member(object, key, &Json::is_number, "a number");
  if (number < least || number > 1e6) throw Error(fmt::format("\"{}\" is {}, which no game can give", key, number));
  return number;
}

Summary::Figure figure_of(const std::string& name, const Json& json, std::uint64_t games) {
  const int lowest =
      json.contains("lowest") ? std::min(0, static_cast<int>(amount(json, "lowest", -wide_limit - 1))) : 0;
  const double least = lowest < 0 ? -1e6 : 0;
  const double mean = amount(json, "mean", least);
  Sample sample{.mean = mean, .least = mean, .most = mean};
  if (games > 0) {
    const double deviation = amount(json, "sd");
    sample = {mean, deviation * deviation, amount(json, "least", least), amount(json, "most", least), games};
    if (sample.least >= sample.most) throw Error("\"least\" is not below \"most\"");
  }
  if (!json.contains("at_least")) return {{.name = name}, sample};
  const std::vector<double> chances = member(json, "at_least", &Json::is_array, "a list");
  if (!std::ranges::is_sorted(chances, std::greater<>()) ||
      (!chances.empty() && (chances[0] > 1 || chances.back() < 0)))
    throw Error("\"at_least\" is not a list of falling chances");
  return {{.name = name}, sample, chances, lowest};
}

Summary::Force force_of(const Json& json) {
  Summary::Force force{.legal = member(json, "legal", &Json::is_boolean, "true or false")};
  if (json.contains("cost") && json["cost"].is_null()) return force;
  const double cost = member(json, "cost", &Json::is_number_integer, "a whole number");
  if (std::abs(cost) > std::numeric_limits<int>::max()) throw Error("\"cost\" is too large");
  force.cost = static_cast<int>(cost);
  return force;
}

Baseline::Entry entry_of(const Json& json) {
  Baseline::Entry entry{member(json, "engagement", &Json::is_string, "text")};
  Summary& summary = entry.summary;
  if (member(json, "method", &Json::is_string, "text") != "exact") {
    summary.games = member(json, "trials", &Json::is_number_unsigned, "a whole number");
    entry.seed = member(json, "seed", &Json::is_number_unsigned, "a whole number");
    if (summary.games < 1 || summary.games > most_trials) throw Error("\"trials\" is from 1 to 1e12");
  }
  if (json.contains("red") || json.contains("blue")) {
    for (const char* const side : {"red", "blue"})
      summary.forces.push_back(force_of(member(json, side, &Json::is_object, "an object")));
  }
  for (const auto& figure : member(json, "figures", &Json::is_object, "an object").items())
    summary.figures.push_back(figure_of(unescaped(figure.key()), figure.value(), summary.games));
  if (summary.figures.empty()) throw Error("it has no figures");
  return entry;
}

}  // namespace

std::string baseline_text(const Baseline& baseline) {
  std::vector<std::string> entries;
  for (const auto& [name, entry] : baseline.scenarios) entries.push_back(json_string(name) + ": " + entry_text(entry));
  const std::string text =
      fmt::format("{{\n  \"format\": {},\n{}  \"scenarios\": {{\n    {}\n  }}\n}}\n", baseline_format,
                  baseline.folder ? fmt::format("  \"folder\": {},\n", json_string(*baseline.folder)) : "",
                  fmt::join(entries, ",\n    "));
  if (text.size() > largest_baseline) {
    throw Error(fmt::format("{}: would be larger than the limit of {} MiB. Record fewer scenarios in each baseline.",
                            baseline.path, largest_baseline >> 20));
  }
  return text;
}

Baseline parse_baseline(std::string_view bytes, const std::string& source) {
  const std::string text = decoded(bytes, source);
  std::string where;
  try {
    const Json json = Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
      if (depth > 8) throw Error("it nests too deeply");
      return true;
    });
    const Json& format = member(json, "format", &Json::is_number_unsigned, "a whole number");
    if (format != baseline_format)
      throw Error(fmt::format("it has format {}, and this version reads format {}", format.dump(), baseline_format));
    Baseline baseline{source};
    if (json.contains("folder"))
      baseline.folder = unescaped(member(json, "folder", &Json::is_string, "text").get<std::string>());
    for (const auto& scenario : member(json, "scenarios", &Json::is_object, "an object").items()) {
      where = fmt::format("under {}, ", scenario.key());
      baseline.scenarios[unescaped(scenario.key())] = entry_of(scenario.value());
    }
    return baseline;
  } catch (const Error& error) {
    where += error.what();
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    where = what.substr(what.find("] ") + 2, 200);
  }
  throw Error(fmt::format(
      "{}: is not a baseline that can be used: {}. Record a new one in another file, or remove this one first.", source,
      where));
}

}  // namespace fusillade::detail
