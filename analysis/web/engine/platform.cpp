// The command line's platform, under Node.

#include "platform.hpp"

#include <csignal>

#include "host.hpp"

namespace fusillade::cli {

bool errors_go_to_a_terminal() { return web::ask_host("errorsGoToATerminal") == "true"; }

int process_number() { return std::stoi(web::ask_host("processNumber")); }

void deliver_interrupt() {
  if (web::ask_host("takeInterrupt") == "true") static_cast<void>(std::raise(SIGINT));
}

std::string native_path(const std::string& typed) { return web::ask_host("posixPath", typed); }

}  // namespace fusillade::cli
