#pragma once

#include <deque>
#include <functional>
#include <span>
#include <utility>

#include "script/translate/frame.hpp"
#include "script/translate/words.hpp"

namespace fusillade::detail::script {

/// What one attempt at a translation learns for the next: a variable that starts as a flag, a pool or a short list, and
/// is later given a number or a longer list, must have that shape from the start.
using Shapes = std::map<std::pair<const Function*, std::string>, Typed>;

/// What a translation has met.
struct Uses {
  std::set<const Key*> keys{};
  std::set<const Function*> functions{};
  bool costs = false;
  bool toss = false;
};

/// Gives a variable another value until the end of the scope.
template <class T>
class Meanwhile {
 public:
  Meanwhile(T& variable, std::type_identity_t<T> value)
      : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
  Meanwhile(const Meanwhile&) = delete;
  Meanwhile& operator=(const Meanwhile&) = delete;
  ~Meanwhile() { variable_ = std::move(before_); }

 private:
  T& variable_;
  T before_;
};

/// Checks the types of a function's statements, and adds their code. Every call is written out in place. A member that
/// is given a node throws Mistake for what is wrong in it, but `run` reports that and goes on.
class Translator {
 public:
  /// What is being translated, where that limits what it may do.
  enum class Purpose { playing, saying, constant, legality };

  Translator(const Declarations& declared, const std::vector<std::string>& outcomes, int most_units,
             Shapes& known_shapes, Mistakes& found);

  const Declarations& game;
  Code code;
  Words words;
  Uses uses;
  Mistakes& mistakes;
  Purpose purpose = Purpose::playing;
  std::string label;      ///< of the dice that are thrown next
  bool unthrown = false;  ///< the next expression stands where a die is wanted
  bool may_toss = false;
  bool learnt_shapes = false;  ///< and so its code must be thrown away
  /// Takes the place of `return` in the outermost function.
  std::function<void(const Node& statement)> on_return;

  // translator.cpp
  Frame& frame() { return frames_.back(); }
  bool is_outermost() const { return frames_.size() == 1; }
  /// What follows comes from this node.
  void at(const Node& node) { code.site.place = node.kind == Node::call ? node.start() : node.place; }
  /// The code that `work` adds, which is kept aside.
  Instructions captured(const std::function<void()>& work);
  void append(Instructions instructions);
  /// Throws unless this may throw dice or change state.
  void allow(const Node& node, std::string_view action) const;
  /// Ends the game with a fault unless the flag holds.
  void check(Reg flag, const std::string& complaint);
  Typed word(const std::string& text);
  /// Guards against functions that nest or multiply without end.
  [[nodiscard]] Meanwhile<int> deeper(const Node& node);

  // expressions.cpp
  /// It may give nothing.
  Typed evaluate(const Node& node);
  Typed value(const Node& node);
  Reg number(const Node& node) { return as_number(value(node), node); }
  Reg as_number(const Typed& value, const Node& node);
  Reg condition(const Node& node) { return as_condition(value(node), node); }
  Reg as_condition(const Typed& value, const Node& node);
  Reg arithmetic(const Node& sign, Reg a, Reg b);
  /// `left and right` or `left or right`, where the second is worked out only if it must be.
  Reg short_circuit(Reg left, bool both, const std::function<Reg()>& right);
  /// Throws unless the value is of that kind.
  void expect(const Typed& value, Typed::Kind kind, const Node& node, std::string_view advice = "") const;

  // comparisons.cpp
  Reg compare(const Node& comparison, std::size_t sign, const Typed& left);

  // choices.cpp
  Typed choose(const Node& choice, bool of_dice);
  /// The entry that `index` names, where `first` names the first and any that is past an end takes that end.
  Typed pick(Reg index, int first, std::vector<Typed> entries, const Node& node);
  Typed look_up(const Typed& table, const Node& index);

  // variables.cpp
  Typed read(const Node& name, bool of_dice);
  void assign(const Node& target, const Typed& value, const Node& from);
  void set_variable(const std::string& name, Place place, Typed value, const Node& from);
  /// Makes the variables that a statement sets raise no further complaints.
  void spoil(const Node& statement);

  // keys.cpp
  /// With `at_start`, the value that the scenario gave.
  Typed read_key(const Typed& owner, const Node& key, bool at_start);
  Typed read_key(const Key& key, Reg index, bool at_start);
  void set_key(const Typed& owner, const Node& key, const Typed& value, const Node& from);
  /// The place of a side's first unit, and how many it has.
  std::pair<Reg, Reg> units_of(Reg side);

  // statements.cpp
  void run(const Node& statement);
  /// Adds the body of a loop. Gives the flows at its `break`, and at the end of a pass.
  Loop run_pass(const Node& body, int break_label);

  // loops.cpp
  using Pass = std::function<void(int break_label)>;
  /// Adds a loop, in which `names` have the values of each pass.
  void for_each(const Node& names, const Node& over, const Pass& pass);
  /// The same for a generator or a list, with what it gives and the node that gave it.
  void for_each_value(const Node& values, const std::function<void(const Typed&, const Node&, int break_label)>& use);

  // calls.cpp
  Typed call(const Node& node, bool of_dice);
  /// Calls `body` with a frame for the function, which the place `from` calls.
  void enter(const Function* function, const std::string& name, const Node& from, const std::function<void()>& body);
  Typed run_function(const Function& function, const Node& call, std::vector<Typed> arguments);

 private:
  struct Found {
    const Key* key;
    int column;  ///< its first, or a built-in one if there is no key
    Reg index;
  };
  void require_a_unit(const Typed& owner, const Node& key);
  Found find_key(const Typed& owner, const Node& key);
  int column_of(Record record, int offset, Range range);
  int word_set_of(const Key& key);

  Shapes& shapes_;
  std::deque<Frame> frames_;
  std::map<const Function*, Outline> outlines_;
  std::vector<std::string> constants_in_use_;
  std::map<std::pair<Record, int>, int> columns_;
  std::map<const Key*, int> word_sets_;
  int depth_ = 0;
  int steps_ = 0;
};

}  // namespace fusillade::detail::script
