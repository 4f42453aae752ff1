#include "answers.hpp"

#include <chrono>

#include "fusillade/fusillade.hpp"
#include "host.hpp"

namespace fusillade {

NLOHMANN_JSON_SERIALIZE_ENUM(Method,
                             {{Method::automatic, "auto"}, {Method::exact, "exact"}, {Method::simulate, "simulate"}})
NLOHMANN_JSON_SERIALIZE_ENUM(ChartKind, {{ChartKind::bars, "bars"},
                                         {ChartKind::exactly, "exactly"},
                                         {ChartKind::at_least, "at-least"},
                                         {ChartKind::at_most, "at-most"},
                                         {ChartKind::lines, "lines"},
                                         {ChartKind::heatmap, "heatmap"}})

namespace web {
namespace {

using Texts = std::vector<std::string>;

/// A member that is missing or empty was not given.
template <class T>
std::optional<T> given(const Json& object, const char* name) {
  const auto found = object.find(name);
  if (found == object.end() || (found->is_string() && found->get<std::string>().empty())) return std::nullopt;
  return found->get<T>();
}

/// Variations or Assignments.
template <class Keyed>
std::vector<Keyed> keyed(const Json& question, const char* name) {
  std::vector<Keyed> all;
  for (const Json& each : question.value(name, Json::array())) all.push_back({each.at("key"), each.at("value")});
  return all;
}

Options options_of(const Json& question) {
  Options options{given<Method>(question, "method"), given<std::uint64_t>(question, "trials")};
  options.seed = given<std::uint64_t>(question, "seed").value_or(options.seed);
  options.progress = [next = std::chrono::steady_clock::now()](double share) mutable {
    const auto now = std::chrono::steady_clock::now();
    if (now < next) return;
    next = now + std::chrono::milliseconds(100);
    ask_host("progress", Json(share).dump());
  };
  return options;
}

Result prices(const Scenario& scenario, const Json& question, const Options& options) {
  using Depth = BalanceOptions::Depth;
  const BalanceOptions how{question.value("search", false) ? Depth::proof_and_search : Depth::prices,
                           question.value("assumptions", false)};
  const auto variations = keyed<Variation>(question, "vary");
  if (variations.empty()) return balance(scenario, how, options);
  return balance_table(scenario, variations, how, options);
}

}  // namespace

Result answer(const Json& setup, const Json& question) {
  const std::string kind = question.at("kind");
  const Scenario scenario = scenario_in(setup);
  const Options options = options_of(question);
  const Texts show = question.value("show", Texts());
  if (kind == "odds" || kind == "table" || kind == "dice")
    return table(scenario, keyed<Variation>(question, "vary"), {given<std::string>(question, "given"), show}, options);
  if (kind == "tweak") {
    const Tweaks tweaks{question.value("tweakFiles", Texts()), keyed<Assignment>(question, "tweaks")};
    return diff(scenario, tweaks, {.events = show}, options);
  }
  if (kind == "sensitivity") {
    const auto of = show.empty() ? std::nullopt : std::optional(show[0]);
    return sensitivity(scenario, {of, given<double>(question, "step")}, options);
  }
  if (kind == "tune")
    return tune(scenario, {keyed<Variation>(question, "adjust"), question.value("targets", Texts())}, options);
  if (kind == "prices") return prices(scenario, question, options);
  if (kind == "replay") return transcript(scenario, given<std::uint64_t>(question, "trial").value_or(1), options);
  throw Error("there is no question called " + kind);
}

Style style_of(const Json& question, const Json& look) {
  Style style{question.value("show", Texts()), given<ChartKind>(look, "chart"), given<std::string>(look, "title"),
              given<std::string>(look, "subtitle")};
  style.decimals = look.value("decimals", style.decimals);
  style.width = look.value("width", 0);
  style.height = look.value("height", 0);
  style.x_label = given<std::string>(look, "xLabel");
  style.y_label = given<std::string>(look, "yLabel");
  for (const Assignment& name : keyed<Assignment>(look, "renames")) style.renames.emplace_back(name.key, name.value);
  style.sort = look.value("sort", false);
  return style;
}

}  // namespace web
}  // namespace fusillade
