#include "script/run/scalar_machine.hpp"

#include "fusillade/dice/faces.hpp"
#include "fusillade/stats/tally.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

class ScalarMachine {
 public:
  ScalarMachine(const Program& program, const Data& data, const Namer& name, scalar::Dice& dice, bool toss)
      : program_(program), data_(data), name_(name), dice_(dice), registers_(registers_at_start(program, data, toss)) {}

  /// Plays a section. Gives false if the game is over.
  bool run(int at) {
    const PlainRegisters get{registers_.data()};
    for (int passes = 0;;) {
      const Step& step = program_.steps[at++];
      switch (step.op) {
        case Op::section:
          return true;
        case Op::finish:
          return false;
        case Op::join:
          break;
        case Op::park:
          if (step.detail == game_over && holds(step, get)) return false;
          [[fallthrough]];
        case Op::jump:
          at = holds(step, get) ? step.target : at;
          break;
        case Op::telling:
          at = dice_.story() == nullptr ? step.target : at;
          break;
        case Op::enter:
          registers_[step.to] = 0;
          break;
        case Op::repeat:
          count_pass(step, registers_[step.to], passes);
          at = step.target;
          break;
        default:
          work(step);
      }
    }
  }

  std::vector<int> values_of(const std::vector<int>& regs) const {
    return mapped(regs, [&](int reg) { return registers_[reg]; });
  }

 private:
  int& state(const Step& step, int record) {
    return registers_[program_.addresses[step.detail].state + std::max(record, 0)];
  }

  void work(const Step& step) {
    if (is_throw(step.op)) {
      const std::vector<int> results = thrown(step, values_of(step.operands->in));
      for (std::size_t i = 0; const int reg : step.operands->out) registers_[reg] = results[i++];
    } else if (step.op == Op::load) {
      registers_[step.to] = state(step, registers_[step.a]);
    } else if (step.op == Op::store) {
      state(step, registers_[step.a]) = registers_[step.b];
    } else if (step.op == Op::reset) {
      for (int i = 0; i < data_.records(program_.tables.columns[step.detail].record); ++i)
        state(step, i) = first_state(step, program_, data_, i);
    } else if (step.op == Op::check) {
      if (registers_[step.a] == 0) throw Fault{Fault::check, &step};
    } else if (step.op == Op::say) {
      dice_.say(true, "{}", line_of(step));
    } else {
      registers_[step.to] = result_of(step, program_, data_, PlainRegisters{registers_.data()});
    }
    if (dice_.story() != nullptr && dice_.story()->size() > longest_replay) throw Fault{Fault::long_replay, &step};
  }

  std::string line_of(const Step& step) const {
    const Saying& saying = program_.tables.sayings[step.detail];
    std::string line = saying.texts[0];
    for (std::size_t i = 0; const int value : values_of(step.operands->in)) {
      const Saying::Kind kind = saying.kinds[i++];
      line += kind == Saying::number ? std::to_string(value)
              : kind == Saying::flag ? value != 0 ? "yes" : "no"
              : kind == Saying::word ? program_.tables.words[value]
                                     : name_(kind, value);
      line += saying.texts[i];
    }
    return line;
  }

  std::string face_of(const Throw& how, std::size_t place) const {
    const int face = how.faces.empty() ? static_cast<int>(place) + 1 : how.faces[place];
    return how.of_words ? program_.tables.words[face] : std::to_string(face);
  }

  void tell(const std::string& label, int sides, std::span<const int> faces,
            const std::function<std::string()>& shows) {
    if (Story* const story = dice_.story(); story != nullptr && !faces.empty())
      story->push_back({Event::Kind::roll, label, sides, {faces.begin(), faces.end()}, shows()});
  }

