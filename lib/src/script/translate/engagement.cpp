#include "script/translate/engagement.hpp"

#include <fmt/format.h>

#include <cctype>

#include "fusillade/error.hpp"
#include "fusillade/settings/words.hpp"
#include "script/game/arguments.hpp"
#include "script/game/literals.hpp"
#include "script/limits.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

/// The only outcome of an engagement that just measures.
constexpr std::string_view no_outcome = "done";

TermInfo term_for(const std::string& name) {
  for (const Term& term : contest()) {
    if (term.name == name) return {name, std::string(term.label)};
  }
  std::string label = name;
  std::ranges::replace(label, '_', ' ');
  label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
  return {name, label};
}

bool is_turn_loop(const Node& node) { return node.kind == Node::for_loop && node.parts[1].calls("turns"); }

EngagementInfo heading_of(const Declarations& game, const Function& function) {
  const std::vector<Node>& body = function.body().parts;
  EngagementInfo about{function.name(),
                       body[0].kind == Node::string ? std::string(trimmed(body[0].text)) : function.name()};
  std::ranges::replace(about.summary, '\n', ' ');
  about.lasts_turns = std::ranges::any_of(body, is_turn_loop);
  if (function.node->parts.size() > 1)
    throw Mistake{function.node->parts[0].place,
                  "An engagement has no parameters. Its two sides are `red` and `blue`."};
  std::vector<const Node*> given(4);
  if (function.engagement->kind == Node::call)
    given = arguments_of(*function.engagement, "outcomes? turns? units? symmetric?");
  if (given[0] != nullptr) about.outcomes = mapped(literal_words(*given[0], most_outcomes, game), term_for);
  if (given[0] == nullptr && !function.body().has_jump("return")) about.outcomes = {term_for(std::string(no_outcome))};
  for (const TermInfo& outcome : about.outcomes) {
    if (outcome.name.find_first_of("<>=!") != std::string::npos)
      throw Mistake{given[0]->start(), "An outcome's name cannot hold `<`, `>`, `=` or `!`, which make events."};
  }
  if (given[1] != nullptr) about.turns = literal_number(*given[1], {1, most_turns_in_a_game}, game);
  if (given[2] != nullptr) about.most_units = literal_number(*given[2], {1, most_units_a_side}, game);
  about.symmetric = literal_flag(given[3], false, game);
  about.long_game = about.lasts_turns && about.most_units > 1 && !game.stacks;
  about.stacks = game.stacks;
  return about;
}

/// Translates until no variable needs a larger shape.
Translation translated(const Declarations& game, const Function& function, const EngagementInfo& heading,
                       Mistakes& mistakes, const std::function<void(Translator&, EngagementInfo&)>& work) {
  constexpr int most_attempts = 20;
  Shapes shapes;
  for (int attempt = 1;; ++attempt) {
    EngagementInfo about = heading;
    Translator translator(game, mapped(about.outcomes, &TermInfo::name), about.most_units, shapes, mistakes);
    try {
      translator.at(*function.node);
      mistakes.attempt([&] { work(translator, about); });
      if (translator.learnt_shapes && attempt == most_attempts)
        throw TooLong{{}, "Too many of these variables change their kind."};
      if (translator.learnt_shapes) continue;
      translator.words.settle(translator.code.tables, mistakes);
    } catch (const TooLong& limit) {
      const Place place = limit.site.place.source != nullptr ? limit.site.place : function.node->place;
      throw Error(located(place, limit.message) + translator.code.tables.calls_to(limit.site));
    }
    translator.code.tables.words = translator.words.all();
    return {std::move(translator.code), std::move(about), std::move(translator.uses)};
  }
}

/// The opening, the turns and the closing of an engagement.
class Sections {
 public:
  Sections(Translator& translator, EngagementInfo& about, const Function& function)
      : translator_(translator), code_(translator.code), about_(about), function_(function) {}

