// Expressions that give one of several values.

#include <fmt/format.h>

#include "script/translate/translator.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

/// Makes one value of several, register by register.
struct Merger {
  Translator& translator;
  const Node& node;
  /// Is given a register from each option, and whether they are pools.
  std::function<Reg(const Regs&, bool pools)> merged;
  /// Adds code that belongs to one option.
  std::function<void(std::size_t option, const std::function<void()>&)> within;
  bool keeps_pools;

  Typed operator()(std::vector<Typed> options) const {
    make_alike(options);
    Typed one = options[0];
    if (one.reg >= 0) one.reg = merged(mapped(options, &Typed::reg), one.kind == Typed::pool);
    if (one.word_set >= 0) one.word_set = translator.words.new_set();
    for (const Typed& option : options) {
      if (one.word_set >= 0) translator.words.flow(option.word_set, one.word_set);
      one.maybe_none |= option.maybe_none;
      if (option.items.size() > one.items.size()) one.items = option.items;
    }
    for (std::size_t i = 0; i < one.items.size(); ++i) {
      one.items[i] = (*this)(mapped(options, [&](const Typed& option) {
        return i < option.items.size() ? option.items[i] : filler_like(one.items[i]);
      }));
    }
    return one;
  }

  /// Stands past the end of a shorter list.
  Typed filler_like(Typed entry) const {
    if (entry.kind == Typed::pool) entry = {Typed::number, 0};
    if (entry.reg >= 0 && !translator.code.value_of(entry.reg)) entry.reg = translator.code.constant(0);
    for (Typed& item : entry.items) item = filler_like(item);
    return entry;
  }

  void make_alike(std::vector<Typed>& options) const {
    const auto unlike = [&] {
      return std::ranges::find_if(options, [&](const Typed& each) { return !each.is_like(options[0]); });
    };
    const bool to_numbers = unlike() != options.end() || (options[0].kind == Typed::pool && !keeps_pools);
    for (std::size_t i = 0; i < options.size(); ++i) {
      Typed& option = options[i];
      if (to_numbers && option.is_numeric())
        within(i, [&] { option = {Typed::number, translator.as_number(option, node)}; });
      if (to_numbers && option.kind == Typed::side && translator.code.most_units == 1) option.kind = Typed::unit;
      if (option.kind == Typed::deck || (option.kind == Typed::pool && !keeps_pools))
        throw Mistake{node.place,
                      fmt::format("One of these is {}, which cannot be picked like this. Use an `if`.", option.what())};
    }
    const auto other = unlike();
    if (other == options.end()) return;
    throw Mistake{
        node.place,
        other->kind != options[0].kind
            ? fmt::format("This may be {} or {}, but must be one kind of thing.", options[0].what(), other->what())
            : "These must have the same faces or words. A die may list a symbol on no side, as in `crit=0`."};
  }
};

bool has_a_pool(const Typed& value) {
  return value.kind == Typed::pool || std::ranges::any_of(value.items, has_a_pool);
}

}  // namespace

Typed Translator::choose(const Node& choice, bool of_dice) {
  const Reg test = condition(choice.parts[1]);
  std::vector<Typed> options;
  std::array<Instructions, 2> arms;
  const auto within = [&](std::size_t arm, const std::function<void()>& work) {
    std::ranges::move(captured(work), std::back_inserter(arms[arm]));
  };
  for (const std::size_t arm : {0, 1}) {
    unthrown = of_dice;
    within(arm, [&] { options.push_back(value(choice.parts[2 * arm])); });
  }
  at(choice);
  if (is_harmless(arms[0]) && is_harmless(arms[1]) && std::ranges::none_of(options, has_a_pool)) {
    for (Instructions& arm : arms) append(std::move(arm));
    const auto selected = [&](const Regs& regs, bool /*pools*/) {
      return code.make(Op::select, {test, regs[0], regs[1]});
    };
    return Merger{*this, choice, selected, [](std::size_t /*arm*/, const auto& work) { work(); }, false}(options);
  }
  const auto copied = [&](const Regs& regs, bool pools) {
    if (regs[0] == regs[1]) return regs[0];
    const Reg result = code.fresh();
    for (const std::size_t arm : {0, 1})
      within(arm, [&] { code.add(pools ? Op::pool_copy : Op::copy, {result}, {regs[arm]}); });
    return result;
  };
  Typed result = Merger{*this, choice, copied, within, true}(options);
  code.add(Op::when, {}, {test});
  append(std::move(arms[0]));
  code.add(Op::otherwise);
  append(std::move(arms[1]));
  code.add(Op::end);
  return result;
}

Typed Translator::pick(Reg index, int first, std::vector<Typed> entries, const Node& node) {
  if (entries.empty()) throw Mistake{node.start(), "This list is empty, so it has no entry to take."};
  if (const auto known = code.value_of(index))
    return entries[std::clamp<std::int64_t>(std::int64_t{*known} - first, 0, std::ssize(entries) - 1)];
  const auto picked = [&](Regs regs, bool /*pools*/) {
    regs.insert(regs.begin(), index);
    return code.make(Op::pick, regs, first);
  };
  return Merger{*this, node, picked, [](std::size_t /*entry*/, const auto& work) { work(); },
                false}(std::move(entries));
}

Typed Translator::look_up(const Typed& table, const Node& index) {
  if (table.kind == Typed::list || table.kind == Typed::units)
    throw Mistake{index.place, "Write `nth(list, 1)` for the first entry. It counts from 1."};
  expect(table, Typed::table, index.parts[0]);
  const Typed key = value(index.parts[1]);
  expect(key, Typed::word, index.parts[1], "To look up a number, write `nth([5, 4, 3], n)`.");
  at(index);
  const Words::Set held(table.words.begin(), table.words.end());
  Reg known = code.constant(0);
  Reg place = code.constant(0);
  bool in_a_row = true;
  for (int i = 0; i < std::ssize(table.words); ++i) {
    const Reg is_it = code.make(Op::equal, {key.reg, code.constant(table.words[i])});
    known = code.either(is_it, known);
    place = code.make(Op::select, {is_it, code.constant(i), place});
    in_a_row = in_a_row && table.words[i] == table.words[0] + i;
  }
  // An `if` may keep the missing words away from here, so that is left to play unless it looks like a misspelling.
  const auto complaint = static_cast<int>(code.tables.complaints.size());
  code.tables.complaints.push_back(fmt::format("This word is not in the table, which has {}.", words.listed(held)));
  code.add(Op::check, {}, {known}, complaint);
  words.later(key.word_set, {index.parts[1].start(), code.site.call}, [=, this](const Words::Set& possible) {
    const auto missing = std::ranges::find_if(possible, [&](int word) { return !held.contains(word); });
    if (missing == possible.end()) code.tables.complaints[complaint].clear();
    if (missing == possible.end() || std::ranges::includes(possible, held)) return std::string();
    return fmt::format("This may be {}, but the table has only {}.{}", words.listed({*missing}), words.listed(held),
                       words.nearest(*missing, held));
  });
  return in_a_row && !held.empty() ? pick(key.reg, table.words[0], table.items, index)
                                   : pick(place, 0, table.items, index);
}

}  // namespace fusillade::detail::script
