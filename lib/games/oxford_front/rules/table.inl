// All that changes during a game, and where it is kept.

/// A set of soldiers is kept as bits, in as many Ints as it needs.
template <class Number>
constexpr int bits_in = 8 * sizeof(typename Number::Lane);
template <>
inline constexpr int bits_in<int> = 15;  // the solver keeps 16, with a sign
constexpr int bits_a_word = bits_in<Int>;
constexpr int most_words = (most_soldiers + bits_a_word - 1) / bits_a_word;

inline int word_of(Group group, int word) {
  return static_cast<int>(group >> (word * bits_a_word) & ((1U << bits_a_word) - 1));
}

constexpr bool is_solver = std::is_integral_v<Int> && !std::is_same_v<Roll, Int>;

/// The sets that each side keeps.
enum Status { in_action, wounded, engaged, moved, status_count };
/// The numbers in a soldier's record.
enum Column { place_column, empty_column, points_column, column_count };

/// Where things are in State::cells, if a set is so many words long: each side's losses and sets, the records, and then
/// the fights.
struct Layout {
  std::ptrdiff_t words;

  constexpr std::ptrdiff_t losses(int side) const { return side * (1 + status_count * words); }
  constexpr std::ptrdiff_t set(Status status, Side side) const { return losses(side) + 1 + status * words; }
  constexpr std::ptrdiff_t record(std::ptrdiff_t number) const { return losses(2) + number * column_count; }
  /// Red's soldiers in it, blue's, and how many there are in all.
  constexpr std::ptrdiff_t fight(int records, std::ptrdiff_t number) const {
    return record(records) + number * (2 * words + 1);
  }
};

/// The fight that is being settled, for each side. The solver clears it between fights, so that it can merge states.
struct Round {
  std::array<Int, 2> score;  // its best fighting score
  std::array<Int, 2> total;
  Int unsettled;  // 1 while a hero may yet reroll
};

struct Table {
  struct State {
    Round round;
    std::array<Int, Layout{most_words}.fight(2 * most_soldiers + 1, most_soldiers)> cells;
  };

  const Narrator narrator;
  const Lineup& lineup = narrator.lineup;
  /// The usual unit fits one word of narrow lanes, and has the rules compiled for that.
  bool small = bits_a_word == 8 && max(lineup.parties[red].size(), lineup.parties[blue].size()) <= bits_a_word;
  Layout layout{small ? 1 : most_words};
  std::ptrdiff_t cells_in_use = layout.fight(lineup.records, lineup.most_fights);

  explicit Table(const Narrator& of_game) : narrator(of_game) {}
  explicit Table(const Setup& setup) : narrator{setup, setup.lineup} {}

  std::size_t spare_bytes() const { return sizeof(State::cells) - cells_in_use * sizeof(Int); }
  int bound() const { return lineup.bound(); }

  State start() const {
    State state;
    state.round = {};
    // On lanes the cells would fill the cache, so only those in use are cleared, and the record that never changes.
    std::fill_n(state.cells.begin(), std::is_integral_v<Int> ? std::ssize(state.cells) : cells_in_use + column_count,
                0);
    for (const Fighter& man : lineup.fighters) {
      const int word = man.file / bits_a_word;
      const auto add_to = [&](std::ptrdiff_t set) { state.cells[set + word] += word_of(man.bit, word); };
      add_to(layout.set(in_action, man.side));
      if (man.wounded) add_to(layout.set(wounded, man.side));
      if (man.first_fight >= 0) {
        const std::ptrdiff_t fight = layout.fight(lineup.records, man.first_fight);
        add_to(layout.set(engaged, man.side));
        add_to(fight + man.side * layout.words);
        state.cells[fight + 2 * layout.words] += 1;
      }
      state.cells[layout.record(man.record) + points_column] = man.points;
      if (lineup.mobile && man.side == blue) state.cells[layout.record(man.record) + place_column] = lineup.range;
    }
    return state;
  }

  Int losses(Side side, const State& state) const { return state.cells[layout.losses(side)]; }
  Mask is(Status status, const Fighter& man, const State& state) const {
    const int word = man.file / bits_a_word;
    return (state.cells[layout.set(status, man.side) + word] & word_of(man.bit, word)) != 0;
  }
};
