#pragma once

#include <any>
#include <functional>
#include <memory>
#include <mutex>

#include "fusillade/options.hpp"
#include "fusillade/result.hpp"
#include "fusillade/scenario.hpp"
#include "play/answer.hpp"
#include "questions/suite.hpp"
#include "report/report.hpp"

namespace fusillade::detail {

struct ResultData {
  std::any answer;  ///< a Grid, a Balance, a Diff...
  std::function<Report(const std::any& answer, const Style& style)> report;
  std::vector<std::string> warnings{};
  std::vector<std::string> errors{};
  bool partial = false;
};

/// A scenario's match with its plans, once a replay has needed them.
struct ChosenMatch {
  std::mutex mutex;
  Match match;
};

/// The way between the public types and what is inside them.
struct Access {
  static ChosenMatch& chosen(const Scenario& scenario) { return *scenario.chosen_; }
  static const Suite& suite(const Scenarios& scenarios) { return *scenarios.suite_; }
  static const ResultData& data(const Result& result) { return *result.data_; }

  template <class Answer>
  static const Answer& answer(const Result& result) {
    return std::any_cast<const Answer&>(result.data_->answer);
  }

  /// `report(answer, style)` gives its Report. `warnings` come before any that the answer has.
  template <class Public, class Answer>
  static Public result(Answer answer, const auto& report, std::vector<std::string> warnings = {}) {
    ResultData data{{},
                    [report](const std::any& kept, const Style& style) {
                      return report(std::any_cast<const Answer&>(kept), style);
                    },
                    std::move(warnings)};
    if constexpr (requires { answer.warnings; })
      data.warnings.insert(data.warnings.end(), answer.warnings.begin(), answer.warnings.end());
    if constexpr (requires { answer.partial; }) data.partial = answer.partial;
    if constexpr (requires { answer.suite; }) data.errors = answer.suite.fault_lines();
    data.answer = std::move(answer);
    return Public(Result(std::make_shared<const ResultData>(std::move(data))));
  }

  /// Plays a question that has been validated, once the caller has had the chance to refuse it.
  template <class Public, class Answer>
  static Public played(Answer answer, const auto& play, const auto& report, const Options& options,
                       const std::vector<std::string>& warnings = {}) {
    method_of(options);
    if (options.on_start) options.on_start(result<Public>(answer, report, warnings));
    play(answer, options);
    return result<Public>(std::move(answer), report, warnings);
  }
};

}  // namespace fusillade::detail