  std::vector<int> thrown(const Step& step, std::vector<int> in) {
    const Throw& how = program_.tables.throws[step.detail];
    if (step.op == Op::chance) {
      const std::span<const int> face = dice_.faces_of(d100, 1);
      tell(how.label, d100.sides, face,
           [&] { return fmt::format("{} (a {}% chance, so {})", face[0], in[0], face[0] <= in[0] ? "yes" : "no"); });
      return {face[0] <= in[0] ? 1 : 0};
    }
    if (step.op == Op::draw) {
      if (std::ranges::max(in) == 0) throw Fault{Fault::empty_deck, &step};
      std::vector<std::string> names(in.size());
      for (std::size_t kind = 0; dice_.story() != nullptr && kind < in.size(); ++kind) names[kind] = face_of(how, kind);
      const int kind = dice_.draw(how.label, in, names, true);
      in.insert(in.begin(), kind);
      return in;
    }
    const std::size_t results = step.operands->out.size();
    const int count = in[0];
    const Die die{in[1]};
    if (count <= 0) return std::vector<int>(results);
    if (count > most_dice_of(step, die.sides)) throw too_many_dice(step, count);
    switch (step.op) {
      case Op::roll:
      case Op::total:
        return {count == 1 ? dice_.roll(how.label, die, true) : dice_.total(how.label, die, count, 0, true)};
      case Op::successes:
        return {dice_.successes(how.label, die, count, in[2], true)};
      case Op::in_series: {
        const int first = dice_.successes(how.label, die, count, in[2], true);
        const int second = dice_.successes(how.second_label, die, first, in[3], true);
        return {how.gives_failures ? first - second : second};
      }
      case Op::ordered:
        return ordered(how, die, count, results);
      default:
        return counted(how, FacesOperands(how, *step.operands), in);
    }
  }

  std::vector<int> ordered(const Throw& how, Die die, int count, std::size_t kept) {
    const std::span<const int> faces = dice_.faces_of(die, count);
    tell(how.label, die.sides, faces, [&] { return joined(faces, " "); });
    std::vector<int> dice(faces.begin(), faces.end());
    std::ranges::sort(dice, std::greater());
    if (how.keeps_lowest && dice.size() > kept)
      dice.erase(dice.begin(), dice.end() - static_cast<std::ptrdiff_t>(kept));
    dice.resize(kept);
    return dice;
  }

  std::vector<int> counted(const Throw& how, const FacesOperands& at, const std::vector<int>& in) {
    std::vector<int> counts(at.faces);
    const auto place_of = [&](int side) {
      std::size_t place = 0;
      while ((side -= how.faces.empty() ? 1 : in[at.weights + place]) > 0) ++place;
      return place;
    };
    const auto add = [&](const std::string& label, int count) {
      const std::span<const int> sides = dice_.faces_of(Die{in[1]}, count);
      for (const int side : sides) ++counts[place_of(side)];
      tell(label, in[1], sides, [&] {
        return joined(mapped(sides, [&](int side) { return face_of(how, place_of(side)); }), how.of_words ? ", " : " ");
      });
    };
    add(how.label, in[0]);
    int again = 0;
    for (std::size_t face = 0; how.rerolls && face < at.faces; ++face)
      again += in[at.again + face] != 0 ? std::exchange(counts[face], 0) : 0;
    add(how.second_label, again);
    return counts;
  }

  const Program& program_;
  const Data& data_;
  const Namer& name_;
  scalar::Dice& dice_;
  std::vector<int> registers_;
};

}  // namespace

void play_scalar(const Program& program, const Data& data, const Namer& name, scalar::Dice& dice, int turns, bool toss,
                 std::vector<int>& rows) try {
  ScalarMachine machine(program, data, name, dice, toss);
  int begun = program.turn == 0 ? 1 : 0;
  for (bool goes_on = machine.run(program.opening); goes_on && begun < turns; goes_on = machine.run(program.turn)) {
    if (++begun; turns > 1) dice.begin_turn(begun);
  }
  if (program.turn != 0) machine.run(program.closing);
  rows = machine.values_of(program.ending());
  rows.insert(rows.begin() + (rows.empty() ? 0 : turns_row), begun);
} catch (const Fault& fault) {
  throw explained(fault, program);
}

std::vector<std::string> lines_said(const Program& program, const Data& data, const Namer& name) {
  ScriptedFaces none({});
  Story story;
  scalar::Dice dice(none, &story);
  std::vector<int> rows;
  play_scalar(program, data, name, dice, 1, false, rows);
  return mapped(story, &Event::text);
}

}  // namespace fusillade::detail::script
