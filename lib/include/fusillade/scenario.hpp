#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "fusillade/catalogue.hpp"
#include "fusillade/files.hpp"

namespace fusillade {

namespace detail {
struct Access;
struct ChosenMatch;
struct Draft;
struct Suite;
}  // namespace detail

/// A value for a dotted key, such as "red.units.2.count". The value is TOML, or a bare word.
struct Assignment {
  std::string key;
  std::string value;
  std::string source{};  ///< what messages call it; by default KEY=VALUE
};

/// Two forces, a field and a set of rules. It is checked when a question is asked of it, which then throws Error.
class Scenario {
 public:
  /// A file, or "ruleset/engagement" for that engagement with its defaults. The ruleset may be a game file, which alone
  /// means its first engagement. Anything else is a dice question, such as "3d6 + 2 >= 12".
  static Scenario load(const std::string& path, const Catalogue& catalogue = games());
  static Scenario load(const std::string& path, const Catalogue& catalogue, const std::shared_ptr<const Files>& files);
  /// The text of a scenario file. `extends` is relative to the folder in `name`, or else to the current one.
  static Scenario parse(std::string_view text, const std::string& name = "scenario",
                        const Catalogue& catalogue = games());
  static Scenario parse(std::string_view text, const std::string& name, const Catalogue& catalogue,
                        const std::shared_ptr<const Files>& files);

  /// Lays a file over the scenario, key by key. A game file is house rules.
  Scenario& with(const std::string& path);
  /// Sets one key, as an Assignment does. It wins over `with`.
  Scenario& set(std::string_view key, std::string_view value);
  Scenario& assign(const Assignment& assignment);

  /// For the library's own use.
  const detail::Draft& draft() const { return *draft_; }

 private:
  friend struct detail::Access;
  explicit Scenario(detail::Draft draft);

  std::shared_ptr<const detail::Draft> draft_;
  std::shared_ptr<detail::ChosenMatch> chosen_;
};

/// The scenarios that `diff` or `check` is asked about. Of several, a bad one is reported and does not stop the rest.
class Scenarios {
 public:
  /// Each path is what Scenario::load takes, or a folder, which is searched to any depth for .toml files.
  static Scenarios find(const std::vector<std::string>& paths, const Catalogue& catalogue = games(),
                        std::shared_ptr<const Files> files = disk());
  Scenarios(const Scenario& only);  // NOLINT(google-explicit-constructor)

  /// `name` is what results and baselines call it.
  Scenarios& add(const std::string& name, const Scenario& scenario);
  /// Each changes every scenario that is here so far.
  Scenarios& with(const std::string& path);
  Scenarios& assign(const Assignment& assignment);

 private:
  friend struct detail::Access;
  explicit Scenarios(detail::Suite suite);

  std::shared_ptr<const detail::Suite> suite_;
};

}  // namespace fusillade
