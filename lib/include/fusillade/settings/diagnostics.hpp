#pragma once

#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "fusillade/settings/keys.hpp"
#include "fusillade/settings/value.hpp"

namespace fusillade::detail {

/// Why the cost of something that is fielded is idle. That ends when points lost are counted.
inline constexpr std::string_view only_a_price = "it only sets a price, in a roster, in balance or in points lost";

/// One thing that is wrong with a scenario.
struct Diagnostic {
  Origin origin;
  std::string path;
  std::string message;

  /// "file:line: red.figures: is 0, but ...".
  std::string text() const { return origin.prefix() + path + ": " + message; }
};

/// What a game finds when it looks at its settings as a whole: faults, keys that cannot matter, and the assumptions
/// that the answer will rest on. A table's Keys only name it here; nothing more may be read from them.
class Diagnostics {
 public:
  /// With no `settings` to mark, only faults are kept.
  Diagnostics(const EngagementInfo& about, std::deque<Declaration>* settings, std::vector<Diagnostic>& faults)
      : about_(about), settings_(settings), faults_(faults) {}

  /// Reports settings that make no sense together. `why` says what is allowed.
  void reject(const Keys& table, std::string_view key, std::string_view why);
  /// False once any fault has been found.
  bool sound() const { return faults_.empty(); }

  /// False if only faults are kept, so that what follows need not be worked out.
  bool takes_remarks() const { return settings_ != nullptr; }
  /// Says that a key, or all that is under it, cannot affect this scenario unless `matters`.
  void idle_unless(bool matters, const Keys& table, std::string_view key, std::string_view because);
  void idle_unless(bool matters, const Keys& table, std::initializer_list<std::string_view> keys,
                   std::string_view because) {
    for (const std::string_view key : keys) idle_unless(matters, table, key, because);
  }

  /// A reading or a gap that no setting can change. Takes `.in` and `.when`.
  Setting<bool> reading(std::string_view name, std::string_view what) { return assume("reading", name, what); }
  Setting<bool> gap(std::string_view name, std::string_view what) { return assume("gap", name, what); }

 private:
  Setting<bool> assume(std::string_view kind, std::string_view name, std::string_view what);

  const EngagementInfo& about_;
  std::deque<Declaration>* settings_;
  std::vector<Diagnostic>& faults_;
};

}  // namespace fusillade::detail
