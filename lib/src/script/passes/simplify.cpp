// Value numbering. Each time that a register may have been set it has a new version, and what is known of the old one
// no longer applies. What is learnt in a region is forgotten at its end.

#include <span>
#include <utility>

#include "script/passes/bounds.hpp"
#include "script/passes/passes.hpp"
#include "script/passes/regions.hpp"

namespace fusillade::detail::script {
namespace {

/// Leaves out the arms that a constant rules out.
Instructions without_dead_arms(const Code& code) {
  const Regions regions(code);
  const Instructions& all = code.instructions;
  std::vector<bool> dropped(all.size());
  Instructions kept;
  for (int at = 0; at < std::ssize(all); ++at) {
    const Instruction& each = all[at];
    if (dropped[at]) continue;
    const bool tests = each.op == Op::when || (each.op == Op::exit && !each.in.empty());
    const std::optional<int> test = tests ? code.value_of(each.in[0]) : std::nullopt;
    if (!test) {
      kept.push_back(each);
    } else if (each.op == Op::exit) {
      if (test != 0) kept.push_back({Op::exit, {}, {}, each.detail, each.site});
    } else {
      const int middle = regions.all[regions.opened[at]].last;
      const int end = all[middle].op == Op::otherwise ? regions.all[regions.opened[middle]].last : middle;
      std::fill(dropped.begin() + (test != 0 ? middle : at), dropped.begin() + (test != 0 ? end : middle) + 1, true);
      dropped[end] = true;
    }
  }
  return kept;
}

class Simplifier {
 public:
  explicit Simplifier(Code& code)
      : code_(code),
        regions_(code),
        bounds_(bounds_of(code)),
        sets_(code.times_set()),
        versions_(code.registers()),
        column_versions_(code.tables.columns.size()) {}

  void run() {
    Instructions& all = code_.instructions;
    for (int at = 0; at < std::ssize(all); ++at) {
      Instruction& each = all[at];
      if (each.op == Op::end || each.op == Op::otherwise) forget_region();
      if (each.op == Op::section) known_.clear();
      if (each.op == Op::loop)
        std::for_each(&each, &all[regions_.all[regions_.opened[at]].last],
                      [&](const Instruction& inner) { renew(inner); });
      for (Reg& reg : each.in) reg = each.op == Op::draw ? reg : original_of(reg);
      if (is_pure(each.op)) rewrite(each);
      if (each.op == Op::check && (code_.value_of(each.in[0]) == 1 || known_.contains(fact(each))))
        each = {Op::copy, {code_.fresh()}, each.in, 0, each.site};
      const Fact before = is_pure(each.op) || each.op == Op::check ? fact(each) : Fact{};
      renew(each);
      if (!before.empty()) learn(each, before);
      if (opens_region(each.op) || each.op == Op::otherwise) marks_.push_back(learnt_.size());
    }
  }

 private:
  /// An operation and its operands, each with its version.
  using Fact = std::vector<int>;
  struct Held {
    Reg reg;
    int version;
  };

  int& version_of(Reg reg) {
    versions_.resize(code_.registers());
    return versions_[reg];
  }

  Fact fact(const Instruction& each) {
    Fact made{static_cast<int>(each.op), each.detail, each.op == Op::load ? column_versions_[each.detail] : 0};
    for (const Reg reg : each.in) made.insert(made.end(), {reg, version_of(reg)});
    return made;
  }

  std::optional<Reg> recall(const Fact& wanted) {
    const auto found = known_.find(wanted);
    if (found == known_.end() || version_of(found->second.reg) != found->second.version) return std::nullopt;
    return found->second.reg;
  }

  Fact copy_in(Reg reg) { return {-1, reg, version_of(reg)}; }

  Reg original_of(Reg reg) {
    if (reg < std::ssize(bounds_) && bounds_[reg].low == bounds_[reg].high)
      return code_.constant(static_cast<int>(bounds_[reg].low));
    return recall(copy_in(reg)).value_or(reg);
  }

