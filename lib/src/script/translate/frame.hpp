#pragma once

#include <boost/dynamic_bitset.hpp>
#include <map>
#include <string>
#include <vector>

#include "script/translate/typed.hpp"

namespace fusillade::detail::script {

/// The name under which a function keeps what it returns.
inline const std::string result_name = "return";

/// What a function's text says of its variables.
struct Outline {
  struct Name {
    int number;
    int assignments = 0;  ///< in its text; a parameter starts with one
    bool of_a_loop = false;
    int reads = 0;  ///< in its text
  };

  std::map<std::string, Name> names{};
  bool returns_early = false;

  explicit Outline(const Node& function);
};

/// Which variables are sure to have values at some point of a function.
struct Flow {
  boost::dynamic_bitset<> assigned{};
  bool reachable = false;

  /// Another way to reach the same point.
  void merge(const Flow& other);
};

struct Variable {
  Typed value{};  ///< its registers if it is assigned more than once, and otherwise what it was given
  Place first{};  ///< where that was
  std::string why_unset{};
  bool spoilt = false;  ///< a statement that sets it has a mistake
};

struct Loop {
  int break_label = 0;
  int continue_label = 0;
  Flow at_break{};
  Flow at_continue{};
};

/// One call of a function, while it is being written out in its caller.
struct Frame {
  const Function* function = nullptr;  ///< none for a constant
  const Outline* outline = nullptr;
  std::vector<Variable> variables{};
  std::vector<std::pair<std::string, Typed>> bound{};  ///< by the loops that are open, the innermost last
  Flow flow{};
  std::vector<Loop> loops{};
  int return_label = -1;
  Flow at_return{};

  /// Null if the function never sets it.
  const Outline::Name* find(const std::string& name) const;
  /// Gives a reason to each variable that has a value in `some` and none in `flow`.
  void explain(const Flow& some, const std::string& why);
};

}  // namespace fusillade::detail::script
