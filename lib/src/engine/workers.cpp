#include "fusillade/engine/workers.hpp"

#include <algorithm>
#include <exception>
#include <mutex>

#if defined(_OPENMP)
#include <omp.h>
#endif

namespace fusillade::detail {
namespace {

#if defined(_OPENMP)
int cores() { return omp_get_num_procs(); }
int this_thread() { return omp_get_thread_num(); }
#else
int cores() { return 1; }
int this_thread() { return 0; }
#endif

}  // namespace

int thread_count(const Options& options) { return options.threads > 0 ? options.threads : cores(); }

void share_out(std::uint64_t items, const Options& options, const std::function<void(std::uint64_t, int)>& work) {
  [[maybe_unused]] const int threads = static_cast<int>(std::clamp<std::uint64_t>(items, 1, thread_count(options)));
  std::atomic<std::uint64_t> next = 0;
  std::atomic<std::uint64_t> end = items;
  std::exception_ptr failure;
  std::mutex failing;
#if defined(_OPENMP)
#pragma omp parallel num_threads(threads) if (threads > 1)
#endif
  for (std::uint64_t item = next++; item < end && !options.stopped(); item = next++) {
    try {
      work(item, this_thread());
      if (options.progress && this_thread() == 0)
        options.progress(static_cast<double>(item + 1) / static_cast<double>(items));
    } catch (...) {
      const std::lock_guard lock(failing);
      if (item < end) {
        end = item;
        failure = std::current_exception();
      }
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace fusillade::detail