  void translate() {
    const std::vector<Node>& body = function_.body().parts;
    const auto turns = std::ranges::find_if(body, is_turn_loop);
    const auto closing = turns == body.end() ? body.begin() : turns + 1;
    const auto measure = std::find_if(closing, body.end(), [](const Node& each) { return each.calls("measure"); });
    Frame& frame = translator_.frame();
    bool has_closed = false;
    translator_.may_toss = true;
    translator_.on_return = [&](const Node& statement) { give_outcome(statement); };
    for (auto statement = body.begin(); statement != body.end() && frame.flow.reachable; ++statement) {
      has_closed |= statement == closing;
      if (statement == closing) code_.add(Op::block, {}, {}, frame.return_label);
      too_early_ = statement < closing
                       ? "A game cannot `return` before its turns are over. Use `break`, and return after the loop."
                   : measure == body.end() || statement > measure
                       ? ""
                       : "`measure` must come before any `return`. Keep the outcome in a variable until then.";
      if (statement == turns) {
        add_turns(*statement);
      } else if (statement == measure) {
        translator_.mistakes.attempt([&] { add_measures(*statement); });
      } else {
        translator_.run(*statement);
      }
    }
    if (about_.outcomes.size() == 1 && !function_.body().has_jump("return")) {
      if (measure == body.end() && !about_.lasts_turns)
        throw Mistake{function_.node->place,
                      "This engagement tells nothing. End it with `measure(name=number)`, or `return` an outcome."};
      code_.set(ending_[0], code_.constant(0));
    } else if (frame.flow.reachable && !frame.variables[0].spoilt) {
      throw Mistake{function_.node->place,
                    "This engagement can end without an outcome. Make its last line a `return`."};
    }
    if (!has_closed && closing != body.end())
      throw Mistake{function_.node->place, "This engagement never reaches its end."};
    if (has_closed) code_.add(Op::end);
    if (measure != body.end()) code_.site.place = measure->start();
    code_.add(Op::finish, {}, ending_);
  }

 private:
  void add_turns(const Node& loop) {
    Frame& frame = translator_.frame();
    arguments_of(loop.parts[1], "");
    if (loop.parts[0].parts.size() > 1) throw Mistake{loop.parts[0].place, "Write `for turn in turns():`."};
    const Node& name = loop.parts[0].parts[0];
    if (frame.find(name.text)->assignments > 0)
      throw Mistake{name.place,
                    fmt::format("`{}` counts the turns, so nothing else may set it. Choose another name.", name.text)};
    const Reg turn = code_.turn.emplace(code_.variable(code_.constant(0)));
    translator_.may_toss = false;
    translator_.at(loop);
    code_.add(Op::section);
    code_.add(Op::add, {turn}, {turn, code_.constant(1)});
    frame.bound.emplace_back(name.text, Typed{Typed::number, turn});
    Loop pass = translator_.run_pass(loop.parts[2], game_over);
    const Flow some = pass.at_continue;
    pass.at_continue.merge(pass.at_break);
    if (!pass.at_continue.reachable) throw Mistake{};
    frame.flow = pass.at_continue;
    frame.explain(some, fmt::format("if the loop on line {} ends early in its first turn", loop.place.line()));
    code_.add(Op::section);
  }

  void add_measures(const Node& call) {
    for (const Node& measure : std::span(call.parts).subspan(1)) {
      if (measure.kind != Node::named)
        throw Mistake{measure.start(), "Give each measure a name, as in `measure(hits=hits)`."};
      const auto is_it = [&](const TermInfo& term) { return same_word(term.name, measure.text); };
      if (std::ranges::any_of(about_.measures, is_it) || std::ranges::any_of(about_.outcomes, is_it) ||
          (about_.lasts_turns && is_it({"turns", ""})) || (about_.is_contest() && is_it({"score", ""})))
        throw Mistake{measure.place, fmt::format("The answer has `{}` already. Choose another name.", measure.text)};
      if (about_.measures.size() == most_measures)
        throw Mistake{measure.place, fmt::format("An engagement has at most {} measures.", most_measures)};
      const Meanwhile labelled(translator_.label, measure.text);
      const Typed value = translator_.value(measure.parts[0]);
      ending_.push_back(translator_.as_number(value, measure.parts[0]));
      about_.measures.push_back(term_for(measure.text));
      about_.measures.back().yes_or_no = value.kind == Typed::flag;
    }
  }

