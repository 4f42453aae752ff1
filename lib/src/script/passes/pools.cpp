#include "script/passes/pools.hpp"

#include <boost/pending/disjoint_sets.hpp>
#include <set>

#include "script/limits.hpp"

namespace fusillade::detail::script {
namespace {

bool gives_a_pool(Op op) { return op == Op::pool_throw || op == Op::pool_copy || op >= Op::pool_highest; }

Reg pool_in(const Instruction& each) { return each.op == Op::pool_throw ? each.out[0] : each.in[0]; }

}  // namespace

PoolOperands::PoolOperands(const Instruction& instruction, const Code& code)
    : pool(instruction.in[0]), first(instruction.in[1]), second(instruction.in[2]), sides(instruction.in[3]) {
  const Throw& thrown = code.tables.throws[instruction.detail];
  die = std::span(instruction.in).subspan(4, thrown.adds ? 2 : thrown.faces.size());
  faces = std::span(instruction.in).subspan(4 + die.size());
}

Pools::Pools(const Code& code)
    : code_(code.instructions),
      regions_(code),
      bounds_(bounds_of(code)),
      sets_(code.registers()),
      reads_(code.registers()) {
  boost::disjoint_sets_with_storage<> kin(code.registers());
  for (int at = 0; at < std::ssize(code_); ++at) {
    const Instruction& each = code_[at];
    for (const Reg reg : each.out) sets_[reg].push_back(at);
    if (is_of_pools(each.op) && each.op != Op::pool_throw) reads_[each.in[0]].push_back(at);
    if (is_of_pools(each.op) && gives_a_pool(each.op)) kin.union_set(each.out[0], pool_in(each));
  }
  for (Reg reg = 0; reg < code.registers(); ++reg) heads_.push_back(static_cast<Reg>(kin.find_set(reg)));
  for (int at = 0; at < std::ssize(code_); ++at) {
    if (is_of_pools(code_[at].op)) families_[heads_[pool_in(code_[at])]].instructions.push_back(at);
  }
  for (auto& [head, family] : families_) choose_form(family, code);
}

const Family& Pools::family_of(const Instruction& instruction) const {
  return families_.at(heads_[pool_in(instruction)]);
}

const Instruction* Pools::only_use_of(const Instruction& thrown) const {
  const std::vector<int>& uses = reads_[thrown.out[0]];
  return uses.size() == 1 && regions_.follows_once(sets_[thrown.out[0]][0], uses[0]) ? &code_[uses[0]] : nullptr;
}

bool Pools::is_rerolled_whole(const Instruction& thrown) const {
  const Instruction* const use = thrown.op == Op::pool_throw ? only_use_of(thrown) : nullptr;
  return use != nullptr && use->op == Op::pool_reroll && bounds_[use->in[1]].high < 0;
}

int Pools::dice_to_keep(const Instruction& thrown) const {
  const Instruction* const use = only_use_of(thrown);
  const bool keeps = use != nullptr && (use->op == Op::pool_highest || use->op == Op::pool_lowest);
  return static_cast<int>(
      std::max<std::int64_t>(1, std::min(bounds_[thrown.in[0]].high, bounds_[keeps ? use->in[1] : thrown.in[0]].high)));
}

int Pools::most_sides_of(const PoolOperands& operands) const {
  return static_cast<int>(std::clamp<std::int64_t>(bounds_[operands.sides].high, 1, most_sides));
}

void Pools::choose_form(Family& family, const Code& code) const {
  std::set<Op> ops;
  int size = 1;
  for (const int at : family.instructions) {
    ops.insert(code_[at].op);
    if (code_[at].op == Op::pool_throw) size = std::max(size, dice_to_keep(code_[at]));
  }
  const Instruction& first = code_[family.instructions[0]];
  const Throw& die = code.tables.throws[first.detail];
  const bool only_summed = *ops.rbegin() <= Op::pool_sum;
  const Instruction* const use = family.instructions.size() == 2 ? only_use_of(first) : nullptr;
  const bool tested = use != nullptr && (use->op == Op::pool_successes || (die.adds && use->op == Op::pool_count));
  if (die.faces.empty() && (only_summed || tested)) {
    family.form = only_summed ? Family::summed : Family::tested;
  } else if (die.adds) {
    throw Mistake{first.site.place,
                  "Dice such as 2d6 + 1 can only be added up, or tested once with `successes` or `count`. "
                  "For a plain die of any size, use a `number` setting, as in `roll(n, die(u.sides))`."};
  } else if (die.faces.empty() && *ops.rbegin() >= Op::pool_nth && *ops.rbegin() < Op::pool_reroll &&
             size <= most_ordered_dice) {
    family.form = Family::ordered;
    family.size = size;
  } else {
    list_faces(family, code);
    list_scores(family, code);
  }
}

void Pools::list_faces(Family& family, const Code& code) const {
  std::set<int> faces;
  for (const int at : family.instructions) {
    const Instruction& each = code_[at];
    if (each.op == Op::pool_copy) continue;
    const PoolOperands operands(each, code);
    const std::vector<int>& listed = code.tables.throws[each.detail].faces;
    faces.insert(listed.begin(), listed.end());
    const bool throws = each.op == Op::pool_throw || each.op == Op::pool_reroll;
    for (int face = 1; throws && listed.empty() && face <= most_sides_of(operands); ++face) faces.insert(face);
    if (each.op != Op::pool_change) continue;
    const Bounds to = bounds_[operands.second];
    if (to.high - to.low > most_sides || !to.fit<std::int16_t>()) {
      throw Mistake{each.site.place,
                    "These dice could be changed to almost any number. Limit it, as in `min(max(n, 1), 6)`."};
    }
    for (std::int64_t face = to.low; face <= to.high; ++face) faces.insert(static_cast<int>(face));
  }
  family.faces.assign(faces.begin(), faces.end());
  family.size = faces.size();
}

void Pools::list_scores(Family& family, const Code& code) const {
  std::vector<std::pair<Reg, bool>> scores;
  for (const int at : family.instructions) {
    const Instruction& each = code_[at];
    if (each.op == Op::pool_throw || each.op == Op::pool_copy) continue;
    if (each.op == Op::pool_sum || (each.op >= Op::pool_nth && each.op <= Op::pool_lowest)) return;
    const Instruction* const source = source_of(each.in[0]);
    if (source != nullptr && is_rerolled_whole(*source)) continue;
    const PoolOperands operands(each, code);
    if (each.op == Op::pool_successes) scores.emplace_back(operands.first, false);
    for (std::size_t i = 0; i < operands.faces.size(); i += 2) scores.emplace_back(operands.faces[i], true);
  }
  constexpr int most_steps = 6;
  if (std::ranges::all_of(scores, [&](const auto& score) { return can_be_known(family, score.first, most_steps); }))
    family.scores = std::move(scores);
}

bool Pools::changes_during(const Family& family, Reg reg) const {
  const int first = family.instructions.front();
  const auto next = std::ranges::upper_bound(sets_[reg], first);
  return next != sets_[reg].end() && *next <= regions_.horizon(first, family.instructions.back());
}

bool Pools::can_be_known(const Family& family, Reg reg, int steps) const {
  if (!changes_during(family, reg)) return true;
  const Instruction* const source = source_of(reg);
  return source != nullptr && steps > 0 && is_pure(source->op) && source->op != Op::load && !divides(source->op) &&
         source->in.size() <= 4 &&
         std::ranges::all_of(source->in, [&](Reg each) { return can_be_known(family, each, steps - 1); });
}

}  // namespace fusillade::detail::script
