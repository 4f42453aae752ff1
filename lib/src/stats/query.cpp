#include "stats/query.hpp"

#include <algorithm>
#include <tuple>

namespace fusillade::detail {

bool Predicate::passes(Test test, int value, int threshold) {
  return test == Test::equal      ? value == threshold
         : test == Test::unequal  ? value != threshold
         : test == Test::at_least ? value >= threshold
                                  : value <= threshold;
}

bool Predicate::holds(std::span<const int> game) const {
  if (kind == Kind::comparison) return passes(test, game[row], threshold + (other ? game[*other] : 0));
  const auto is_true = [&](const Predicate& part) { return part.holds(game); };
  return kind == Kind::all   ? std::ranges::all_of(parts, is_true)
         : kind == Kind::any ? std::ranges::any_of(parts, is_true)
                             : !is_true(parts[0]);
}

std::vector<std::size_t> Predicate::rows() const {
  if (kind == Kind::comparison) return {row, other.value_or(row)};
  std::vector<std::size_t> all;
  for (const Predicate& part : parts) std::ranges::copy(part.rows(), std::back_inserter(all));
  return all;
}

bool Predicate::operator==(const Predicate& that) const {
  return std::tie(kind, row, test, threshold, other, parts) ==
         std::tie(that.kind, that.row, that.test, that.threshold, that.other, that.parts);
}

}  // namespace fusillade::detail
