#include "script/translate/sayings.hpp"

#include <fmt/format.h>

#include "script/syntax/parser.hpp"

namespace fusillade::detail::script {
namespace {

void add_value(Translator& translator, const Node& node, Saying& saying, Regs& values) {
  const Typed value = translator.value(node);
  const bool as_it_is = value.kind >= Typed::number && value.kind <= Typed::side;
  values.push_back(as_it_is ? value.reg : translator.as_number(value, node));
  saying.kinds.push_back(as_it_is ? static_cast<Saying::Kind>(value.kind - Typed::number) : Saying::number);
  saying.texts.emplace_back();
}

void add_line(Translator& translator, const Node& line) {
  if (line.kind != Node::string)
    throw Mistake{line.start(),
                  R"(Write the line here in quotes, with any values in braces: `"{u} has {u.models} left."`)"};
  const std::string& text = line.text;
  Saying saying{{""}, {}};
  Regs values;
  Place from = line.place;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool doubled = (text[at] == '{' || text[at] == '}') && text[at + 1] == text[at];
    if (text[at] != '{' || doubled) {
      saying.texts.back() += text[at];
      at += doubled ? 1 : 0;
      continue;
    }
    const std::size_t end = text.find('}', at);
    const std::size_t found =
        end != std::string::npos ? from.source->text.find(text.substr(at, end + 1 - at), from.offset) : end;
    if (found == std::string::npos)
      throw Mistake{line.place.after(at),
                    "This `{` needs its `}`, with no backslash between. Write `{{` for the brace itself."};
    from.offset = static_cast<int>(found + end - at);
    add_value(translator, parse_expression({from.source, static_cast<int>(found + 1)}, from), saying, values);
    at = end;
  }
  Code& code = translator.code;
  code.tables.sayings.push_back(std::move(saying));
  translator.at(line);
  code.add(Op::say, {}, values, static_cast<int>(code.tables.sayings.size()) - 1);
}

}  // namespace

Typed say(const BuiltinCall& call) {
  Translator& translator = call.translator;
  const Node& line = *call.arguments("text")[0];
  const bool heard = translator.purpose == Translator::Purpose::playing;
  const Meanwhile saying(translator.purpose, heard ? Translator::Purpose::saying : translator.purpose);
  call.code.add(heard ? Op::telling : Op::when, {}, heard ? Regs{} : Regs{call.code.constant(0)});
  add_line(translator, line);
  call.code.add(Op::end);
  return {};
}

Typed require(const BuiltinCall& call) {
  Translator& translator = call.translator;
  if (translator.purpose != Translator::Purpose::legality)
    throw Mistake{call.node.start(), "`require` belongs in `def legal(army):`."};
  const std::vector<const Node*> given = call.arguments("flag why");
  call.code.add(Op::when, {}, {call.code.negated(translator.condition(*given[0]))});
  add_line(translator, *given[1]);
  call.code.add(Op::end);
  return {};
}

}  // namespace fusillade::detail::script
