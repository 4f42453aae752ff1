#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace fusillade::detail::oxford_front {

/// Some of one side's soldiers: a bit for each, in the order that they act.
using Group = std::uint64_t;

/// A number that each of a side's soldiers has, such as his save. Soldiers who share a value share an entry, so a side
/// that is all alike costs nothing to look up.
struct Trait {
  struct Share {
    int value;
    Group who;

    bool operator==(const Share&) const = default;
  };
  int least = 0;
  std::vector<Share> higher{};  ///< lowest first

  Trait() = default;
  /// `value_of` is asked about each of the soldiers, of whom there is at least one.
  Trait(const auto& soldiers, const auto& value_of) : least(value_of(soldiers.front())) {
    for (const auto& soldier : soldiers) least = std::min<int>(least, value_of(soldier));
    for (const auto& soldier : soldiers) {
      const int value = value_of(soldier);
      if (value == least) continue;
      auto share = std::ranges::lower_bound(higher, value, {}, &Share::value);
      if (share == higher.end() || share->value != value) share = higher.insert(share, {value, 0});
      share->who |= soldier.bit;
    }
  }

  bool operator==(const Trait&) const = default;
  int most() const { return higher.empty() ? least : higher.back().value; }
};

}  // namespace fusillade::detail::oxford_front
