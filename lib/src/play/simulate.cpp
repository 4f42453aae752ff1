#include "play/simulate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/seed_seq.hpp>
#include <mutex>

#include "fusillade/dice/bits.hpp"
#include "fusillade/dice/faces.hpp"
#include "fusillade/dice/scalar.hpp"
#include "fusillade/error.hpp"
#include "play/mixture.hpp"
#include "play/workers.hpp"
#include "stats/query.hpp"

namespace fusillade::detail {
namespace {

/// Boost.Random's dice, which can be logged.
class PlainFaces final : public Faces {
 public:
  explicit PlainFaces(const Stream& stream) : random_(engine(stream)) {}
  void watch(DiceLog* log) { log_ = log; }
  [[gnu::flatten]] int next(int sides) override {
    const int face = sides == d6.sides ? random_.next(d6.sides) : random_.next(sides);  // a constant saves dividing
    if (log_ != nullptr) log_->add(face);
    return face;
  }

 private:
  static boost::random::mt19937 engine(const Stream& stream) {
    const auto words = std::bit_cast<std::array<std::uint32_t, 6 * generator_count>>(seed_generators(stream));
    boost::random::seed_seq sequence(words);
    return boost::random::mt19937(sequence);
  }

  RandomFaces<boost::random::mt19937> random_;
  DiceLog* log_ = nullptr;
};

bool play_plain(const Match& match, const Batch& batch, Tally& tally, Progress& progress) {
  PlainFaces faces(batch.stream);
  scalar::Dice dice(faces);
  std::vector<int> rows;
  for (int game = 0; game < batch.count; ++game) {
    if (batch.stopped()) return false;
    faces.watch(game == batch.watched ? batch.log : nullptr);
    try {
      match.game->play(dice, batch.turns, batch.toss, rows);
    } catch (GameFault& fault) {
      fault.game = game;
      throw;
    }
    rows.resize(first_measure_row + batch.measures);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (!match.shape.checks_itself && (rows[row] < 0 || rows[row] > batch.bound)) throw_past_bound();
      if (batch.each_game == nullptr) tally.add(row, rows[row]);
    }
    if (batch.each_game != nullptr) (*batch.each_game)(rows);
    progress.add(1);  // a chunk of these can take minutes
  }
  return true;
}

bool on_lanes(const Job& job) { return job.match->shape.on_lanes && job.numbers != Numbers::plain; }

bool play_batch(const Job& job, const Match& match, std::string_view set, const Batch& batch, Tally& tally,
                Progress& progress) {
  if (batch.count == 0) return true;
  if (!on_lanes(job)) return play_plain(match, batch, tally, progress);
  if (batch.log != nullptr) return match.game->play_lanes(batch, "portable", false, tally);  // see LaneDice::can_watch
  const bool narrow = (batch.bound <= narrow_limit || match.shape.checks_itself) && job.numbers == Numbers::narrowest;
  return match.game->play_lanes(batch, set, narrow, tally);
}

/// What is drawn for each game of a chunk before it starts: its toss, and its pairing of plans. Games with the same
/// draw are played together, so that a block of lanes shares it.
class Draws {
 public:
  struct Draw {
    std::size_t pairing;
    bool toss;
  };

