// The solver runs a program as the lanes do, but on every state at once: a throw multiplies them, a park sets some
// aside, and those that have become alike are merged. Each state at the start of a turn is carried through it once, and
// the Chain keeps the result.

#include "script/run/exact_machine.hpp"

#include "script/run/exact_throws.hpp"
#include "script/run/games.hpp"

namespace fusillade::detail::script {
namespace {

using Number = Games::Number;

class ExactMachine {
 public:
  ExactMachine(const Program& program, const Data& data, SolverLimit& limit, bool toss)
      : program_(program),
        data_(data),
        limit_(limit),
        fixed_(registers_at_start(program, data, toss)),
        throws_(program, limit),
        games_(program.varying),
        thrown_(program.varying),
        waiting_(program.waiting_places, games_),
        entered_(fixed_.size()),
        kept_(program.steps[program.turn != 0 ? program.closing - 1 : 0].operands->live),
        state_(1 + kept_.size()),
        chain_(state_, program.ending().size() - 1, limit) {}

  Endings solve(int turns) {
    const auto give_up = [&](const int* state) {
      load(state);
      close();
    };
    return chain_.run(
        turns, [&] { chain_.step([&](const int* state) { play_turn(state); }); }, give_up);
  }

 private:
  /// A loop stops once this share of the games that entered it is left.
  static constexpr double negligible = 1e-18;

  /// A state is whether the game has begun, and the registers that matter between turns.
  void load(const int* state) {
    Number* const game = games_.add(nullptr, 1);
    for (const int reg : kept_) game[reg] = static_cast<Number>(*++state);
    in_play_ = 1;
  }

  void play_turn(const int* state) {
    load(state);
    if (state[0] == 0) run(program_.opening);
    if (program_.turn == 0) return end();
    run(program_.turn);
    merge(kept_);
    state_[0] = 1;
    for (std::size_t game = 0; game < games_.size(); ++game) {
      for (std::size_t i = 0; i < kept_.size(); ++i) state_[1 + i] = games_[game][kept_[i]];
      chain_.go_on(state_.data(), games_.chance(game));
    }
    limit_.spend(games_.size() * (20 + 2 * kept_.size()));
    games_.clear();
    waiting_[game_over].give_to(games_);
    merge(kept_);
    close();
  }

  void close() {
    if (!games_.empty()) run(program_.closing);
    end();
  }

  void end() {
    for (std::size_t game = 0; game < games_.size(); ++game) {
      values_in(games_[game], program_.ending());
      chain_.end(values_.data(), games_.chance(game));
    }
    limit_.spend(games_.size() * 30);
    games_.clear();
  }

  auto getter(const Number* game) const {
    return [game, fixed = fixed_.data(), varying = program_.varying](int reg) -> int {
      return reg < varying ? game[reg] : fixed[reg];
    };
  }

  void values_in(const Number* game, const std::vector<int>& regs) {
    values_.resize(regs.size());
    std::ranges::transform(regs, values_.begin(), getter(game));
  }

  void merge(const std::vector<int>& live) {
    if (!games_.may_merge()) return;
    limit_.spend(games_.size() * (10 + 2 * live.size()));
    in_play_ -= games_.size();
    games_.merge(live);
    in_play_ += games_.size();
  }

