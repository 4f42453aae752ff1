#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "fusillade/dice/die.hpp"
#include "fusillade/dice/story.hpp"
#include "fusillade/lanes/plain.hpp"

namespace fusillade {
class Faces;
}

/// The words of a rule when its dice are given. This class defines what each kind of throw means; docs/rules-api.md
/// describes them. A throw whose `when` is false uses no dice and gives 0.
namespace fusillade::detail::scalar {

using namespace plain;
using Int = int;
using Mask = bool;
using Roll = int;

constexpr int face(Roll roll) { return roll; }

struct Saved {
  int unsaved = 0;
  int hit_count = 0;
  int hits() const { return hit_count; }
};

class Dice {
 public:
  explicit Dice(Faces& faces, Story* story = nullptr) : faces_(faces), story_(story) {}

  Roll roll(std::string_view label, Die die, bool when);
  int successes(std::string_view label, Die die, int count, int need, bool when);
  Saved hit_and_save(std::string_view label, Die die, int count, int hit_on, int save_on, bool when);
  int total(std::string_view label, Die die, int count, int less, bool when);
  bool roll_off(std::string_view label, Die die, bool when);

  template <std::size_t Keep>
  std::array<int, Keep> highest(std::string_view label, Die die, int count, bool when) {
    std::array<int, Keep> kept{};
    if (!cast(die.sides, when ? count : 0)) return kept;
    tell(label, die.sides);
    std::ranges::sort(thrown_, std::greater<>());
    std::copy_n(thrown_.begin(), std::min(Keep, thrown_.size()), kept.begin());
    return kept;
  }

  template <std::size_t Symbols>
  std::array<int, Symbols> symbols(std::string_view label, const SymbolDie<Symbols>& die, int count, bool when) {
    std::array<int, Symbols> shown{};
    if (!cast(die.sides(), when ? count : 0)) return shown;
    for (const int side : thrown_) ++shown[kind_at(die.faces, side)];
    if (story_ != nullptr) tell_symbols(label, die.faces, die.names);
    return shown;
  }

  template <class Names>
  int draw(std::string_view label, std::span<int> deck, const Names& names, bool when) {
    const int cards = std::accumulate(deck.begin(), deck.end(), 0);
    if (!when || cards == 0) return 0;
    cast(cards, 1);
    const std::size_t kind = kind_at(deck, thrown_[0]);
    --deck[kind];
    if (story_ != nullptr) tell_as(label, cards, formatted("{}", names[kind]));
    return static_cast<int>(kind);
  }

  /// Lanes take `cards` on trust, so it is checked here.
  template <class Names>
  int deal(std::string_view label, std::span<int> deck, int cards, const Names& names, bool when) {
    if (when && cards != std::accumulate(deck.begin(), deck.end(), 0))
      throw std::logic_error("a rule dealt from a deck that does not have the number of cards given");
    return draw(label, deck, names, when);
  }

  template <class... Args>
  [[gnu::always_inline]] void say(bool when, std::string_view text, const Args&... args) {
    if (telling(when)) add(Event::Kind::action, formatted(text, spoken(args)...));
  }

  template <class... Args>
  void heading(bool when, std::string_view text, const Args&... args) {
    if (telling(when)) add(Event::Kind::heading, formatted(text, spoken(args)...));
  }

  void begin_turn(int turn);

  // For a game that is read at run time, which words its own throws.
  /// Null if nobody listens.
  Story* story() const { return story_; }
  std::span<const int> faces_of(Die die, int count) { return cast(die.sides, count), thrown_; }

 private:
  /// Asks about the story first, since a processor cannot predict `when`.
  [[gnu::always_inline]] bool telling(bool when) const { return __builtin_expect(story_ != nullptr, 0) && when; }

  /// Out of line, or a rule that is flattened would take in all of a header-only {fmt} at every call.
  template <class... Args>
  [[gnu::noinline]] static std::string formatted(std::string_view text, const Args&... args) {
    return fmt::format(fmt::runtime(text), args...);
  }

  template <class T>
  static const T& spoken(const T& value) {
    return value;
  }
  template <class Names, class Index>
  static auto spoken(const Named<Names, Index>& named) {
    return named.names[static_cast<std::size_t>(named.index)];
  }

  /// The kind at `place`, from 1, among so many of each kind. It has no branch, since the place is random.
  static std::size_t kind_at(std::span<const int> counts, int place) {
    std::size_t kind = 0;
    int passed = 0;
#pragma GCC unroll 8
    for (const int count : counts.first(counts.size() - 1)) {
      passed += count;
      kind += one_if(passed < place);
    }
    return kind;
  }

  bool cast(int sides, int count);
  void tell(std::string_view label, int sides, std::string_view comes_to = {});
  void tell_symbols(std::string_view label, std::span<const int> faces, std::span<const std::string_view> names);
  void tell_as(std::string_view label, int sides, const std::string& shows);
  void add(Event::Kind kind, std::string text);

  Faces& faces_;
  Story* story_;
  std::vector<int> thrown_;
};

}  // namespace fusillade::detail::scalar