  /// Only the first `games` are asked about.
  Draws(const Job& job, std::uint64_t chunk, int games) : job_(job), chunk_(job.first_chunk + chunk) {
    const Mixture* const mixture = job.match->mixture.get();
    if (mixture != nullptr && mixture->pairings.size() > 1) draw_pairings(*mixture, games);
    if (!job.match->shape.tosses) return;
    if (!job.replayable && games % 2 == 0) {
      heads_.fill(0x5555'5555'5555'5555);  // half each way, which fills the lanes
      return;
    }
    portable::RandomBits bits(seed_generators({job.seed, chunk_, 0}));
    for (int at = 0; at * 64 < games; at += 8) portable::same_bits<Longs>(bits.next()).store(&heads_[at]);
  }

  std::size_t pairings() const { return std::max<std::size_t>(plays_.size(), 1); }
  const Match& match(std::size_t pairing) const {
    return job_.match->mixture ? job_.match->mixture->pairings[pairing].match : *job_.match;
  }

  Draw of(int game) const {
    const auto has = [&](const Games& games) { return (games[game / 64] >> (game % 64) & 1) != 0; };
    return {static_cast<std::size_t>(std::ranges::find_if(plays_, has) - plays_.begin()), has(heads_)};
  }

  /// A fault in one of the games with this draw, and how to see that game.
  Error explained(const GameFault& fault, const Draw& draw) const {
    int game = 0;
    while (job_.replayable && among(game + 1, draw) <= fault.game) ++game;
    const std::uint64_t trial = chunk_ * chunk_size + game + 1;
    if (!job_.replayable || trial > most_trials) return Error(fault.what());
    return Error(fmt::format("{}\nThis happened in trial {} of seed {}, which a replay will show.", fault.what(), trial,
                             job_.seed));
  }

  /// Those of the first `games` that have this draw.
  Batch batch(const Draw& draw, int games) const {
    const Match& played = match(draw.pairing);
    const auto outcomes = static_cast<int>(played.about().outcomes.size());
    return {.stream = {job_.seed, chunk_, static_cast<std::uint32_t>(2 * draw.pairing + (draw.toss ? 2 : 1))},
            .turns = played.turns,
            .bound = std::max({played.shape.bound, played.turns, outcomes, +undecided}),
            .toss = draw.toss,
            .size = among(job_.replayable ? chunk_size : games, draw),
            .count = among(games, draw),
            .measures = played.about().measures.size()};
  }

 private:
  using Games = std::array<std::uint64_t, chunk_size / 64>;  // a bit for each
  using Longs = portable::Block<std::uint64_t, 8>;

  void draw_pairings(const Mixture& mixture, int games) {
    plays_.resize(mixture.pairings.size());
    portable::RandomBits bits(seed_generators({job_.seed, chunk_, UINT32_MAX}));
    std::array<std::uint64_t, 8> words{};
    for (int game = 0; game < games; ++game) {
      if (game % 8 == 0) portable::same_bits<Longs>(bits.next()).store(words.data());
      auto lot = static_cast<int>((words[game % 8] >> 16) * Mixture::whole >> 48);
      std::size_t pairing = 0;
      while ((lot -= mixture.pairings[pairing].weight) >= 0) ++pairing;
      plays_[pairing][game / 64] |= std::uint64_t{1} << game % 64;
    }
  }

  int among(int games, const Draw& draw) const {
    int found = 0;
    for (int word = 0; word * 64 < games; ++word) {
      const std::uint64_t tossed = draw.toss ? heads_[word] : ~heads_[word];
      const std::uint64_t drawn = plays_.empty() ? tossed : tossed & plays_[draw.pairing][word];
      found += std::popcount(drawn << std::max(0, word * 64 + 64 - games));
    }
    return found;
  }

  const Job& job_;
  std::uint64_t chunk_;
  Games heads_{};
  std::vector<Games> plays_;  ///< for each pairing, if there are several
};

void play_chunk(const Job& job, std::uint64_t chunk, std::string_view set, const Options& options, Tally& tally,
                Progress& progress) {
  const auto games = static_cast<int>(std::min<std::uint64_t>(chunk_size, job.trials - chunk * chunk_size));
  const Draws draws(job, chunk, job.replayable ? chunk_size : games);
  Tally whole;
  const Query* const query = job.match->query.get();
  const EachGame each_game = [&](std::span<const int> game) {
    if (!query->count(game, [&](std::size_t row, int value) { whole.add(row, value); })) whole.leave_out();
  };
  for (std::size_t pairing = 0; pairing < draws.pairings(); ++pairing) {
    for (const bool toss : {false, true}) {
      Batch batch = draws.batch({pairing, toss}, games);
      batch.stop = options.stop;
      if (query != nullptr) batch.each_game = &each_game;
      try {
        if (!play_batch(job, draws.match(pairing), set, batch, whole, progress)) return;
      } catch (const GameFault& fault) {
        throw draws.explained(fault, {pairing, toss});
      }
    }
  }
  if (whole.games() > 0 && whole.rows()[outcome_row].size() > job.match->about().outcomes.size()) {
    throw std::logic_error("a game ended with none of its engagement's outcomes");
  }
  tally.merge(std::move(whole));
  if (on_lanes(job)) progress.add(games);
}

void gather(std::vector<Tally>& tallies, ProcessGroup& processes) {
  std::vector<std::uint64_t> mine;
  for (Tally& tally : tallies) std::exchange(tally, {}).pack(mine);
  const std::vector<std::uint64_t> all = processes.gather(mine);
  for (std::span words(all); !words.empty();) {
    for (Tally& tally : tallies) tally.merge_packed(words);
  }
}

}  // namespace

std::string_view instruction_set(const Options& options) {
  const auto& sets = instruction_sets();
  if (options.simd == "auto") return sets.back();
  const auto found = std::ranges::find(sets, options.simd);
  if (found != sets.end()) return *found;
  throw OptionError("simd", fmt::format("this machine has no instruction set \"{}\". It can use auto, {}", options.simd,
                                        fmt::join(sets, ", ")));
}

std::vector<Tally> simulate(std::span<const Job> jobs, const Options& options) {
  const std::string_view set = instruction_set(options);
  std::vector<std::uint64_t> starts{0};
  for (const Job& job : jobs) starts.push_back(starts.back() + (job.trials + chunk_size - 1) / chunk_size);
  const std::uint64_t rank = options.processes != nullptr ? options.processes->rank() : 0;
  const std::uint64_t ranks = options.processes != nullptr ? options.processes->size() : 1;

  std::uint64_t games = 0;
  for (const Job& job : jobs) games += job.trials;
  Progress progress(options, (games + ranks - 1) / ranks);

  struct alignas(64) Pending {
    std::size_t job = 0;
    Tally tally;
  };
  std::vector<Pending> pending(thread_count(options));
  std::vector<Tally> tallies(jobs.size());
  std::mutex merging;
  const auto hand_in = [&](Pending& mine) {
    const std::lock_guard lock(merging);
    if (mine.tally.played() > 0) tallies[mine.job].merge(std::exchange(mine.tally, {}));
  };
  const auto play_item = [&](std::uint64_t item, int thread) {
    const std::uint64_t chunk = item * ranks + rank;
    const auto job = static_cast<std::size_t>(std::ranges::upper_bound(starts, chunk) - starts.begin() - 1);
    Pending& mine = pending[thread];
    if (mine.job != job) hand_in(mine);
    mine.job = job;
    play_chunk(jobs[job], chunk - starts[job], set, options, mine.tally, progress);
  };
  parallel_for((starts.back() + ranks - 1 - rank) / ranks, options, play_item, &progress);
  for (Pending& mine : pending) hand_in(mine);
  if (options.processes != nullptr) gather(tallies, *options.processes);
  return tallies;
}

Trial trial_of(const Job& job, std::uint64_t number, const Options& options) {
  const auto game = static_cast<int>(number % chunk_size);
  const Draws draws(job, number / chunk_size, chunk_size);
  const Draws::Draw draw = draws.of(game);
  Trial trial{draw.pairing, {}};
  if (job.match->shape.tosses) trial.dice.add(draw.toss ? 2 : 1);
  Batch batch = draws.batch(draw, game + 1);
  batch.watched = batch.count - 1;
  batch.log = &trial.dice;
  Tally unused;
  Progress progress(options, batch.count);
  try {
    play_batch(job, draws.match(draw.pairing), instruction_set(options), batch, unused, progress);
  } catch (const GameFault& fault) {
    if (fault.game != batch.watched) throw draws.explained(fault, draw);  // or else its own replay will meet it
  }
  return trial;
}

}  // namespace fusillade::detail

std::vector<std::string> fusillade::simd_choices() {
  return {detail::instruction_sets().begin(), detail::instruction_sets().end()};
}