  void renew(const Instruction& each) {
    for (const Reg reg : each.out) ++version_of(reg);
    if (each.op == Op::store || each.op == Op::reset) ++column_versions_[each.detail];
  }

  void remember(const Fact& made, Reg reg) {
    known_[made] = {reg, version_of(reg)};
    learnt_.push_back(made);
  }

  void learn(const Instruction& each, const Fact& made) {
    if (each.op == Op::check) return remember(made, code_.constant(1));
    const Reg result = each.out[0];
    const bool is_set_once = result >= std::ssize(sets_) || sets_[result] == 1;
    if (each.op == Op::copy) {
      if (is_set_once || code_.value_of(each.in[0])) remember(copy_in(result), each.in[0]);
      return;
    }
    if (!is_set_once) return;
    remember(made, result);
    sources_[result] = &each;
    for (int i = 0; i < std::min<int>(2, std::ssize(each.in)); ++i) remember({-2 - i, result}, each.in[i]);
  }

  /// The instruction that gave a register, if its first two operands still have the values that they had then.
  const Instruction* source_of(Reg reg) { return recall({-2, reg}) && recall({-3, reg}) ? sources_.at(reg) : nullptr; }

  void forget_region() {
    for (; learnt_.size() > marks_.back(); learnt_.pop_back()) known_.erase(learnt_.back());
    marks_.pop_back();
  }

  /// Makes `not` part of the comparison that it follows.
  void invert(Instruction& each) {
    const Instruction* const source =
        each.op == Op::equal && code_.value_of(each.in[1]) == 0 ? source_of(each.in[0]) : nullptr;
    if (source == nullptr || !is_comparison(source->op)) return;
    each.op = opposite_of(source->op);
    each.in = {source->in[1], source->in[0]};
  }

  /// A chart that is looked up by another chart, or by a number plus a constant, can be looked up directly.
  void shorten_pick(Instruction& each) {
    const Instruction* const index = each.op == Op::pick ? source_of(each.in[0]) : nullptr;
    if (index == nullptr) return;
    const auto is_constant = [&](Reg reg) { return code_.value_of(reg).has_value(); };
    if (index->op == Op::pick && index->in.size() <= each.in.size() &&
        std::all_of(index->in.begin() + 1, index->in.end(), is_constant)) {
      Regs in = index->in;
      for (Reg& entry : std::span(in).subspan(1)) {
        each.in[0] = entry;
        entry = *code_.folded(Op::pick, each.in, each.detail);
      }
      each.in = in;
      each.detail = index->detail;
    }
    for (std::size_t i = 0; i < 2 && index->op == Op::add; ++i) {
      const std::optional<int> added = code_.value_of(index->in[i]);
      if (!added || !fits<std::int8_t>(std::int64_t{each.detail} - *added)) continue;
      each.detail -= *added;
      each.in[0] = index->in[1 - i];
      return;
    }
  }

  Bounds bounds(Reg reg) const {
    const std::optional<int> value = code_.value_of(reg);
    return value ? Bounds{*value, *value} : bounds_[reg];
  }

  void rewrite(Instruction& each) {
    invert(each);
    shorten_pick(each);
    std::optional<Reg> same = code_.folded(each.op, each.in, each.detail);
    for (const std::size_t i : {0, 1}) {
      if (same || (each.op != Op::min && each.op != Op::max)) break;
      if (bounds(each.in[i]).high <= bounds(each.in[1 - i]).low) same = each.in[each.op == Op::min ? i : 1 - i];
    }
    if (!same) same = recall(fact(each));
    if (same) each = {Op::copy, each.out, {*same}, 0, each.site};
  }

  Code& code_;
  const Regions regions_;
  const std::vector<Bounds> bounds_;
  const std::vector<int> sets_;
  std::vector<int> versions_;
  std::vector<int> column_versions_;
  std::map<Fact, Held> known_;
  std::map<Reg, const Instruction*> sources_;
  std::vector<Fact> learnt_;
  std::vector<std::size_t> marks_;
};

}  // namespace

void simplify(Code& code) {
  Simplifier(code).run();
  code.instructions = without_dead_arms(code);
}

}  // namespace fusillade::detail::script
