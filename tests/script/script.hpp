#pragma once

#include <map>

#include "support.hpp"

namespace script_test {

using namespace fusillade;
using support::contains;

/// Files that are only in memory.
struct Texts final : Files {
  std::map<std::string, std::string> texts;

  Kind kind(const std::string& path) const override { return texts.contains(path) ? Kind::file : Kind::missing; }
  std::string read(const std::string& path, std::size_t /*most*/) const override { return texts.at(path); }
  std::vector<std::string> list(const std::string& /*folder*/) const override { return {}; }
};

/// The first engagement of game.fus, which has this text, with KEY=VALUE changes.
inline Scenario game_of(const std::string& text, const std::vector<std::string>& changes = {},
                        std::map<std::string, std::string> others = {}) {
  const auto files = std::make_shared<Texts>();
  files->texts = std::move(others);
  files->texts["game.fus"] = text;
  Scenario made = Scenario::load("game.fus", games(), files);
  for (const auto& change : changes) made.set(change.substr(0, change.find('=')), change.substr(change.find('=') + 1));
  return made;
}

/// A game whose engagement has these lines, from line 3 on, and then the declarations.
inline std::string with_rules(const std::string& lines, const std::string& declarations = "",
                              const std::string& arguments = "") {
  std::string text = "@engagement(" + arguments + ")\ndef play():\n    ";
  for (const char letter : lines) text += letter == '\n' ? "\n    " : std::string(1, letter);
  return text + "\n" + declarations;
}

inline std::string mistake_in(const std::string& text) { return support::refusal(game_of(text)); }

/// Checks that the message has the place, as "line:column", and the advice.
inline void check_mistake(const std::string& text, const std::string& place, const std::string& advice) {
  const std::string message = mistake_in(text);
  INFO(text, "\n", message);
  CHECK(contains(message, "game.fus:" + place + ": "));
  CHECK(contains(message, advice));
}

}  // namespace script_test
