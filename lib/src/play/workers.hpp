#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

#include "fusillade/options.hpp"

namespace fusillade::detail {

/// Thrown by long work when the options' `stop` is set.
struct Stopped {};

/// How much of a batch is done. Any thread may add to it, but only the one that made it calls `options.progress`.
class Progress {
 public:
  Progress(const Options& options, std::uint64_t total) : options_(options), total_(total) {}
  void add(std::uint64_t amount);

 private:
  const Options& options_;
  std::uint64_t total_;
  std::atomic<std::uint64_t> done_ = 0;
  std::uint64_t told_ = 0;
  std::thread::id caller_ = std::this_thread::get_id();
};

/// The most threads that `parallel_for` will use.
int thread_count(const Options& options);

/// Calls work(item, thread) for each item below `items`, until stopped. If calls throw, the exception of the lowest
/// item is passed on, so that an error is the same on any number of threads. Each item is an equal step of progress,
/// unless the work adds to a `progress` of its own.
void parallel_for(std::uint64_t items, const Options& options, const std::function<void(std::uint64_t, int)>& work,
                  Progress* progress = nullptr);

}  // namespace fusillade::detail
