// libFuzzer's entry. An input is a baseline if it starts with "{", a sheet if with ",", a dice question if with "?",
// and a game file if it has "def " anywhere. Otherwise it is a scenario, in which lines that start with "--set " or
// "--vary " are taken as options. Any outcome but success or an Error is a finding.

#include <cstdint>
#include <stdexcept>

#include "balance/problem.hpp"
#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "questions/baseline.hpp"
#include "questions/grid.hpp"
#include "report/conditions_text.hpp"
#include "scenario/sheet.hpp"

using namespace fusillade;
using namespace fusillade::detail;

void play_script(const std::string& input);

namespace {

/// A file that an input names is no part of it.
struct NoFiles final : Files {
  Kind kind(const std::string& /*path*/) const override { return Kind::folder; }
};

void read_scenario(const std::string& input) {
  std::string file;
  std::vector<std::string> options;
  for (const std::string& line : split(input, '\n')) {
    if (line.starts_with("--")) {
      options.push_back(line);
    } else {
      file += line + '\n';
    }
  }
  Draft draft{games(), std::make_shared<NoFiles>(), "fuzz", parse_document(options.empty() ? input : file, "fuzz")};
  std::vector<Axis> axes;
  for (const std::string& option : options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos || equals < 7) continue;
    const std::string value = option.substr(equals + 1);
    if (option.starts_with("--set ")) draft.overrides.push_back(Override::of({option.substr(6, equals - 6), value}));
    if (!option.starts_with("--vary ") || axes.size() == 2) continue;
    Axis& axis = axes.emplace_back(Axis::parse({option.substr(7, equals - 7), value}, draft));
    axis.values.resize(std::min<std::size_t>(axis.values.size(), 2));
  }
  const Grid grid = plan_grid(draft, axes);
  grid.first.resolved();
  force_lines(grid.first);
  if (!axes.empty()) conditions(grid.conditions, grid.first);
  if (grid.first.document.find("balance") != nullptr) read_problem(draft);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  try {
    if (input.starts_with('{')) {
      // What is read is written again whenever more is recorded into it, and must then open.
      const std::string text = baseline_text(parse_baseline(input, "fuzz"));
      try {
        parse_baseline(text, "fuzz");
      } catch (const Error& error) {
        throw std::logic_error(error.what());
      }
    } else if (input.starts_with(',')) {
      Draft draft = Draft::load("oxford-front/skirmish", games(), disk());
      draft.document.put("types", read_sheet(input, "fuzz").types);
      validate(draft);
    } else if (input.starts_with('?') || input.find("def ") != std::string::npos) {
      play_script(input);
    } else {
      read_scenario(input);
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
