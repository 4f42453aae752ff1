#pragma once

#include <stdexcept>

namespace fusillade {

/// Bad input or a job over a limit. The message is for the user, with a line for each fault.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace fusillade
