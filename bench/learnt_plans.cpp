// Fits a scenario's prices twice from the same seed: with the plans that `balance` learns, and with those that
// `odds` would search for in each. usage: learnt_plans SCENARIO TRIALS

#include <fmt/format.h>

#include "balance/balance.hpp"
#include "fusillade/fusillade.hpp"

int main(int count, char** words) try {
  using namespace fusillade::detail;
  if (count != 3) throw fusillade::Error("usage: learnt_plans SCENARIO TRIALS");
  const auto fitted = [&](Planning planning) {
    Balance balance{read_problem(fusillade::Scenario::load(words[1]).draft())};
    run_balance(balance, {Depth::prices}, {.trials = std::stoull(words[2])}, planning);
    return balance;
  };
  const auto text = [](const Fitted& item) {
    return item.price ? fmt::format("{:.1f} ± {:.1f}", item.price->value, item.price->high - item.price->value) : "";
  };
  const Balance learnt = fitted(Planning::learnt);
  const Balance searched = fitted(Planning::searched);
  fmt::print("| Item | Learnt plans | Searched plans |\n| --- | ---: | ---: |\n");
  for (std::size_t i = 0; i < learnt.problem.items.size(); ++i)
    fmt::print("| {} | {} | {} |\n", learnt.problem.items[i].name, text(learnt.fit.items[i]),
               text(searched.fit.items[i]));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
