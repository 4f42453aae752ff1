#include "script/run/exact_throws.hpp"

#include <algorithm>
#include <numeric>

#include "fusillade/dice/die.hpp"

namespace fusillade::detail::script {

const Falls& ExactThrows::of(const Step& step, const std::vector<int>& in) {
  const auto [known, fresh] = known_[&step].try_emplace(in);
  Falls& falls = known->second;
  if (!fresh) return falls;
  const std::size_t count = step.op < Op::chance ? std::max(in[0], 0) : 0;
  if (count > 0 && in[0] > most_dice_of(step, in[1])) throw too_many_dice(step, in[0]);
  if (step.op == Op::draw && std::ranges::max(in) == 0) throw Fault{Fault::empty_deck, &step};
  limit_.spend(300 + (step.op == Op::total ? count * count * in[1] * in[1] / 2 : 10 * count), 200 + 4 * in.size());
  std::vector<int> out(step.operands->out.size());
  do {
    std::ranges::fill(out, 0);
    if (count > 0 || step.op >= Op::chance) fall(step, in, out);
    limit_.spend(30 + 12 * out.size() + in.size(), 2 * (sizeof(double) + 2 * out.size()));
    falls.results.insert(falls.results.end(), out.begin(), out.end());
    falls.chances.push_back(tree_.chance());
  } while (tree_.next());
  return falls;
}

void ExactThrows::fall(const Step& step, const std::vector<int>& in, std::vector<int>& out) {
  const Throw& how = program_.tables.throws[step.detail];
  const auto ways = [&](std::size_t need) { return ways_to_reach(Die{in[1]}, in[need]); };
  switch (step.op) {
    case Op::roll:
      out[0] = tree_.uniform(1, in[1]);
      break;
    case Op::total:
      out[0] = tree_.total(in[0], in[1], 0);
      break;
    case Op::successes:
      out[0] = tree_.binomial(in[0], ways(2), in[1], in[0]);
      break;
    case Op::in_series:
      out[0] = tree_.binomial(in[0], ways(2) * (how.gives_failures ? in[1] - ways(3) : ways(3)), in[1] * in[1], in[0]);
      break;
    case Op::ordered:
      ordered(how, in[0], in[1], out);
      break;
    case Op::faces:
      counted(how, FacesOperands(how, *step.operands), in, out);
      break;
    case Op::chance:
      out[0] = tree_.either(in[0], 100) ? 1 : 0;
      break;
    default:
      std::ranges::copy(in, out.begin() + 1);
      out[0] = tree_.weighted(in);
      --out[1 + out[0]];
  }
}

/// From the best face on: of the dice that showed none of those before, each shows this one with a chance of 1 in the
/// faces that are left.
void ExactThrows::ordered(const Throw& how, int count, int sides, std::vector<int>& out) {
  const int wanted = std::min(count, static_cast<int>(out.size()));
  int kept = 0;
  for (int left = sides; kept < wanted; --left) {
    const int showing = tree_.binomial(count - kept, 1, left, wanted - kept);
    std::fill_n(out.begin() + kept, showing, how.keeps_lowest ? sides + 1 - left : left);
    kept += showing;
  }
  limit_.spend(8 * sides);
  std::ranges::sort(out, std::greater());
}

/// Faces that the rules cannot tell apart all count as the first of them, and a reroll only changes the weights.
void ExactThrows::counted(const Throw& how, const FacesOperands& at, const std::vector<int>& in,
                          std::vector<int>& out) {
  const int sides = in[1];
  const auto weight = [&](std::size_t face) {
    return !how.faces.empty() ? in[at.weights + face] : face < std::size_t(sides) ? 1 : 0;
  };
  const auto is_again = [&](std::size_t face) { return how.rerolls && in[at.again + face] != 0; };
  const auto value = [&](std::size_t face) { return how.faces.empty() ? static_cast<int>(face) + 1 : how.faces[face]; };
  int again = 0;
  for (std::size_t face = 0; face < at.faces; ++face) again += is_again(face) ? weight(face) : 0;
  int dice = in[0];
  int ways_left = sides * sides;
  for (std::size_t first = 0, face = 0; face < at.faces && dice > 0; first = face) {
    int ways = 0;
    const auto parts_them = [&](int cut) { return cut > value(first) && cut <= value(face); };
    do {
      ways += weight(face) * (again + (is_again(face) ? 0 : sides));
    } while (++face < at.faces && how.lumped &&
             std::none_of(in.begin() + static_cast<std::ptrdiff_t>(at.cuts), in.end(), parts_them));
    dice -= out[first] = tree_.binomial(dice, ways, ways_left, dice);
    ways_left -= ways;
  }
}

}  // namespace fusillade::detail::script
