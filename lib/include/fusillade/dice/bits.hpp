#pragma once

#include <array>
#include <cstdint>

#include "fusillade/dice/seed.hpp"
#include "fusillade/lanes/lanes.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// Eight of Blackman and Vigna's xoshiro256++ generators side by side, giving 64 bytes at a time.
class RandomBits {
 public:
  explicit RandomBits(const GeneratorState& state) : state_(state) {}

  FUSILLADE_INLINE Words next() {
    if (used_ == batch) [[unlikely]] {
      refill();
    }
    return same_bits<Words>(Longs::load(buffer_.data() + generators * used_++));
  }

 private:
  static constexpr std::size_t generators = 8;
  static constexpr std::size_t batch = 64;
  using Longs = Block<std::uint64_t, generators>;

  // In batches, so that the generators' state stays in registers that the rule is not competing for.
  [[gnu::noinline]] void refill() {
    Longs a = Longs::load(&state_[0 * generators]);
    Longs b = Longs::load(&state_[1 * generators]);
    Longs c = Longs::load(&state_[2 * generators]);
    Longs d = Longs::load(&state_[3 * generators]);
    for (std::size_t i = 0; i < batch; ++i) {
      (rotate_left<23>(a + d) + a).store(&buffer_[i * generators]);
      const Longs shifted = b << 17;
      c = c ^ a;
      d = d ^ b;
      b = b ^ c;
      a = a ^ d;
      c = c ^ shifted;
      d = rotate_left<45>(d);
    }
    a.store(&state_[0 * generators]);
    b.store(&state_[1 * generators]);
    c.store(&state_[2 * generators]);
    d.store(&state_[3 * generators]);
    used_ = 0;
  }

  alignas(64) std::array<std::uint64_t, batch * generators> buffer_;
  GeneratorState state_;
  std::size_t used_ = batch;
};

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
