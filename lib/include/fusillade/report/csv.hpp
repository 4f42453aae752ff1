#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fusillade/settings/value.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

/// Writes RFC 4180 CSV a field at a time. Text that a spreadsheet would run as a formula gets an apostrophe first.
class Csv {
 public:
  Csv& operator<<(std::string_view text);
  Csv& operator<<(double number);
  Csv& operator<<(const Value& value);
  Csv& operator<<(const Estimate& estimate) { return *this << estimate.value << estimate.low << estimate.high; }
  Csv& count(std::uint64_t number);
  void end_row();
  const std::string& text() const { return text_; }

 private:
  Csv& field(std::string_view ready);

  std::string text_;
  bool started_ = false;
};

}  // namespace fusillade::detail
