#include "questions/tune_forecast.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace fusillade::detail {
namespace {

std::vector<int> places_to_probe(const TunedKey& key, int centre) {
  constexpr int most_words = 16;
  const auto count = static_cast<int>(key.values.size());
  std::vector<int> places;
  if (!key.is_numeric()) {
    for (int place = 0; place < std::min(count, most_words); ++place) {
      if (place != centre) places.push_back(place);
    }
    return places;
  }
  // A step of 1 in a large number would be lost in the dice.
  const double stride = std::max(1.0, std::abs(key.values[centre].number) / 8);
  for (const int way : {-1, 1}) {
    int place = centre;
    while (place + way >= 0 && place + way < count &&
           std::abs(key.values[place].number - key.values[centre].number) < stride)
      place += way;
    if (key.values[place].number != key.values[centre].number) places.push_back(place);
  }
  return places;
}

}  // namespace

std::vector<Candidate> Forecast::probes(std::span<const TunedKey> keys, const Candidate& centre) {
  std::vector<Candidate> all;
  for (std::size_t key = 0; key < keys.size(); ++key) {
    for (const int place : places_to_probe(keys[key], centre[key])) all.emplace_back(centre)[key] = place;
  }
  return all;
}

Forecast::Forecast(std::span<const TunedKey> keys, const std::vector<std::vector<Aim>>& aims, const Candidate& centre,
                   Readings& readings) {
  std::vector<Candidate> played = probes(keys, centre);
  played.push_back(centre);
  for (const std::vector<Aim>& own : aims) aims_.insert(aims_.end(), own.begin(), own.end());
  Eigen::MatrixXd values = Eigen::MatrixXd::Zero(std::ssize(aims_), std::ssize(played));
  std::vector<bool> refused(played.size());
  for (int first_row = 0, scenario = 0; scenario < std::ssize(aims);
       first_row += static_cast<int>(aims[scenario++].size())) {
    for (int probe = 0; const Reading* const reading : readings.screen(scenario, played)) {
      if (reading->samples.empty()) refused[probe] = true;
      for (int i = 0; i < std::ssize(reading->samples); ++i)
        values(first_row + i, probe) = aims[scenario][i].scaled(reading->samples[i].mean);
      ++probe;
    }
  }
  at_centre_ = values.rightCols<1>();

  for (std::size_t k = 0; k < keys.size(); ++k) {
    const TunedKey& key = keys[k];
    const bool is_numeric = key.is_numeric();
    Eigen::MatrixXd& effect = effects_.emplace_back(Eigen::MatrixXd::Zero(std::ssize(aims_), std::ssize(key.values)));
    const auto offset = [&](int place) { return key.values[place].number - key.values[centre[k]].number; };
    for (int place = 0; place < effect.cols(); ++place) {
      // A number follows a straight line through the probe on its side, or else through the other.
      std::optional<int> best;
      for (int probe = 0; probe < std::ssize(played); ++probe) {
        const int probed = played[probe][k];
        if (probed == centre[k] || refused[probe]) continue;
        if (is_numeric ? !best || offset(probed) * offset(place) > 0 : probed == place) best = probe;
      }
      if (best)
        effect.col(place) =
            (values.col(*best) - at_centre_) * (is_numeric ? offset(place) / offset(played[*best][k]) : 1);
    }
  }
}

double Forecast::miss(const Candidate& candidate) const {
  Eigen::VectorXd guess = at_centre_;
  for (std::size_t key = 0; key < effects_.size(); ++key) guess += effects_[key].col(candidate[key]);
  double sum = 0;
  for (int i = 0; i < guess.size(); ++i) sum += aims_[i].miss(guess[i]);
  return sum;
}

}  // namespace fusillade::detail
