#include <fmt/format.h>

#include "fusillade/settings/words.hpp"
#include "script/translate/translator.hpp"

namespace fusillade::detail::script {
namespace {

std::string label_for(const Node& target, const std::string& usual) {
  return target.kind == Node::name || target.kind == Node::key ? target.text : usual;
}

/// A variable that nothing reads is harmless, unless something else was meant.
void check_is_read(Translator& translator, const Node& target, const Node& from) {
  const Frame& frame = translator.frame();
  const std::string& name = target.text;
  if (target.kind != Node::name || frame.find(name)->reads > 0 || from.is(Node::key, name)) return;
  std::vector<std::string> others;
  for (const auto& [other, facts] : frame.outline->names) {
    if (facts.reads > 0 && frame.flow.assigned[facts.number] && !other.starts_with(name + "_") &&
        !name.starts_with(other + "_"))
      others.push_back(other);
  }
  std::string advice = name.size() > 3 ? suggestion(name, others) : "";
  if (translator.game.constants.contains(name))
    advice = fmt::format(" No rule can change the constant of that name. Declare it as `field.{}`.", name);
  if (const auto key = std::ranges::find(translator.game.keys, name, &Key::name); key != translator.game.keys.end())
    advice = fmt::format(" To change the key, say whose, as in `{}.{}`.", key->holder(), name);
  if (!advice.empty()) throw Mistake{target.place, fmt::format("Nothing reads the variable `{}`.{}", name, advice)};
}

void assignment(Translator& translator, const Node& statement) {
  const Node& from = statement.parts.back();
  const Meanwhile labelled(translator.label, label_for(statement.parts[0], translator.label));
  const Typed value = translator.value(from);
  check_is_read(translator, statement.parts[0], from);
  for (const Node& target : std::span(statement.parts).first(statement.parts.size() - 1))
    translator.assign(target, value, from);
}

void update(Translator& translator, const Node& statement) {
  const Node& target = statement.parts[0];
  const Meanwhile labelled(translator.label, label_for(target, translator.label));
  const Typed owner = target.kind == Node::key ? translator.value(target.parts[0]) : Typed{};
  const Typed now = target.kind == Node::key ? translator.read_key(owner, target, false) : translator.value(target);
  const Reg before = translator.as_number(now, target);
  const Typed after{Typed::number, translator.arithmetic(statement, before, translator.number(statement.parts[1]))};
  target.kind == Node::key ? translator.set_key(owner, target, after, statement)
                           : translator.assign(target, after, statement);
}

void leave(Frame& frame, Flow& destination) {
  destination.merge(frame.flow);
  frame.flow.reachable = false;
}

void jump(Translator& translator, const Node& statement) {
  Frame& frame = translator.frame();
  Code& code = translator.code;
  if (statement.text == "pass") return;
  if (statement.text == "return") {
    if (translator.is_outermost() && translator.on_return) {
      translator.on_return(statement);
    } else if (!statement.parts.empty()) {
      const Typed result = translator.evaluate(statement.parts[0]);
      if (result.kind != Typed::nothing)
        translator.set_variable(result_name, statement.place, result, statement.parts[0]);
    }
    if (frame.outline->returns_early) code.add(Op::exit, {}, {}, frame.return_label);
    return leave(frame, frame.at_return);
  }
  if (frame.loops.empty()) {
    throw Mistake{statement.place,
                  fmt::format("This `{}` is in no loop of its own function. Use `return`.", statement.text)};
  }
  Loop& loop = frame.loops.back();
  code.add(Op::exit, {}, {}, statement.text == "break" ? loop.break_label : loop.continue_label);
  leave(frame, statement.text == "break" ? loop.at_break : loop.at_continue);
}

/// A long chain of `elif` nests no deeper, since each block that is taken leaves them all.
void branch(Translator& translator, const Node& statement) {
  Frame& frame = translator.frame();
  Code& code = translator.code;
  const std::vector<Node>& parts = statement.parts;
  const bool chained = parts.size() > 3;
  const int label = code.fresh_label();
  if (chained) code.add(Op::block, {}, {}, label);
  const Flow before = frame.flow;
  Flow after;
  Flow some = before;
  const auto run = [&](const Node& block) {
    translator.run(block);
    after.merge(frame.flow);
    some.assigned |= frame.flow.assigned;
    frame.flow = before;
  };
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    code.add(Op::when, {}, {translator.condition(parts[i])});
    run(parts[i + 1]);
    if (chained) code.add(Op::exit, {}, {}, label);
    if (chained || parts.size() == 3) code.add(chained ? Op::end : Op::otherwise);
  }
  parts.size() % 2 == 1 ? run(parts.back()) : after.merge(before);
  code.add(Op::end);
  frame.flow = after.reachable ? after : Flow{before.assigned};
  if (some.assigned == frame.flow.assigned) return;
  frame.explain(some, fmt::format(parts.size() == 2 ? fmt::runtime("when the `if` on line {} is false")
                                                    : fmt::runtime("in some branches of the `if` on line {}"),
                                  statement.place.line()));
}

/// What a loop sets is not sure to be set, since it may make no pass.
void after_loop(Frame& frame, const Flow& before, const Loop& loop, const Node& statement) {
  frame.flow = before;
  if (loop.at_continue.reachable && loop.at_continue.assigned != before.assigned)
    frame.explain(loop.at_continue, fmt::format("if the loop on line {} makes no pass", statement.place.line()));
}

void while_loop(Translator& translator, const Node& statement) {
  Frame& frame = translator.frame();
  Code& code = translator.code;
  const Flow before = frame.flow;
  const Meanwhile once_only(translator.may_toss, false);
  const bool endless = statement.parts[0].is(Node::truth, "True");
  if (endless && !statement.has_jump("break") && !statement.has_jump("return"))
    throw Mistake{statement.place, "This loop never ends. Give it a `break` or a `return`."};
  code.loop([&](Reg /*passes*/, int label) {
    const Reg goes_on = translator.condition(statement.parts[0]);
    code.add(Op::exit, {}, {code.negated(goes_on)}, label);
    const Loop loop = translator.run_pass(statement.parts[1], label);
    after_loop(frame, before, loop, statement);
    if (endless && loop.at_break.reachable) frame.flow = loop.at_break;
    if (endless && !loop.at_break.reachable && statement.has_jump("return")) frame.flow.reachable = false;
  });
}

void for_loop(Translator& translator, const Node& statement) {
  Frame& frame = translator.frame();
  const Flow before = frame.flow;
  translator.for_each(statement.parts[0], statement.parts[1], [&](int label) {
    // A name that the function also assigns is an ordinary variable.
    for (auto each = frame.bound.end() - std::ssize(statement.parts[0].parts); each != frame.bound.end(); ++each) {
      if (frame.find(each->first)->assignments == 0) continue;
      translator.set_variable(std::exchange(each->first, ""), statement.place, each->second, statement.parts[1]);
    }
    after_loop(frame, before, translator.run_pass(statement.parts[2], label), statement);
  });
}

void expression(Translator& translator, const Node& statement) {
  if (statement.kind == Node::string) return;
  if (statement.kind == Node::function || statement.kind == Node::decorator)
    throw Mistake{statement.place, "A `def` starts at the left margin, and not inside another."};
  const Typed value = translator.evaluate(statement);
  const bool is_own = statement.kind == Node::call &&
                      (translator.game.functions.contains(statement.parts[0].text) || statement.calls("original"));
  if (value.kind == Typed::nothing || is_own || statement.calls("draw")) return;
  throw Mistake{statement.kind == Node::call ? statement.start() : statement.place,
                statement.kind == Node::comparison && statement.parts[1].text == "=="
                    ? "This compares, and changes nothing. Use one `=` to give a value."
                    : "This gives a value, but nothing is done with it. Keep it, as in `result = ...`."};
}

}  // namespace