  void give_outcome(const Node& statement) {
    if (!too_early_.empty()) throw Mistake{statement.place, std::string(too_early_)};
    Words& words = translator_.words;
    Words::Set outcomes;
    for (const TermInfo& outcome : about_.outcomes) outcomes.insert(words.number(outcome.name));
    if (statement.parts.empty())
      throw Mistake{statement.place, fmt::format("Return an outcome: {}.", words.listed(outcomes))};
    const Node& node = statement.parts[0];
    const Typed outcome = translator_.value(node);
    translator_.expect(
        outcome, Typed::word, node,
        fmt::format("An engagement returns {}. A number goes in `measure(name=number)`.", words.listed(outcomes)));
    words.later(outcome.word_set, {node.start()}, [&words, outcomes](const Words::Set& possible) {
      const auto other = std::ranges::find_if(possible, [&](int word) { return !outcomes.contains(word); });
      if (other == possible.end()) return std::string();
      const std::string advice = words.nearest(*other, outcomes);
      return fmt::format("This may be {}, but the outcomes are {}.{}", words.listed({*other}), words.listed(outcomes),
                         advice.empty() ? " List your own in `@engagement(outcomes=[...])`." : advice);
    });
    code_.set(ending_[0], outcome.reg);
  }

  Translator& translator_;
  Code& code_;
  EngagementInfo& about_;
  const Function& function_;
  Regs ending_{code_.fresh()};
  std::string_view too_early_;  ///< why it may not return yet
};

void answer(Translator& translator, EngagementInfo& about, const Node& question) {
  Code& code = translator.code;
  translator.label = "dice";
  const Typed value = translator.value(question);
  Regs ending{code.constant(0)};
  about.outcomes = {term_for(std::string(no_outcome))};
  if (value.kind == Typed::flag) {
    about.outcomes = {term_for("yes"), term_for("no")};
    ending[0] = code.negated(value.reg);
  } else if (value.kind == Typed::word) {
    about.outcomes.clear();
    for (const int word : translator.words.held_by(value.word_set)) {
      const std::string& name = translator.words.all()[word];
      if (name.empty() || about.outcomes.size() == most_outcomes)
        throw Mistake{question.start(),
                      fmt::format("An answer is one of up to {} words, and none is empty.", most_outcomes)};
      ending[0] = code.make(Op::select, {code.make(Op::equal, {value.reg, code.constant(word)}),
                                         code.constant(static_cast<int>(about.outcomes.size())), ending[0]});
      about.outcomes.push_back(term_for(name));
    }
  } else {
    about.measures = {term_for("value")};
    ending.push_back(translator.as_number(value, question));
  }
  code.add(Op::finish, {}, ending);
}

}  // namespace

Translation translate_engagement(const Declarations& game, const Function& function, Mistakes& mistakes) {
  EngagementInfo heading;
  if (!mistakes.attempt([&] { heading = heading_of(game, function); })) return {};
  return translated(game, function, heading, mistakes, [&](Translator& translator, EngagementInfo& about) {
    translator.enter(&function, function.name(), *function.node,
                     [&] { Sections(translator, about, function).translate(); });
  });
}

Translation translate_legality(const Declarations& game, const Function& legal, const EngagementInfo& about,
                               Mistakes& mistakes) {
  return translated(game, legal, about, mistakes, [&](Translator& translator, EngagementInfo& /*about*/) {
    if (legal.node->parts.size() != 2) throw Mistake{legal.node->place, "Write `def legal(army):`."};
    translator.purpose = Translator::Purpose::legality;
    if (translator.run_function(legal, *legal.node, {{Typed::side, translator.code.constant(0)}}).kind !=
        Typed::nothing)
      throw Mistake{legal.node->place, "`legal` returns nothing. State each rule with `require(flag, \"why\")`."};
    translator.code.add(Op::finish);
  });
}

Translation translate_question(const Declarations& game, const Function& function, Mistakes& mistakes) {
  const EngagementInfo heading{"question", "A question of dice", {}};
  return translated(game, function, heading, mistakes, [&](Translator& translator, EngagementInfo& about) {
    translator.enter(&function, function.name(), *function.node,
                     [&] { answer(translator, about, function.body().parts[0]); });
  });
}

}  // namespace fusillade::detail::script
