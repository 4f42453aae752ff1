#include "balance/playbook.hpp"

#include <Eigen/Cholesky>
#include <numeric>

#include "play/workers.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t batches = 5;
constexpr double ridge = 12;  // a weight is drawn to 0 as if by this many situations in which it counted for nothing

// The parts of a plan are its course, and then each decision that no course sets.

std::size_t alternatives(const Offer& offer, std::size_t part) {
  if (part == 0) return offer.has_choice() ? offer.courses.size() : 0;
  const std::size_t decision = part - 1;
  const bool in_course = !offer.courses.empty() && decision < offer.courses.front().size();
  return in_course || decision >= offer.decisions.size() ? 0 : offer.decisions[decision].options.size();
}

Plan with_alternative(Plan plan, const Offer& offer, std::size_t part, std::size_t alternative) {
  if (part == 0) return offer.on_course(plan, offer.courses[alternative]);
  plan[part - 1] = static_cast<std::uint8_t>(alternative);
  return plan;
}

/// The situation's own features and which decisions each side has, and all of those again for its role.
std::vector<double> regressors(const Situation& situation, Side side) {
  std::vector<double> all = situation.features[side];
  for (const Side whose : {side, enemy_of(side)}) {
    const std::vector<Decision>& decisions = situation.offers[whose].decisions;
    for (std::size_t i = 0; i < Plan().size(); ++i)
      all.push_back(i < decisions.size() && !decisions[i].options.empty() ? 1 : 0);
  }
  all.push_back(10);  // a constant, which is large so that the ridge spares it
  const double role = situation.attacker == side ? 0.5 : -0.5;
  for (std::size_t i = 0, size = all.size(); i < size; ++i) all.push_back(role * all[i]);
  return all;
}

}  // namespace

void Playbook::Regression::add(const std::vector<double>& regressors, const std::vector<double>& worths) {
  const Eigen::Map<const Eigen::VectorXd> x(regressors.data(), std::ssize(regressors));
  if (squares.size() == 0) squares = ridge * Eigen::MatrixXd::Identity(x.size(), x.size());
  products.conservativeResizeLike(Eigen::MatrixXd::Zero(x.size(), std::max(products.cols(), std::ssize(worths))));
  const double mean = std::accumulate(worths.begin(), worths.end(), 0.0) / static_cast<double>(worths.size());
  for (Eigen::Index i = 0; i < x.size(); ++i) {
    if (x[i] != 0) squares.col(i) += x[i] * x;
  }
  for (Eigen::Index i = 0; i < std::ssize(worths); ++i) products.col(i) += (worths[i] - mean) * x;
}

/// A column at a time, since Eigen cuts a larger job into blocks that depend on the processor's cache.
Eigen::MatrixXd Playbook::Regression::solve() const {
  if (squares.size() == 0) return {};
  Eigen::MatrixXd weights(products.cols(), products.rows());
  const Eigen::LDLT<Eigen::MatrixXd> factors(squares);
  for (Eigen::Index i = 0; i < products.cols(); ++i) {
    const Eigen::VectorXd solved = factors.solve(Eigen::VectorXd(products.col(i)));
    weights.row(i) = solved;
  }
  return weights;
}

Playbook::Playbook(std::span<const Situation> situations, const Options& options)
    : regressions_(1 + Plan().size()), weights_(regressions_.size()) {
  for (std::size_t batch = 0, done = 0; batch < batches; ++batch) {
    // The early batches are small, since their enemies play badly.
    const std::size_t end = situations.size() * (batch + 1) * (batch + 2) / (batches * (batches + 1));
    study(situations.subspan(done, end - done), options);
    done = end;
  }
}

void Playbook::study(std::span<const Situation> situations, const Options& options) {
  const auto side_in = [](std::size_t i) { return i % 2 == 0 ? red : blue; };
  std::vector<ByAlternative<double>> worths(situations.size());
  std::vector<std::vector<double>> xs(situations.size());
  parallel_for(situations.size(), options, [&](std::uint64_t i, int /*thread*/) {
    xs[i] = regressors(situations[i], side_in(i));
    worths[i] = try_alternatives(situations[i], side_in(i), options);
  });
  if (options.stopped()) throw Stopped{};
  parallel_for(weights_.size(), options, [&](std::uint64_t part, int /*thread*/) {
    for (std::size_t i = 0; i < situations.size(); ++i) {
      if (worths[i][part].size() > 1) regressions_[part].add(xs[i], worths[i][part]);
    }
    weights_[part] = regressions_[part].solve();
  });
  if (options.stopped()) throw Stopped{};
}

Playbook::ByAlternative<double> Playbook::try_alternatives(const Situation& situation, Side side,
                                                           const Options& options) const {
  const Offer& offer = situation.offers[side];
  const Plans usual = plans_for(situation);
  const Match rehearsal = situation.match.for_trying_plans();
  Payoffs payoffs(rehearsal, situation.attacker, rehearsal.shape.tosses ? 128 : 64, 0, situation.seed,
                  {.threads = 1, .simd = options.simd, .stop = options.stop});
  ByAlternative<double> worths(weights_.size());
  for (std::size_t part = 0; part < worths.size(); ++part) {
    for (std::size_t alternative = 0; alternative < alternatives(offer, part); ++alternative) {
      Plans plans = usual;
      plans[side] = with_alternative(usual[side], offer, part, alternative);
      worths[part].push_back((side == red ? 1 : -1) * payoffs.of(plans).worth);
    }
  }
  return worths;
}

Plans Playbook::plans_for(const Situation& situation) const {
  const std::array<Offer, 2>& offers = situation.offers;
  Plans plans{};
  for (const Side side : {red, blue}) {
    const std::vector<double> x = regressors(situation, side);
    std::vector<Eigen::Index> present;  // most of the regressors are 0
    for (Eigen::Index i = 0; i < std::ssize(x); ++i) {
      if (x[i] != 0) present.push_back(i);
    }
    for (std::size_t part = 0; part < weights_.size(); ++part) {
      const Eigen::Index count = std::min<Eigen::Index>(alternatives(offers[side], part), weights_[part].rows());
      if (count == 0) continue;
      Eigen::VectorXd gains = Eigen::VectorXd::Zero(count);
      for (const Eigen::Index i : present) gains += x[i] * weights_[part].col(i).head(count);
      plans[side] = with_alternative(plans[side], offers[side], part,
                                     std::max_element(gains.begin(), gains.end()) - gains.begin());
    }
  }
  plans[situation.attacker] = situation.match.game->for_attacker(situation.attacker, plans[situation.attacker]);
  return plans;
}

}  // namespace fusillade::detail
