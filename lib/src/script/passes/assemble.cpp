// Turns regions into jumps, and gives each register its place.

#include <fmt/format.h>

#include <numeric>
#include <queue>
#include <set>

#include "script/limits.hpp"
#include "script/passes/bounds.hpp"
#include "script/passes/fixedness.hpp"
#include "script/program.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

/// Whether lanes can take an operand as a plain number, if it is fixed.
bool takes_plain(Op op, std::size_t operand) {
  if (op == Op::say) return true;
  if (op == Op::pick || op == Op::setting || op == Op::load || op == Op::store) return operand == 0;
  return op >= Op::roll && op <= Op::faces && operand == 1;
}

class Assembler {
 public:
  Assembler(Code& code, const std::array<int, 3>& widths)
      : code_(code),
        fixedness_(code),
        regions_(fixedness_.regions),
        bounds_(bounds_of(code)),
        reads_(code.times_read()),
        sets_(code.times_set()),
        ends_(regions_.all.size()),
        waits_at_(regions_.all.size()) {
    place_state(widths);
    place_varying();
  }

  Program run() {
    for (const Instruction& each : code_.prologue) add_work(each, false);
    add({Op::section}, code_.site);
    program_.opening = size();
    for (int at = 0; at < std::ssize(code_.instructions); ++at) add_instruction(at, code_.instructions[at]);
    for (const auto& [step, member, region] : links_) program_.steps[step].*member = ends_[region];
    for (Step& step : program_.steps) {
      if (step.op == Op::park && step.detail == game_over) step.target = program_.closing;
    }
    number_registers();
    program_.tables = std::move(code_.tables);
    return std::move(program_);
  }

 private:
  int size() const { return static_cast<int>(program_.steps.size()); }

  void place_state(const std::array<int, 3>& widths) {
    const std::array starts{0, widths[of_game], widths[of_game] + 2 * widths[of_side]};
    const std::array records{1, 2, 2 * code_.most_units};
    for (const Column& column : code_.tables.columns) {
      program_.addresses.push_back({starts[column.record] + column.offset, widths[column.record], program_.varying});
      program_.varying += column.changes ? records[column.record] : 0;
    }
  }

