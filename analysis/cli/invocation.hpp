#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "console.hpp"
#include "fusillade/options.hpp"
#include "fusillade/render.hpp"
#include "fusillade/scenario.hpp"
#include "fusillade/table.hpp"
#include "guard.hpp"

namespace fusillade::cli {

/// One run of a command: its arguments, turned into what the library takes.
class Invocation {
 public:
  Invocation(Arguments typed, const Catalogue& known, Console& to, ProcessGroup* processes);

  /// An operand, with --with and --set laid over it.
  Scenario scenario(const std::string& operand) const;
  /// No scenario, but a game's rules, with the same changes.
  Scenario house_rules(const std::string& ruleset) const;
  Scenarios scenarios(std::vector<std::string> paths) const;

  /// Each KEY=VALUE after an option such as --set.
  std::vector<Assignment> assignments(std::string_view option) const;
  std::vector<Variation> variations() const;
  /// A whole number such as 1e9, 10M or 1,000,000.
  std::optional<std::uint64_t> count(std::string_view option, std::uint64_t least, std::uint64_t most) const;
  /// A share such as 0.01 or 1%.
  std::optional<double> share(std::string_view option) const;
  /// The index of the option's value among its choices.
  std::optional<std::size_t> word(std::string_view option) const;

  void warn(const std::vector<std::string>& warnings) const;

  Arguments arguments;
  const Catalogue& catalogue;
  Console& console;
  std::shared_ptr<Guard> files = std::make_shared<Guard>();
  Options options;
  Style style;

 private:
  Scenario standard_input() const;
  void read_size();
};

}  // namespace fusillade::cli
