#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <iostream>
#include <utility>

#include "fusillade/error.hpp"
#include "fusillade/strings.hpp"
#include "platform.hpp"

namespace fusillade::cli {
namespace {

std::atomic<bool> interrupt_seen = false;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

extern "C" void note_interrupt(int /*signal*/) { interrupt_seen = true; }

extern "C" void exit_interrupted(int /*signal*/) { _exit(130); }

std::string time_left(double seconds) {
  if (seconds < 90) return fmt::format("{:.0f} s", seconds);
  return seconds < 5400 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Console::Console(std::string program, bool speaks)
    : program_(std::move(program)), speaks_(speaks), terminal_(errors_go_to_a_terminal()) {}

Console::~Console() { clear_bar(); }

void Console::result(std::string_view text) {
  clear_bar();
  if (speaks_ && !(std::cout << text << std::flush)) throw Error("cannot write to standard output");
}

void Console::tell(std::string_view kind, std::string_view message) {
  clear_bar();
  if (!speaks_) return;
  for (const std::string& line : strings::split(message, '\n'))
    std::cerr << fmt::format("{}: {}: {}\n", program_, kind, strings::printable(line));
}

void Console::progress(double share) {
  using namespace std::chrono_literals;
  deliver_interrupt();
  if (!speaks_ || share <= 0) return;
  const Clock::time_point now = Clock::now();
  if (share < share_ || share_ >= 1) {
    ++stage_;
    first_share_ = share;
    // The pace is measured from here, since the time until now also went on reading files and choosing plans.
    stage_started_ = now;
  }
  share_ = share;
  if (now < next_report_ || share == first_share_) return;
  const double left =
      std::chrono::duration<double>(now - stage_started_).count() * (1 - share) / (share - first_share_);
  if (terminal_) {
    next_report_ = now + 100ms;
    std::string bar;
    for (int place = 0; place < 30; ++place) bar += place < static_cast<int>(share * 30) ? "█" : "░";
    std::cerr << fmt::format("\r{} {:3.0f}%  {} left  (Ctrl-C stops)\033[K", bar, 100 * share, time_left(left));
    bar_showing_ = true;
  } else if (now - started_ > 30s || (left > 30 && now - stage_started_ > 2s)) {
    // A log gets nothing from a short job, and fewer lines as a long one goes on.
    next_report_ = now + std::clamp<Clock::duration>(now - started_, 10s, 10min);
    tell("note",
         fmt::format("{} is {:.0f}% done, with about {} left", stage_ > 1 ? "this stage of the work" : "the work",
                     std::floor(100 * share), time_left(left)));
  }
}

void Console::clear_bar() {
  if (std::exchange(bar_showing_, false)) std::cerr << "\r\033[K";
}

const std::atomic<bool>& catch_interrupts() {
  static_cast<void>(std::signal(SIGINT, note_interrupt));
  return interrupt_seen;
}

void exit_on_interrupt() {
  if (!interrupt_seen) static_cast<void>(std::signal(SIGINT, exit_interrupted));  // one Ctrl-C can arrive twice
}

}  // namespace fusillade::cli