  /// Registers whose lifetimes do not meet share a place.
  void place_varying() {
    const std::vector<std::pair<int, int>> spans = fixedness_.lifetimes(code_);
    Regs order(spans.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](Reg reg) { return !fixedness_.varies(reg); });
    std::ranges::stable_sort(order, {}, [&](Reg reg) { return spans[reg].first; });
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> taken;
    std::vector<int> free;
    for (const Reg reg : order) {
      for (; !taken.empty() && taken.top().first < spans[reg].first; taken.pop()) free.push_back(taken.top().second);
      if (free.empty()) free.push_back(program_.varying++);
      taken.emplace(spans[reg].second, places_[reg] = free.back());
      free.pop_back();
    }
    if (program_.varying > most_registers) {
      throw TooLong{
          code_.instructions.back().site,
          fmt::format(
              "These rules keep more than {} numbers for each game. Use fewer units, less state or smaller dice.",
              most_registers)};
    }
  }

  void add(Step step, Site site, Regs in = {}, Regs out = {}) {
    step.operands = std::make_unique<Operands>(Operands{std::move(in), std::move(out), site});
    if (step.fixed && is_pure(step.op)) step.on_lanes = Op::fixed;
    ++program_.steps_by_depth[std::min(loops_.size(), program_.steps_by_depth.size() - 1)];
    program_.steps.push_back(std::move(step));
  }

  /// A fixed number that may not fit lanes is checked only where it enters them.
  Reg for_lanes(Reg reg, Site site) {
    if (fixedness_.varies(reg)) return reg;
    if (!bounds_[reg].fit<std::int16_t>()) {
      const Reg checked = code_.fresh();
      add({.op = Op::copy, .fixed = true}, site, {reg}, {checked});
      reg = checked;
    }
    spread_.insert(reg);
    return reg;
  }

  void add_work(const Instruction& each, bool masked) {
    const bool fixed = is_pure(each.op) && !fixedness_.varies(each.out[0]);
    Regs in = each.in;
    const auto is_large = [&](Reg reg) { return !bounds_[reg].fit<std::int16_t>(); };
    if (!fixed && each.op < Op::load && each.op != Op::copy &&
        std::ranges::none_of(in, [&](Reg reg) { return fixedness_.varies(reg); }) &&
        std::ranges::any_of(in, is_large)) {
      // Only the result has to fit lanes.
      const Reg result = *spread_.insert(code_.fresh()).first;
      add({.op = each.op, .fixed = true, .detail = each.detail}, each.site, in, {result});
      add({.op = Op::copy, .masked = masked}, each.site, {result}, each.out);
      return;
    }
    for (std::size_t i = 0; i < in.size(); ++i)
      in[i] = fixed || takes_plain(each.op, i) ? in[i] : for_lanes(in[i], each.site);
    add({.op = each.op, .fixed = fixed, .masked = masked, .detail = each.detail}, each.site, in, each.out);
  }

  /// The innermost region, from this one outward, at whose end games may be waiting.
  int next_stop(int region) const {
    while (region > 0 && !fixedness_.parts(region)) region = regions_.all[region].parent;
    return region;
  }

  int waiting_place(int region) {
    if (region == regions_.by_label[game_over]) return game_over;
    if (waits_at_[region] == 0) waits_at_[region] = program_.waiting_places++;
    return waits_at_[region];
  }

  /// Whether an instruction is a comparison that only the branch after it reads, and so is part of that.
  bool is_only_tested(int at) const {
    if (at < 0 || !is_comparison(code_.instructions[at].op)) return false;
    const Instruction& next = code_.instructions[at + 1];
    return (next.op == Op::when || next.op == Op::exit) && next.in == code_.instructions[at].out &&
           reads_[next.in[0]] == 1 && sets_[next.in[0]] == 1;
  }

  /// Goes to the end of a region if a flag is `wanted`, or if there is no flag.
  void add_branch(int at, const Regs& flag, bool wanted, bool parks, int region) {
    const Site site = code_.instructions[at].site;
    Step step{.op = parks ? Op::park : Op::jump, .test = wanted ? Op::unequal : Op::equal, .always = flag.empty()};
    Regs in = flag.empty() ? Regs{} : Regs{flag[0], code_.constant(0)};
    if (is_only_tested(at - 1)) {
      const Instruction& comparison = code_.instructions[at - 1];
      step.test = wanted ? comparison.op : opposite_of(comparison.op);
      in = {comparison.in[wanted ? 0 : 1], comparison.in[wanted ? 1 : 0]};
    }
    step.fixed = std::ranges::none_of(in, [&](Reg reg) { return fixedness_.varies(reg); });
    for (Reg& reg : in) reg = step.fixed ? reg : for_lanes(reg, site);
    step.detail = parks ? waiting_place(region) : 0;
    links_.push_back({size(), &Step::target, region});
    if (parks)
      links_.push_back(
          {size(), &Step::skip, next_stop(code_.instructions[at].op == Op::when ? region : regions_.of[at])});
    add(std::move(step), site, in);
  }

  void end_region(int at) {
    const int region = regions_.of[at];
    const Site site = code_.instructions[at].site;
    if (regions_.all[region].op == Op::loop) {
      const auto [first, passes] = loops_.back();
      links_.push_back({size(), &Step::skip, next_stop(region)});
      add({.op = Op::repeat, .fixed = true, .target = first}, program_.steps[first - 1].operands->site, {passes},
          {passes});
      loops_.pop_back();
    }
    ends_[region] = size();
    if (!fixedness_.parts(region)) return;
    const int next = regions_.opened[at] != 0 ? regions_.opened[at] : next_stop(regions_.all[region].parent);
    links_.push_back({size(), &Step::skip, next});
    add({.op = Op::join, .detail = waiting_place(region)}, site);
  }

  void add_instruction(int at, const Instruction& each) {
    const int opened = regions_.opened[at];
    switch (each.op) {
      case Op::block:
      case Op::fixed:
        return;
      case Op::when:
        return add_branch(at, each.in, false, fixedness_.parts(opened), opened);
      case Op::exit:
        return add_branch(at, each.in, true, fixedness_.parks(at, each), regions_.by_label[each.detail]);
      case Op::otherwise:
        add_branch(at, {}, true, fixedness_.parts(opened), opened);
        return end_region(at);
      case Op::end:
        return end_region(at);
      case Op::loop:
        add({.op = Op::enter, .fixed = true}, each.site, {}, each.out);
        loops_.emplace_back(size(), each.out[0]);
        return;
      case Op::telling:
        links_.push_back({size(), &Step::target, opened});
        add({Op::telling}, each.site);
        return;
      case Op::section:
        ends_[regions_.of[at]] = size();
        add({Op::section}, each.site);
        (program_.turn == 0 ? program_.turn : program_.closing) = size();
        return;
      default:
        if (is_only_tested(at)) return;
        add_work(each, std::ranges::any_of(each.out, [&](Reg reg) { return fixedness_.is_masked(at, reg); }));
        if (each.op == Op::finish) ends_[0] = ends_[regions_.of[at]] = size() - 1;
    }
  }

  void number_registers() {
    program_.initial.resize(program_.varying);
    const auto place_of = [&](Reg reg) {
      const auto [place, fresh] = places_.try_emplace(reg, static_cast<int>(program_.initial.size()));
      if (fresh) program_.initial.push_back(code_.value_of(reg).value_or(0));
      return place->second;
    };
    for (const Reg reg : spread_) place_of(reg);
    program_.on_lanes = static_cast<int>(program_.initial.size());
    for (Step& step : program_.steps) {
      Operands& operands = *step.operands;
      step.spread = step.fixed && !operands.out.empty() && spread_.contains(operands.out[0]);
      operands.in = mapped(operands.in, place_of);
      operands.out = mapped(operands.out, place_of);
      const auto operand = [&](std::size_t i) { return i < operands.in.size() ? operands.in[i] : 0; };
      std::tie(step.a, step.b, step.c) = std::tuple(operand(0), operand(1), operand(2));
      step.to = operands.out.empty() ? 0 : operands.out[0];
    }
  }

  /// A step that goes to the end of a region.
  struct Link {
    int step;
    int Step::*member;
    int region;
  };

  Code& code_;
  const Fixedness fixedness_;
  const Regions& regions_;
  const std::vector<Bounds> bounds_;
  const std::vector<int> reads_;
  const std::vector<int> sets_;
  Program program_;
  std::map<Reg, int> places_;
  std::set<Reg> spread_;
  std::vector<int> ends_;
  std::vector<int> waits_at_;
  std::vector<Link> links_;
  std::vector<std::pair<int, Reg>> loops_;  ///< that are open: the first step, and the register that counts passes
};

}  // namespace

Program assemble(Code code, const std::array<int, 3>& widths) {
  code.constant(0);
  return Assembler(code, widths).run();
}

}  // namespace fusillade::detail::script
