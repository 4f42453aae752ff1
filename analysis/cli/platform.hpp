#pragma once

#include <string>

// What differs when the program runs under Node. See analysis/web/engine/platform.cpp.
namespace fusillade::cli {

bool errors_go_to_a_terminal();

int process_number();

/// Raises a Ctrl-C that could not break in on the work.
void deliver_interrupt();

/// A path as it was typed, in the form that std::filesystem takes.
std::string native_path(const std::string& typed);

}  // namespace fusillade::cli
