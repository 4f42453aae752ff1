#pragma once

#include <string>
#include <string_view>

// What JavaScript gives, through host.js.
extern "C" {
/// Calls the host's function of that name with a text, and returns the size of its reply.
int host_call(const char* name, const char* text, int size);
void host_take_reply(char* into);
}

namespace fusillade::web {

/// The functions are those of `PageHost` and `CommandHost` in ../src/host.ts.
inline std::string ask_host(const char* name, std::string_view text = "") {
  std::string reply(host_call(name, text.data(), static_cast<int>(text.size())), 0);
  host_take_reply(reply.data());
  return reply;
}

}  // namespace fusillade::web
