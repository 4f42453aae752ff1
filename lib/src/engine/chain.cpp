#include "fusillade/engine/chain.hpp"

#include <Eigen/SparseCore>
#include <numeric>
#include <utility>

#include "state_table.hpp"

namespace fusillade::detail {
namespace {

/// Games still going with less chance than this are treated as if their time were up. It is below the rounding of a
/// double near 1, and keeps what is possible from being reported as impossible.
constexpr double negligible = 1e-18;

/// The states that games can be in between two steps, and the chance of being in each now.
struct Layer {
  StateTable states;
  std::vector<double> chances;

  Layer(std::size_t ints, SolverLimit& limit) : states(ints, limit) {}
  double total() const { return std::accumulate(chances.begin(), chances.end(), 0.0); }
  void fit() { chances.resize(states.size()); }
};

/// A sparse matrix that grows a column at a time.
class Transitions {
 public:
  std::size_t columns() const { return starts_.size() - 1; }

  void add(int row, double chance, SolverLimit& limit) {
    if (static_cast<std::size_t>(row) >= newest_.size()) newest_.resize(row + 1, -1);
    if (newest_[row] >= starts_.back()) {
      chances_[newest_[row]] += chance;
      return;
    }
    limit.spend(0, sizeof(int) + sizeof(double));
    newest_[row] = static_cast<int>(rows_.size());
    rows_.push_back(row);
    chances_.push_back(chance);
  }
  void close_column() { starts_.push_back(static_cast<int>(rows_.size())); }

  void carry(const Layer& from, Layer& to, SolverLimit& limit) const {
    limit.spend(rows_.size() + columns());
    to.fit();
    if (rows_.empty()) return;
    const auto height = static_cast<Eigen::Index>(to.chances.size());
    const auto width = static_cast<Eigen::Index>(columns());
    const Eigen::Map<const Eigen::SparseMatrix<double>> matrix(height, width, starts_.back(), starts_.data(),
                                                               rows_.data(), chances_.data());
    Eigen::Map<Eigen::VectorXd>(to.chances.data(), height).noalias() +=
        matrix * Eigen::Map<const Eigen::VectorXd>(from.chances.data(), width);
  }

 private:
  std::vector<int> starts_{0};
  std::vector<int> rows_;
  std::vector<double> chances_;
  std::vector<int> newest_;  ///< each row's latest entry, so that paths to one state merge
};

/// One call of `step` or `repeat` in a turn.
struct Node {
  Layer out;
  Transitions onward;
  Transitions ended;

  // A repeat's body starts from `inside`. Links are where each state of a layer goes: n inside, or ~n out.
  Layer inside;
  std::vector<int> entering;
  std::vector<int> returning;
  std::vector<int> leaving;
  std::vector<std::unique_ptr<Node>> body;

  Node(std::size_t ints, SolverLimit& limit) : out(ints, limit), inside(ints, limit) {}
};

using Condition = std::function<bool(const int*)>;

}  // namespace

struct Chain::Parts {
  SolverLimit& limit;
  std::size_t ints;
  std::size_t measures;
  Node game{ints, limit};
  Layer endings{1 + measures, limit};
  std::vector<int> state = std::vector<int>(ints + 1);

  Layer* current = &game.inside;
  Node* parent = &game;
  std::size_t position = 0;
  Node* expanding = nullptr;
  std::size_t expanded = 0;
  bool unexplored = false;

  Node& next_node() {
    if (position == parent->body.size()) parent->body.push_back(std::make_unique<Node>(ints, limit));
    return *parent->body[position++];
  }

  /// Moves the games of `from` inside the node where they meet the condition, and otherwise out of it.
  void split(Layer& from, std::vector<int>& links, Node& node, const Condition& condition) {
    for (std::size_t number = links.size(); number < from.chances.size(); ++number) {
      from.states.unpack(number, state.data());
      links.push_back(condition(state.data()) ? node.inside.states.number(state.data())
                                              : ~node.out.states.number(state.data()));
    }
    limit.spend(2 * links.size());
    node.inside.fit();
    node.out.fit();
    for (std::size_t number = 0; number < links.size(); ++number) {
      const double chance = std::exchange(from.chances[number], 0);
      (links[number] >= 0 ? node.inside.chances[links[number]] : node.out.chances[~links[number]]) += chance;
    }
  }

