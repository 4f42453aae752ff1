#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fusillade::detail::script {

/// The states that a game may be in at one step, each as its varying registers, with its chance.
class Games {
 public:
  using Number = std::int16_t;

  explicit Games(std::size_t registers) : stride_(registers + 1) {}

  std::size_t size() const { return chances_.size(); }
  bool empty() const { return chances_.empty(); }
  std::size_t bytes_each() const { return sizeof(Number) * stride_ + sizeof(double); }
  Number* operator[](std::size_t game) { return &values_[game * stride_]; }
  double chance(std::size_t game) const { return chances_[game]; }
  double total() const;

  /// Adds a copy of the registers, or all 0 if they are null.
  Number* add(const Number* registers, double chance);
  void clear();
  /// Moves every game to `other`.
  void give_to(Games& other);
  /// Moves those for which `goes(registers)` holds.
  void give_to(Games& other, const auto& goes) {
    std::size_t kept = 0;
    for (std::size_t game = 0; game < size(); ++game) {
      goes((*this)[game]) ? void(other.add((*this)[game], chances_[game])) : move(game, kept++);
    }
    keep(kept);
  }
  /// Makes one of those that differ in none of the `live` registers.
  void merge(std::span<const int> live);
  /// Whether any have been added since that was done.
  bool may_merge() const { return may_merge_; }

 private:
  void move(std::size_t from, std::size_t to);
  void keep(std::size_t games);

  std::size_t stride_;
  std::vector<Number> values_;
  std::vector<double> chances_;
  std::vector<int> slots_;
  bool may_merge_ = false;
};

}  // namespace fusillade::detail::script
