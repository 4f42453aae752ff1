// Turns each operation on a pool into throws and plain arithmetic, in the form that its family has.

#include <utility>

#include "script/passes/passes.hpp"
#include "script/passes/pools.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

/// One operation. A pool is a list of registers, and a number a list of one.
class Lowering {
 public:
  Lowering(Code& code, const Pools& pools, const Instruction& instruction, Regs pool)
      : code_(code),
        pools_(pools),
        each_(instruction),
        in_(instruction, code),
        family_(pools.family_of(instruction)),
        pool_(std::move(pool)) {}

  /// Empty for a throw that waits for its use.
  Regs result() {
    switch (family_.form) {
      case Family::summed:
        return each_.op == Op::pool_throw ? Regs{sum_thrown(in_.pool, each_)} : pool_;
      case Family::tested:
        return each_.op == Op::pool_throw ? Regs{} : Regs{tested(*pools_.source_of(in_.pool))};
      case Family::ordered:
        return of_ordered();
      default:
        return of_counted();
    }
  }

 private:
  Reg make(Op op, Reg a, Reg b) { return code_.make(op, {a, b}); }
  Reg constant(int value) { return code_.constant(value); }
  Regs fresh(std::size_t count) {
    return mapped(Regs(count), [&](Reg /*none*/) { return code_.fresh(); });
  }
  Throw& throw_of(const Instruction& instruction) { return code_.tables.throws[instruction.detail]; }

  Reg is_listed(Reg face) {
    Reg listed = constant(0);
    for (std::size_t i = 0; i < in_.faces.size(); i += 2)
      listed = code_.either(code_.both(in_.faces[i + 1], make(Op::equal, face, in_.faces[i])), listed);
    return listed;
  }

  Reg sum_thrown(Reg count, const Instruction& thrown) {
    const PoolOperands die(thrown, code_);
    const bool adds = !die.die.empty();
    const Reg dice = adds ? make(Op::multiply, count, die.die[0]) : count;
    const Reg total = code_.make(code_.value_of(dice) == 1 ? Op::roll : Op::total, {dice, die.sides}, thrown.detail);
    return adds ? make(Op::add, total, make(Op::multiply, make(Op::max, count, constant(0)), die.die[1])) : total;
  }

  Reg tested(const Instruction& thrown) {
    const PoolOperands die(thrown, code_);
    code_.site = thrown.site;
    if (die.die.empty()) return code_.make(Op::successes, {die.pool, die.sides, in_.first}, thrown.detail);
    const Reg found = code_.variable(constant(0));
    code_.loop([&](Reg done, int label) {
      code_.add(Op::exit, {}, {make(Op::at_most, die.pool, done)}, label);
      const Reg sum = sum_thrown(constant(1), thrown);
      code_.set(found,
                make(Op::add, found, each_.op == Op::pool_count ? is_listed(sum) : make(Op::at_most, in_.first, sum)));
    });
    return found;
  }

  /// Those that there are not are 0.
  Regs of_ordered() {
    const auto is_there = [&](Reg die) { return make(Op::less, constant(0), die); };
    const auto counting = [&](const auto& test) { return code_.sum_of(mapped(pool_, test)); };
    const auto from = [&](Reg place, std::size_t first) {
      Regs entries{place};
      entries.insert(entries.end(), pool_.begin() + static_cast<std::ptrdiff_t>(first), pool_.end());
      entries.push_back(constant(0));
      return code_.make(Op::pick, entries);
    };
    Regs dice;
    switch (each_.op) {
      case Op::pool_throw: {
        const Instruction* const use = pools_.only_use_of(each_);
        throw_of(each_).keeps_lowest = use != nullptr && use->op == Op::pool_lowest;
        dice = fresh(pools_.dice_to_keep(each_));
        code_.add(Op::ordered, dice, {in_.pool, in_.sides}, each_.detail);
        dice.resize(family_.size, constant(0));
        return dice;
      }
      case Op::pool_sum:
        return {code_.sum_of(pool_)};
      case Op::pool_successes:
        return {counting([&](Reg die) { return make(Op::at_most, make(Op::max, in_.first, constant(1)), die); })};
      case Op::pool_count:
        return {counting([&](Reg die) { return code_.both(is_there(die), is_listed(die)); })};
      case Op::pool_nth:
        return {from(in_.first, 0)};
      case Op::pool_highest:
        for (int i = 0; const Reg die : pool_)
          dice.push_back(code_.both(make(Op::less, constant(i++), in_.first), die));
        return dice;
      default:
        const Reg dropped = make(Op::subtract, counting(is_there), in_.first);
        for (std::size_t i = 0; i < pool_.size(); ++i) dice.push_back(from(dropped, i));
        return dice;
    }
  }

  Reg face(std::size_t i) { return constant(family_.faces[i]); }

  /// The sum of each face's count times `worth(face)`.
  Reg weighed(const auto& worth) {
    Regs parts;
    for (std::size_t i = 0; i < pool_.size(); ++i) parts.push_back(worth(face(i), pool_[i]));
    return code_.sum_of(parts);
  }

