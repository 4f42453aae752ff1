#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <string_view>

namespace fusillade::cli {

/// Standard output and standard error. Of several processes only the first speaks.
class Console {
 public:
  Console(std::string program, bool speaks);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  /// Throws Error if the result cannot be written.
  void result(std::string_view text);
  /// Each line of the message goes to standard error, after the program's name and `kind`.
  void tell(std::string_view kind, std::string_view message);
  /// Says how long the current stage of a long job will take: by a bar on a terminal, and otherwise by a line now and
  /// then.
  void progress(double share);

  bool speaks() const { return speaks_; }
  const std::string& program() const { return program_; }

 private:
  using Clock = std::chrono::steady_clock;
  void clear_bar();

  std::string program_;
  bool speaks_;
  bool terminal_;
  bool bar_showing_ = false;
  double share_ = 1;  ///< so that the first news begins a stage
  double first_share_ = 0;
  int stage_ = 0;
  Clock::time_point started_ = Clock::now();
  Clock::time_point stage_started_ = started_;
  Clock::time_point next_report_ = started_ + std::chrono::milliseconds(500);
};

/// From now on Ctrl-C sets the flag instead of ending the program.
const std::atomic<bool>& catch_interrupts();
/// From now on it ends the program again, which may be waiting for a pipe to be read.
void exit_on_interrupt();

}  // namespace fusillade::cli
