#pragma once

#include <string>
#include <vector>

#include "scenario/valid_scenario.hpp"

// Keys and their values in a reader's words: "Blue cover", "Range (inches)", "4+", "yes".
namespace fusillade::detail {

/// The declaration of a key, wherever the key stands: a force's, a type's and a unit's keys are also their side's. An
/// entry of a list of numbers has the list's. Null if there is none.
const Declaration* declaration_of(const std::vector<std::string>& path, const ValidScenario& scenario);

/// With spaces for underscores.
std::string spaced(std::string name);
/// With a capital letter, to start a line.
std::string capitalized(std::string_view text);
/// Without one, unless it starts with a side.
std::string in_a_sentence(std::string label);

class KeyLabel {
 public:
  KeyLabel() = default;
  KeyLabel(const std::vector<std::string>& path, const ValidScenario& scenario);

  /// "Range".
  const std::string& name() const { return name_; }
  /// "Range (inches)", for an axis.
  std::string heading() const;
  /// As it stands along that axis: "18".
  std::string tick(const Value& value) const;
  /// As it stands alone: "18 inches".
  std::string text(const Value& value) const;
  /// What follows a number: "inches", "+", "%" or nothing.
  std::string unit() const { return inches_ ? "inches" : suffix_; }
  bool is_percentage() const { return suffix_ == "%"; }

 private:
  std::string name_;
  std::string suffix_;  ///< of each number
  bool inches_ = false;
};

}  // namespace fusillade::detail