  void run(int at) {
    const PlainRegisters get_fixed{fixed_.data()};
    for (int passes = 0;;) {
      const Step& step = program_.steps[at++];
      if (step.only_told) continue;
      limit_.spend(6 + (step.fixed || step.op == Op::join ? 0 : games_.size() * (step.op == Op::park ? 8 : 3)));
      switch (step.op) {
        case Op::section:
        case Op::finish:
          return;
        case Op::telling:
          at = step.target;
          break;
        case Op::jump:
          at = holds(step, get_fixed) ? step.target : at;
          break;
        case Op::park:
          if (!step.fixed)
            games_.give_to(waiting_[step.detail], [&](const Number* game) { return holds(step, getter(game)); });
          if (step.fixed && holds(step, get_fixed)) games_.give_to(waiting_[step.detail]);
          at = games_.empty() ? step.skip : at;
          break;
        case Op::join:
          waiting_[step.detail].give_to(games_);
          at = games_.empty() ? step.skip : at;
          break;
        case Op::enter:
          fixed_[step.to] = 0;
          entered_[step.to] = games_.total();
          break;
        case Op::repeat:
          at = go_round(step, passes);
          break;
        default:
          step.fixed          ? void(fixed_[step.to] = result_of(step, program_, data_, get_fixed))
          : is_throw(step.op) ? multiply(step)
                              : work(step);
      }
    }
  }

  int go_round(const Step& repeat, int& passes) {
    merge(repeat.operands->live);
    if (games_.total() < negligible * entered_[repeat.to]) {
      chain_.note_unexplored();
      games_.clear();
      return repeat.skip;
    }
    count_pass(repeat, fixed_[repeat.to], passes);
    return repeat.target;
  }

  void multiply(const Step& step) {
    const Operands& operands = *step.operands;
    merge(operands.live);
    const Falls* falls = nullptr;
    for (std::size_t game = 0; game < games_.size(); ++game) {
      values_in(games_[game], operands.in);
      if (falls == nullptr || values_ != last_values_) {
        falls = &throws_.of(step, last_values_ = values_);
        limit_.spend(50);
      }
      // Growing a list takes room for it three times over. All of that is given back when the games are merged.
      const std::size_t bytes = 3 * (in_play_ += falls->chances.size()) * games_.bytes_each();
      limit_.spend(falls->chances.size() * (10 + games_.bytes_each() / 4), bytes);
      limit_.bytes += static_cast<std::int64_t>(bytes);
      const Number* result = falls->results.data();
      for (const double chance : falls->chances) {
        Number* const after = thrown_.add(games_[game], games_.chance(game) * chance);
        for (const int reg : operands.out) after[reg] = *result++;
      }
    }
    in_play_ -= games_.size();
    games_.clear();
    thrown_.give_to(games_);
  }

  void work(const Step& step) {
    for (std::size_t i = 0; i < games_.size(); ++i) {
      Number* const game = games_[i];
      const auto get = getter(game);
      if (step.op < Op::load) {
        game[step.to] = static_cast<Number>(result_of(step, program_, data_, get));
      } else if (step.op == Op::check) {
        if (get(step.a) == 0) throw Fault{Fault::check, &step};
      } else if (step.op == Op::reset) {
        reset(step, game);
      } else {
        Number& state = game[program_.addresses[step.detail].state + std::max(get(step.a), 0)];
        step.op == Op::load ? game[step.to] = state : state = static_cast<Number>(get(step.b));
      }
    }
  }

  void reset(const Step& step, Number* game) const {
    const Address& address = program_.addresses[step.detail];
    for (int i = 0; i < data_.records(program_.tables.columns[step.detail].record); ++i)
      game[address.state + i] = static_cast<Number>(first_state(step, program_, data_, i));
  }

  const Program& program_;
  const Data& data_;
  SolverLimit& limit_;
  std::vector<int> fixed_;
  ExactThrows throws_;
  Games games_;
  Games thrown_;
  std::vector<Games> waiting_;
  std::size_t in_play_ = 0;      ///< with those that wait
  std::vector<double> entered_;  ///< the chance of being in each loop, by the register that counts its passes
  const std::vector<int>& kept_;
  std::vector<int> state_;
  std::vector<int> values_;
  std::vector<int> last_values_;
  Chain chain_;
};

}  // namespace

Endings play_exact(const Program& program, const Data& data, SolverLimit& limit, int turns, bool toss) try {
  return ExactMachine(program, data, limit, toss).solve(turns);
} catch (const Fault& fault) {
  throw explained(fault, program);
}

}  // namespace fusillade::detail::script