  /// Returns whether it met a state for the first time.
  bool run_body(Node& node, const Condition& condition, const std::function<void()>& body) {
    Node* const outer = std::exchange(parent, &node);
    const std::size_t resume = std::exchange(position, 0);
    current = &node.inside;
    const std::size_t known = expanded + node.inside.chances.size();
    body();
    split(*current, node.returning, node, condition);
    parent = outer;
    position = resume;
    return expanded + node.inside.chances.size() > known;
  }

  void leave(Node& node) {
    split(node.inside, node.leaving, node, [](const int* /*state*/) { return false; });
    current = &node.out;
  }
};

Chain::Chain(std::span<const int> start, std::size_t measures, SolverLimit& limit)
    : parts_(new Parts{limit, start.size(), measures}) {
  parts_->game.inside.states.number(start.data());
  parts_->game.inside.chances = {1};
}

Chain::~Chain() = default;

Endings Chain::run(int turns, const std::function<void()>& turn, const Expand& give_up) {
  Parts& chain = *parts_;
  Endings all;
  all.by_turn.resize(turns + 1);
  const bool is_aside = std::exchange(chain.limit.running, true);
  const auto collect = [&](int in_turn) {
    chain.limit.spend(chain.endings.chances.size());
    all.by_turn[in_turn] += chain.endings.total();
    all.chances.resize(chain.endings.chances.size());
    for (int i = 0; i < std::ssize(all.chances); ++i) {
      const double chance = std::exchange(chain.endings.chances[i], 0);
      all.chances[i] += chance;
      if (chance == 0 || is_aside || !chain.limit.dates_endings) continue;
      chain.limit.spend(0, sizeof(Endings::Dated));
      all.dated.push_back({in_turn, i, chance});
    }
  };
  int played = 0;
  bool growing = false;
  while (played < turns && chain.game.inside.total() > negligible) {
    // States multiply for as long as most games go on, so a few more turns of that are more than any limit.
    if (!is_aside) chain.limit.far_from_end = turns - played > 3 && chain.game.inside.total() > 0.8;
    growing = chain.run_body(
        chain.game, [](const int* /*state*/) { return true; }, turn);
    collect(++played);
  }
  if (played < turns && chain.game.inside.total() > 0) all.cut_off = played;
  all.unexplored = chain.unexplored || (all.cut_off > 0 && growing);
  chain.leave(chain.game);
  chain.position = chain.game.body.size();
  step(give_up);
  collect(turns);
  chain.limit.running = is_aside;
  for (std::size_t i = 0; i < all.chances.size(); ++i) {
    chain.endings.states.unpack(i, all.values.emplace_back(1 + chain.measures).data());
  }
  return all;
}

void Chain::step(const Expand& expand) {
  Parts& chain = *parts_;
  Node& node = chain.next_node();
  Layer& from = *chain.current;
  chain.expanding = &node;
  for (std::size_t number = node.onward.columns(); number < from.chances.size(); ++number) {
    from.states.unpack(number, chain.state.data());
    expand(chain.state.data());
    ++chain.expanded;
    node.onward.close_column();
    node.ended.close_column();
  }
  node.onward.carry(from, node.out, chain.limit);
  node.ended.carry(from, chain.endings, chain.limit);
  std::ranges::fill(from.chances, 0);
  chain.current = &node.out;
}

void Chain::repeat(int most, const Condition& condition, const std::function<void()>& body) {
  Parts& chain = *parts_;
  Node& node = chain.next_node();
  const double entering = chain.current->total();
  chain.split(*chain.current, node.entering, node, condition);
  int time = 0;
  bool growing = false;
  for (; time < most && node.inside.total() > negligible * entering; ++time)
    growing = chain.run_body(node, condition, body);
  if (time < most && growing && node.inside.total() > 0) note_unexplored();
  chain.leave(node);
}

void Chain::note_unexplored() { parts_->unexplored = true; }

void Chain::go_on(const int* state, double chance) {
  Node& node = *parts_->expanding;
  node.onward.add(node.out.states.number(state), chance, parts_->limit);
}

void Chain::end(const int* ending, double chance) {
  parts_->expanding->ended.add(parts_->endings.states.number(ending), chance, parts_->limit);
}

}  // namespace fusillade::detail
