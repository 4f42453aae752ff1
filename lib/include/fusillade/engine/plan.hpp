#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace fusillade {

/// A choice of tactics that one side makes before the game. An answer words it as the name and then the option, as in
/// "cavalry charge", and leaves out an option that is "". The first option is played unless another does better. With
/// no options, there is nothing to decide.
struct Decision {
  std::string name{};
  std::vector<std::string> options{};
};

/// The option that a side takes for each of its decisions.
using Plan = std::array<std::uint8_t, 12>;

namespace detail {

/// Options for the first few decisions that are worth trying together, since one alone might gain nothing.
using Course = std::vector<std::uint8_t>;

/// The plans that a game offers one side.
struct Offer {
  std::vector<Decision> decisions{};
  std::vector<Course> courses{};
  bool may_attack = true;  ///< false if the scenario keeps it from advancing

  bool has_choice() const;
  /// The plan with the course's options, for those of its decisions that the side has.
  Plan on_course(Plan plan, const Course& course) const;
};

enum class Attacker { either, red, blue };

}  // namespace detail
}  // namespace fusillade
