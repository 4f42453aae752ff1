#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace fusillade::detail {

/// Thrown when a chain outgrows its SolverLimit, or is stopped.
struct TooLarge {};

/// What a solver may use. Work is counted, never timed, so every machine gives up at the same point.
struct SolverLimit {
  std::int64_t work;  ///< a unit is roughly a nanosecond
  std::int64_t bytes;
  const std::atomic<bool>* stop = nullptr;
  /// The parts of `work` and `bytes` that are kept from a chain while it looks endless and is far from its end.
  std::int64_t reserve_work = 0;
  std::int64_t reserve_bytes = 0;
  bool looks_endless = false;
  bool far_from_end = true;
  bool running = false;        ///< a chain is being solved, so any other is one of its asides
  bool dates_endings = false;  ///< the chain fills `Endings::dated`

  void spend(std::size_t some_work, std::size_t some_bytes = 0) {
    work -= static_cast<std::int64_t>(some_work);
    bytes -= static_cast<std::int64_t>(some_bytes);
    const bool hopeless = looks_endless && far_from_end && (work < reserve_work || bytes < reserve_bytes);
    if (hopeless || work < 0 || bytes < 0 || (stop != nullptr && stop->load(std::memory_order_relaxed)))
      throw TooLarge{};
  }
};

/// Every way that a game can end.
struct Endings {
  /// The chance of one of the `values` in one turn.
  struct Dated {
    int turn;
    int ending;
    double chance;
  };

  std::vector<std::vector<int>> values;  ///< the outcome, and then the measures
  std::vector<double> chances;
  std::vector<double> by_turn;  ///< the chance of ending in each turn
  std::vector<Dated> dated{};
  int cut_off = 0;  ///< the turn after which the games still going were too unlikely to follow, if there was one
  bool unexplored = false;  ///< games that were not followed were still reaching new states
};

/// A Markov chain that is discovered as it is carried forward. Each step of a turn has its own states and its own
/// sparse matrix, which are kept from turn to turn. So every turn must make the same calls in the same order.
class Chain {
 public:
  /// Is given a state, and calls `go_on` or `end` for each way that the step can go from it.
  using Expand = std::function<void(const int* state)>;

  Chain(std::span<const int> start, std::size_t measures, SolverLimit& limit);
  ~Chain();
  Chain(const Chain&) = delete;
  Chain& operator=(const Chain&) = delete;

  /// `give_up` ends the games that outlast `turns`.
  Endings run(int turns, const std::function<void()>& turn, const Expand& give_up);

  void step(const Expand& expand);
  void repeat(int most, const std::function<bool(const int* state)>& condition, const std::function<void()>& body);

  void go_on(const int* state, double chance);
  void end(const int* ending, double chance);
  /// For a step that rests on another chain, which was `unexplored`.
  void note_unexplored();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace fusillade::detail