  Regs of_counted() {
    switch (each_.op) {
      case Op::pool_throw:
        return pools_.is_rerolled_whole(each_) ? Regs{} : faces_thrown(in_.pool, each_, false);
      case Op::pool_sum:
        return {weighed([&](Reg face, Reg dice) { return make(Op::multiply, dice, face); })};
      case Op::pool_successes:
        return {weighed([&](Reg face, Reg dice) { return code_.both(make(Op::at_most, in_.first, face), dice); })};
      case Op::pool_count:
        return {weighed([&](Reg face, Reg dice) { return code_.both(is_listed(face), dice); })};
      case Op::pool_nth:
        return {nth_counted()};
      case Op::pool_reroll:
        return rerolled();
      case Op::pool_change: {
        const Reg taken = take_listed();
        for (std::size_t i = 0; i < pool_.size(); ++i)
          pool_[i] = make(Op::add, pool_[i], code_.both(make(Op::equal, in_.second, face(i)), taken));
        return pool_;
      }
      default:
        Reg wanted = in_.first;
        for (std::size_t step = 0; step < pool_.size(); ++step) {
          Reg& dice = pool_[each_.op == Op::pool_lowest ? step : pool_.size() - 1 - step];
          dice = make(Op::min, dice, wanted);
          wanted = make(Op::subtract, wanted, dice);
        }
        return pool_;
    }
  }

  Reg nth_counted() {
    Regs at_least = pool_;
    for (std::size_t i = pool_.size() - 1; i-- > 0;) at_least[i] = make(Op::add, at_least[i], at_least[i + 1]);
    Reg die = constant(0);
    for (std::size_t i = 0; i < pool_.size(); ++i)
      die = code_.make(Op::select, {make(Op::less, in_.first, at_least[i]), face(i), die});
    return die;
  }

  /// Takes the listed faces out of the pool, in the order listed, and gives how many that was.
  Reg take_listed() {
    const bool limited = code_.value_of(in_.first) != -1;
    Reg taken = constant(0);
    for (std::size_t listed = 0; listed < in_.faces.size(); listed += 2) {
      for (std::size_t i = 0; i < pool_.size(); ++i) {
        const Reg is_it = code_.both(make(Op::equal, in_.faces[listed], face(i)), in_.faces[listed + 1]);
        if (code_.value_of(is_it) == 0) continue;
        const Reg some =
            code_.both(is_it, limited ? make(Op::min, pool_[i], make(Op::subtract, in_.first, taken)) : pool_[i]);
        pool_[i] = make(Op::subtract, pool_[i], some);
        taken = make(Op::add, taken, some);
      }
    }
    return taken;
  }

  Regs rerolled() {
    const std::string label = throw_of(each_).label += " again";
    if (const Instruction* const thrown = pools_.source_of(in_.pool);
        thrown != nullptr && pools_.is_rerolled_whole(*thrown)) {
      throw_of(*thrown).second_label = label;
      return faces_thrown(thrown->in[0], *thrown, true);
    }
    const Regs again = faces_thrown(take_listed(), each_, false);
    for (std::size_t i = 0; i < pool_.size(); ++i) pool_[i] = make(Op::add, pool_[i], again[i]);
    return pool_;
  }

  /// Works a score out now, though the rules may do so later.
  Reg known_now(Reg reg) {
    if (!pools_.changes_during(family_, reg)) return reg;
    const Instruction& source = *pools_.source_of(reg);
    return code_.make(source.op, mapped(source.in, [&](Reg each) { return known_now(each); }), source.detail);
  }

  Regs faces_thrown(Reg count, const Instruction& thrown, bool rerolls) {
    const PoolOperands die(thrown, code_);
    std::vector<int> faces = throw_of(thrown).faces;
    for (int side = 1; die.die.empty() && side <= pools_.most_sides_of(die); ++side) faces.push_back(side);
    Regs operands{count, die.sides};
    operands.insert(operands.end(), die.die.begin(), die.die.end());
    for (const int each : rerolls ? faces : std::vector<int>()) operands.push_back(is_listed(constant(each)));
    for (const auto& [score, alone] : family_.scores.value_or(std::vector<std::pair<Reg, bool>>())) {
      operands.push_back(
          make(Op::max, make(Op::min, known_now(score), constant(faces.back() + 1)), constant(faces.front() - 1)));
      if (alone) operands.push_back(make(Op::add, make(Op::min, operands.back(), constant(faces.back())), constant(1)));
    }
    throw_of(thrown).rerolls = rerolls;
    throw_of(thrown).lumped = family_.scores.has_value();
    const Regs counts = fresh(faces.size());
    code_.add(Op::faces, counts, operands, thrown.detail);
    Regs pool(family_.size, constant(0));
    for (std::size_t i = 0; i < faces.size(); ++i)
      pool[std::ranges::lower_bound(family_.faces, faces[i]) - family_.faces.begin()] = counts[i];
    return pool;
  }

  Code& code_;
  const Pools& pools_;
  const Instruction& each_;
  const PoolOperands in_;
  const Family& family_;
  Regs pool_;
};

}  // namespace

void lower_pools(Code& code) {
  const Pools pools(code);
  std::map<Reg, Regs> homes;
  const auto home_of = [&](Reg pool, const Family& family) -> const Regs& {
    Regs& home = homes[pool];
    while (home.size() < family.size) home.push_back(code.fresh());
    return home;
  };
  for (Instruction& each : std::exchange(code.instructions, {})) {
    if (!is_of_pools(each.op)) {
      code.instructions.push_back(std::move(each));
      continue;
    }
    code.site = each.site;
    const Family& family = pools.family_of(each);
    const Regs pool = each.op == Op::pool_throw ? Regs{} : home_of(each.in[0], family);
    const Regs result = each.op == Op::pool_copy ? pool : Lowering(code, pools, each, pool).result();
    const Regs to = each.op >= Op::pool_sum && each.op <= Op::pool_nth ? each.out : home_of(each.out[0], family);
    for (std::size_t i = 0; i < result.size(); ++i) code.set(to[i], result[i]);
  }
}

}  // namespace fusillade::detail::script
