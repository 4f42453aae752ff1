#include "platform.hpp"

#include <unistd.h>

namespace fusillade::cli {

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

int process_number() { return getpid(); }

void deliver_interrupt() {}

std::string native_path(const std::string& typed) { return typed; }

}  // namespace fusillade::cli
