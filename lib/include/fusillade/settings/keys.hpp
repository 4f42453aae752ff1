#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fusillade/settings/about.hpp"
#include "fusillade/settings/words.hpp"

namespace fusillade {

namespace detail {
struct Scope;
struct Declaration;

/// What can be said of a declared setting, whatever its type.
class Remarks {
 public:
  /// With no declaration, nothing is noted.
  Remarks(const EngagementInfo& about, Declaration* declaration) : about_(&about), declaration_(declaration) {}
  void mark(bool gap, std::string_view why) const;
  void only_in(std::span<const std::string_view> engagements) const;
  void idle(std::string_view why) const;

 private:
  const EngagementInfo* about_;
  Declaration* declaration_;
};
}  // namespace detail

/// Both ends are allowed.
struct Range {
  int low;
  int high;
};

/// A setting's value, on its way into the member that keeps it.
template <class T>
class Setting {
 public:
  Setting(T value, detail::Remarks remarks) : value_(std::move(value)), remarks_(remarks) {}
  operator T() const { return value_; }  // NOLINT(google-explicit-constructor)

  /// The author's text can be read in several ways, and the default is the one that we take.
  const Setting& reading(std::string_view why) const { return remarks_.mark(false, why), *this; }
  /// The author is silent, and the default is ours.
  const Setting& gap(std::string_view why) const { return remarks_.mark(true, why), *this; }
  /// The only engagements that it can affect.
  const Setting& in(std::initializer_list<std::string_view> engagements) const {
    return remarks_.only_in(engagements), *this;
  }
  /// It can affect this scenario only if `matters`; `otherwise` finishes "it has no effect here, because ...".
  const Setting& when(bool matters, std::string_view otherwise) const {
    if (!matters) remarks_.idle(otherwise);
    return *this;
  }

 private:
  template <class>
  friend class Setting;
  friend class Keys;
  T value_;
  detail::Remarks remarks_;
};

/// One table of a scenario while it is being read. Asking for a setting declares it, so parsing, checking, --set,
/// --vary, `rules`, `new` and the reference pages all follow from one line. A bad value is reported later, with all the
/// others, and meanwhile gives the default. Keys must not be used once reading is over.
class Keys {
 public:
  using Names = std::vector<std::string_view>;
  /// A further sentence for the message about a word that is not one of those allowed.
  using Advice = std::function<std::string(const std::string& word)>;

  explicit Keys(const detail::Scope& scope) : scope_(&scope) {}

  Setting<int> number(std::string_view key, int usual, Range range, std::string_view help) const;
  /// A score needed on a die. Also takes "4+".
  Setting<int> roll(std::string_view key, int usual, Range range, std::string_view help) const;
  /// Also takes "40%".
  Setting<int> percent(std::string_view key, int usual, Range range, std::string_view help) const;
  /// Also takes "yes", "no" and "none".
  Setting<bool> flag(std::string_view key, bool usual, std::string_view help) const;
  Setting<std::string> text(std::string_view key, std::string_view usual, std::string_view help) const;

  /// One of `words`, which are in the order of the enumeration.
  template <class Enum>
  Setting<Enum> word(std::string_view key, Enum usual, const Names& words, std::string_view help,
                     const Advice& advice = {}) const {
    const Setting<int> index = choice(key, static_cast<int>(usual), words, help, advice);
    return {static_cast<Enum>(index.value_), index.remarks_};
  }

  using Numbers = std::vector<int>;
  Setting<Numbers> numbers(std::string_view key, const Numbers& usual, Range each, Range length,
                           std::string_view help) const;
  Setting<Numbers> rolls(std::string_view key, const Numbers& usual, Range each, Range length,
                         std::string_view help) const;
  /// Indexes into `words`, in the order given. Empty by default.
  Setting<Numbers> words(std::string_view key, const Names& words, std::string_view help) const;
  Setting<Numbers> words(std::string_view key, const Numbers& usual, const Names& words, std::string_view help,
                         const Advice& advice = {}) const;
  /// Empty by default.
  Setting<std::vector<std::string>> texts(std::string_view key, std::string_view help) const;

  Keys table(std::string_view key) const;
  /// A list of tables, as in [[field.areas]].
  std::vector<Keys> tables(std::string_view key, int most) const;
  /// The keys that the scenario gives in this table, where it may choose them, as in [rules.items.NAME].
  std::vector<std::string> names() const;
  /// Stands for such a table in `rules` and `new`, which show the keys that are asked of it. `what` is in capitals, as
  /// in "RANK". There is none while a user's scenario is read.
  std::optional<Keys> sample(std::string_view what) const;

  /// A side's units, each `Unit{keys}` and as many times as its `count`. Never empty, and never more than the
  /// engagement takes. The side's own keys are its units' defaults.
  template <class Unit>
  std::vector<Unit> units() const {
    return units([](const Keys& keys) { return Unit{keys}; });
  }
  /// The same, each `read(keys)`.
  template <class Read, class Unit = std::invoke_result_t<Read, Keys>>
  std::vector<Unit> units(const Read& read) const {
    static_cast<void>(read(unit_defaults()));
    std::vector<Unit> all;
    for (const auto& [keys, count] : listed_units()) {
      const Unit unit = read(keys);
      for (int copy = 0; copy < count; ++copy) all.push_back(unit);
    }
    return all;
  }
  template <class Unit>
  Unit unit() const {
    return units<Unit>().front();
  }

  /// A side's or a unit's `name`, or else its type's, or else `usual`. Every side and unit has that key already.
  std::string name(std::string_view usual) const;
  /// What a unit costs, if it takes one of the scenario's [types] and that has a cost.
  std::optional<int> cost() const;
  /// The scenario's `turns`, for an engagement that uses it but does not itself last turns.
  int turns() const;
  bool playing(std::initializer_list<std::string_view> engagements) const;
  bool given(std::string_view key) const;
  /// Whether this is a unit that is played, and that neither it nor its type gives the key.
  bool inherits(std::string_view key) const;
  /// False once any fault has been found, after which nothing will be played.
  bool sound() const;

  /// Reports settings that make no sense together. `why` says what is allowed.
  void reject(std::string_view key, std::string_view why) const;
  /// A further sentence for the message about a key of this table that nothing asks for.
  void advise(std::string advice) const;
  /// Says that the key, or all that was declared under it so far, cannot affect this scenario.
  void idle(std::string_view key, std::string_view because) const;

  /// A reading or a gap that no setting can change. Takes `.in` and `.when`.
  Setting<bool> reading(std::string_view name, std::string_view what) const;
  Setting<bool> gap(std::string_view name, std::string_view what) const;

  const detail::Scope& scope() const { return *scope_; }

 private:
  Setting<int> choice(std::string_view key, int usual, const Names& words, std::string_view help,
                      const Advice& advice) const;
  Keys unit_defaults() const;
  std::vector<std::pair<Keys, int>> listed_units() const;

  const detail::Scope* scope_;
};

}  // namespace fusillade