void Translator::run(const Node& statement) {
  const Meanwhile nested = deeper(statement);
  const std::size_t loops = frame().loops.size();
  const std::size_t bound = frame().bound.size();
  try {
    switch (statement.kind) {
      case Node::block:
        for (auto each = statement.parts.begin(); each != statement.parts.end() && frame().flow.reachable; ++each)
          run(*each);
        return;
      case Node::assignment:
        return assignment(*this, statement);
      case Node::update:
        return update(*this, statement);
      case Node::jump:
        return jump(*this, statement);
      case Node::branch:
        return branch(*this, statement);
      case Node::while_loop:
        return while_loop(*this, statement);
      case Node::for_loop:
        return for_loop(*this, statement);
      default:
        return expression(*this, statement);
    }
  } catch (const Mistake& mistake) {
    mistakes.add(mistake, code.tables.calls_to(code.site));
    unthrown = false;
    frame().loops.resize(loops);
    frame().bound.resize(bound);
    spoil(statement);
  }
}

Loop Translator::run_pass(const Node& body, int break_label) {
  const int continue_label = code.fresh_label();
  code.add(Op::block, {}, {}, continue_label);
  frame().loops.push_back({break_label, continue_label});
  run(body);
  Loop loop = std::move(frame().loops.back());
  frame().loops.pop_back();
  loop.at_continue.merge(frame().flow);
  code.add(Op::end);
  return loop;
}

}  // namespace fusillade::detail::script
