fusillade_sources(
  fusillade_core engine
  lanes/simd.cpp
  dice/dice_log.cpp
  dice/dice_tree.cpp
  dice/scalar.cpp
  dice/seed.cpp
  stats/interval.cpp
  stats/portable_math.cpp
  stats/tally.cpp
  engine/batch.cpp
  engine/chain.cpp
  engine/match.cpp
  play/answer.cpp
  play/choose.cpp
  play/double_oracle.cpp
  play/matrix_game.cpp
  play/mixture.cpp
  play/payoffs.cpp
  play/simulate.cpp
  play/solve.cpp
  play/workers.cpp)

fusillade_sources(
  fusillade_core scenario
  settings/about.cpp
  settings/decode.cpp
  settings/diagnostics.cpp
  settings/keys.cpp
  settings/mend.cpp
  settings/parse.cpp
  settings/reader.cpp
  settings/tables.cpp
  settings/value.cpp
  settings/words.cpp
  scenario/assembler.cpp
  scenario/assumptions.cpp
  scenario/catalogue.cpp
  scenario/conditions.cpp
  scenario/disk.cpp
  scenario/documents.cpp
  scenario/draft.cpp
  scenario/override.cpp
  scenario/statistic.cpp
  scenario/valid_scenario.cpp
  scenario/validator.cpp
  scenario/variants.cpp)

fusillade_sources(
  fusillade_core questions
  questions/axis.cpp
  questions/baseline.cpp
  questions/baseline_names.cpp
  questions/change.cpp
  questions/check.cpp
  questions/diff.cpp
  questions/grid.cpp
  questions/judge.cpp
  questions/suite.cpp)

fusillade_sources(
  fusillade_core balance
  balance/balance.cpp
  balance/combinations.cpp
  balance/findings.cpp
  balance/fit.cpp
  balance/force_sampler.cpp
  balance/items.cpp
  balance/logistic.cpp
  balance/matchups.cpp
  balance/playbook.cpp
  balance/problem.cpp
  balance/proof.cpp
  balance/read_problem.cpp
  balance/search.cpp)

fusillade_sources(
  fusillade_core chart
  text/numbers.cpp
  text/text.cpp
  chart/bars.cpp
  chart/canvas.cpp
  chart/curves.cpp
  chart/heatmap.cpp
  chart/plot.cpp
  chart/png.cpp
  chart/svg.cpp)

fusillade_sources(
  fusillade_core report
  report/balance_data.cpp
  report/balance_report.cpp
  report/bbcode.cpp
  report/change_wording.cpp
  report/chart_data.cpp
  report/check_report.cpp
  report/conditions_text.cpp
  report/csv.cpp
  report/diff_charts.cpp
  report/diff_data.cpp
  report/diff_report.cpp
  report/diff_wording.cpp
  report/game_reports.cpp
  report/grid_charts.cpp
  report/grid_report.cpp
  report/html.cpp
  report/markdown.cpp
  report/odds_page.cpp
  report/plan_wording.cpp
  report/reference.cpp
  report/starter.cpp
  report/table_page.cpp
  report/terminal.cpp
  report/wording.cpp)

fusillade_sources(
  fusillade_core api
  api/balance.cpp
  api/check.cpp
  api/diff.cpp
  api/odds.cpp
  api/reference.cpp
  api/render.cpp
  api/replay.cpp
  api/roster.cpp
  api/scenario.cpp
  api/table.cpp)
