#pragma once

#include <optional>
#include <span>
#include <vector>

#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {

/// Puts a draft's layers together into one document: the engagement's stock, the file, named forces, and overrides.
/// What does not depend on further overrides is done once, so a table can ask for each of its cells.
class Assembler {
 public:
  /// Throws Error for a bad override, or an unknown game or engagement.
  explicit Assembler(const Draft& draft);

  /// The document, with `more` after the draft's own overrides.
  Value whole(std::span<const Override> more = {}) const { return finish(document_, more); }
  /// The same, but of [forces] and [types] only those that are named, so that the cost does not grow with the rest.
  Value lean(std::span<const Override> more) const { return finish(lean_, more); }

  std::shared_ptr<const Ruleset> ruleset;
  const Engagement* engagement = nullptr;

 private:
  Value finish(Value document, std::span<const Override> more) const;
  /// Copies one of [forces] or [types] into a document that lacks it.
  void borrow(Value& document, const std::string& heading, const std::string& name) const;
  void add_stock(Value& document) const;
  void add_usual_list(Value& document, const Override& change) const;
  const ValidScenario& defaults() const;

  const Draft& draft_;
  Value document_;
  Value lean_;
  std::vector<const Override*> waiting_;
  mutable std::optional<ValidScenario> defaults_;
};

}  // namespace fusillade::detail
