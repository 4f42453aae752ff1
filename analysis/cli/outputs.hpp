#pragma once

#include <utility>
#include <vector>

#include "invocation.hpp"
#include "out_file.hpp"

namespace fusillade::cli {

/// Where a result goes: standard output in --format, each -o by its ending, and any other files that are added.
class Outputs {
 public:
  explicit Outputs(Invocation& call) : call_(call) {}

  /// Throws Error for a path that cannot be written, or that holds something else.
  void add(const std::string& path, Format format);
  /// Returns whether there was a file of that format.
  bool drop(Format format);

  /// The options for long work. Before any game is played they refuse a bad output, and from then on Ctrl-C stops the
  /// work instead of the program.
  const Options& options();
  /// An interrupted run prints what it has, and replaces no file.
  void write(const Result& result, bool print = true);

 private:
  void start(const Result& result);

  Invocation& call_;
  Format format_ = static_cast<Format>(call_.word("--format").value_or(0));
  std::vector<std::pair<OutFile, Format>> files_;
  bool started_ = false;
};

}  // namespace fusillade::cli
