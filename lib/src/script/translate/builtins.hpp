#pragma once

#include "script/translate/translator.hpp"

namespace fusillade::detail::script {

/// A call of a built-in function.
struct BuiltinCall {
  Translator& translator;
  const Node& node;
  bool of_dice;  ///< it stands where a die is wanted
  Code& code = translator.code;

  /// See `arguments_of`.
  std::vector<const Node*> arguments(std::string_view signature) const;
  /// Its arguments, where it takes any number of them.
  std::span<const Node> all() const { return std::span(node.parts).subspan(1); }
  /// Adds an instruction that a fault would lay at this call.
  Reg make(Op op, Regs in, int detail = 0) const;
};

using Builtins = std::map<std::string, Typed (*)(const BuiltinCall&), std::less<>>;

bool is_builtin(std::string_view name);
std::vector<std::string> builtin_names();
Typed call_builtin(Translator& translator, const Node& call, bool of_dice);

}  // namespace fusillade::detail::script
