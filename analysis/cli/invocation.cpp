#include "invocation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>
#include <cmath>
#include <iostream>

#include "fusillade/error.hpp"

namespace fusillade::cli {
namespace {

std::optional<std::uint64_t> count_in(std::string_view typed) {
  // Commas must come in threes: 1,5 may be somebody's one and a half.
  const std::vector<std::string> groups = split(trimmed(typed), typed.find('_') == std::string::npos ? ',' : '_');
  std::string text = groups[0];
  for (const std::string& group : std::span(groups).subspan(1)) {
    if (group.size() != 3 || groups[0].empty()) return std::nullopt;
    text += group;
  }
  std::uint64_t whole = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (fault == std::errc() && end == text.data() + text.size()) return whole;

  boost::to_lower(text);
  const std::size_t suffix = text.empty() ? std::string::npos : std::string_view("kmgbt").find(text.back());
  if (suffix != std::string::npos)
    text = fmt::format("{}e{}", text.substr(0, text.size() - 1), std::array{3, 6, 9, 9, 12}[suffix]);
  const bool thousands = text.size() > 4 && text[text.size() - 4] == '.' && text.find('e') == std::string::npos;
  const double number = number_in(text).value_or(-1);
  if (thousands || number < 0 || number > 9e15 || number != std::floor(number)) return std::nullopt;
  return static_cast<std::uint64_t>(number);
}

template <class Changed>
Changed with_changes(Changed changed, const Invocation& call) {
  for (const std::string& path : call.arguments.all("--with")) changed.with(path);
  for (const Assignment& assignment : call.assignments("--set")) changed.assign(assignment);
  return changed;
}

}  // namespace

Invocation::Invocation(Arguments typed, const Catalogue& known, Console& to, ProcessGroup* processes)
    : arguments(std::move(typed)), catalogue(known), console(to) {
  if (const auto method = word("--method")) options.method = static_cast<Method>(*method);
  options.trials = count("--trials", 1, most_trials);
  options.precision = share("--precision");
  options.seed = count("--seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(1);
  options.threads = static_cast<int>(count("--threads", 1, 1024).value_or(0));
  options.simd = boost::to_lower_copy(arguments.one("--simd").value_or("auto"));
  options.processes = processes;
  if (options.method == Method::exact && (options.trials || options.precision)) {
    console.tell("warning", "an exact answer plays no games, so --trials and --precision have no effect");
  }

  style.show = arguments.all("--show");
  style.title = arguments.one("--title");
  style.subtitle = arguments.one("--subtitle");
  style.decimals = static_cast<int>(count("--decimals", 0, 6).value_or(1));
  if (const auto kind = word("--chart")) style.chart = static_cast<ChartKind>(*kind);
  style.x_label = arguments.one("--x-label");
  style.y_label = arguments.one("--y-label");
  style.sort = arguments.one("--sort").has_value();
  for (const std::string& text : arguments.all("--rename")) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw Error(fmt::format("--rename {}: must be OLD=NEW, as in 'none=In the open'", text));
    style.renames.emplace_back(text.substr(0, equals), text.substr(equals + 1));
  }
  read_size();
}

void Invocation::read_size() {
  const auto text = arguments.one("--size");
  if (!text) return;
  const std::vector<std::string> parts = split(boost::to_lower_copy(*text), 'x');
  for (std::size_t side = 0; side < parts.size(); ++side) {
    const double pixels = number_in(parts[side]).value_or(0);
    if (side > 1 || pixels < 200 || pixels > 8000 || pixels != std::floor(pixels))
      throw Error(fmt::format("--size {}: must be WIDTH or WIDTHxHEIGHT, each from 200 to 8000 pixels", *text));
    (side == 0 ? style.width : style.height) = static_cast<int>(pixels);
  }
}

Scenario Invocation::standard_input() const {
  constexpr std::size_t enough = 2 << 20;  // to be refused as too large
  ProcessGroup* const group = options.processes;
  std::string bytes;
  // mpirun gives it only to the first process.
  for (char byte = 0; (group == nullptr || group->rank() == 0) && bytes.size() < enough && std::cin.get(byte);)
    bytes += byte;
  if (group != nullptr) {
    const std::vector<std::uint64_t> shared = group->gather({bytes.begin(), bytes.end()});
    bytes.assign(shared.begin(), shared.end());
  }
  files->note_read("/dev/stdin");
  return Scenario::parse(bytes, "standard input", catalogue, files);
}

Scenario Invocation::scenario(const std::string& operand) const {
  return with_changes(operand == "-" ? standard_input() : Scenario::load(operand, catalogue, files), *this);
}

Scenario Invocation::house_rules(const std::string& ruleset) const {
  return with_changes(Scenario::parse(fmt::format("ruleset = '{}'", ruleset), ruleset, catalogue, files), *this);
}

Scenarios Invocation::scenarios(std::vector<std::string> paths) const {
  const bool piped = std::erase(paths, "-") > 0;
  Scenarios found = Scenarios::find(paths, catalogue, files);
  if (piped) found.add("-", standard_input());
  return with_changes(std::move(found), *this);
}

std::vector<Assignment> Invocation::assignments(std::string_view option) const {
  std::vector<Assignment> all;
  for (const std::string& text : arguments.all(option)) {
    const std::string source = fmt::format("{} {}", option, text);
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw Error(fmt::format("{}: must be {}, as in field.range={}", source, option_named(option).value,
                              option == "--vary" ? "6,12,18" : "18"));
    all.push_back({text.substr(0, equals), text.substr(equals + 1), source});
  }
  return all;
}

std::vector<Variation> Invocation::variations() const {
  std::vector<Variation> all;
  for (const auto& [key, values, source] : assignments("--vary")) all.push_back({key, values, source});
  return all;
}

std::optional<std::uint64_t> Invocation::count(std::string_view option, std::uint64_t least, std::uint64_t most) const {
  const auto text = arguments.one(option);
  if (!text) return std::nullopt;
  const auto number = count_in(*text);
  if (number && *number >= least && *number <= most) return number;
  throw Error(fmt::format("{} {}: must be a whole number from {} to {}", option, *text, least, most));
}

std::optional<double> Invocation::share(std::string_view option) const {
  const auto text = arguments.one(option);
  if (!text) return std::nullopt;
  const auto number = share_in(*text);
  if (number && *number >= 0 && *number < 1) return number;
  throw Error(fmt::format("{} {}: must be a share below 1 with a decimal point, or a percentage, such as 0.001 or 0.1%",
                          option, *text));
}

std::optional<std::size_t> Invocation::word(std::string_view option) const {
  const auto text = arguments.one(option);
  if (!text) return std::nullopt;
  const std::vector<std::string> words = split(option_named(option).choices, ' ');
  const auto found = std::ranges::find_if(words, [&](const std::string& right) { return same_word(right, *text); });
  if (found != words.end()) return found - words.begin();
  throw Error(fmt::format("{} {}: must be {}.{}", option, *text, listed(words), suggestion(*text, words)));
}

void Invocation::warn(const std::vector<std::string>& warnings) const {
  for (const std::string& warning : warnings) console.tell("warning", warning);
}

}  // namespace fusillade::cli
