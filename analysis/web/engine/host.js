// An Emscripten library: what host.hpp imports. Module.host has the functions, and each takes and gives a text.
addToLibrary({
  $hostReply: { bytes: null },

  host_call__deps: ["$hostReply", "$UTF8ToString"],
  host_call: (name, text, size) => {
    const given = new TextDecoder("utf-8", { ignoreBOM: true }).decode(HEAPU8.subarray(text, text + size));
    hostReply.bytes = new TextEncoder().encode(Module["host"][UTF8ToString(name)](given) ?? "");
    return hostReply.bytes.length;
  },

  host_take_reply__deps: ["$hostReply"],
  host_take_reply: (into) => HEAPU8.set(hostReply.bytes, into),
});
