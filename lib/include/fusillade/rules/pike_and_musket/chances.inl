// Percentages are rolled high, like every other die: 45% is 56 or more on d100.
inline constexpr int past_d100 = d100.sides + 1;

inline Mask passes(Dice& dice, std::string_view label, const Int& chance, const Mask& when) {
  return dice.roll(label, d100, when) > d100.sides - chance;
}

inline Int how_many_pass(Dice& dice, std::string_view label, const Int& tries, const Int& chance, const Mask& when) {
  return dice.successes(label, d100, tries, past_d100 - chance, when);
}

/// The key of an aside that depends on these numbers. Only the solver reads it, and its numbers are plain.
template <class Number, std::size_t N>
std::span<const int> key_of([[maybe_unused]] const std::array<Number, N>& numbers) {
  if constexpr (std::is_same_v<Number, int>) {
    return numbers;
  } else {
    return {};
  }
}
