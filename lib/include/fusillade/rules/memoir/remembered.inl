// A throw of many dice can fall in thousands of ways, but has few results. These let the solver work each out once.

template <class Result, class Work>
struct Remembered {
  const Work& work;

  struct State {
    Result result;
  };
  State start() const { return {}; }
  void turn(auto& play) const {
    play.step([&](Dice& dice, State& state, Mask /*live*/) {
      state.result = work(play, dice);
      return 0;
    });
  }
  Result measure(const State& state) const { return state.result; }
};

/// Gives work(play, dice): an array of Ints that depends on nothing but `key` and the dice, and is 0 unless `when`.
template <class Key, class Work>
[[gnu::always_inline]] inline auto remembered(auto& play, Dice& dice, const Key& key, const Mask& when,
                                              const Work& work) {
  constexpr bool solving = !std::is_same_v<Roll, typename Key::value_type>;
  if constexpr (solving) {
    return play.aside(Remembered<decltype(work(play, dice)), Work>{work}, when, {.key = key}).measures;
  } else {
    return work(play, dice);
  }
}
