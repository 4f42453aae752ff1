// The public calls, through nothing but the public headers.

#include <map>
#include <set>

#include "support.hpp"

using namespace fusillade;

namespace {

struct InMemory final : Files {
  std::map<std::string, std::string> texts;

  Kind kind(const std::string& path) const override {
    return texts.contains(path) ? Kind::file : list(path).empty() ? Kind::missing : Kind::folder;
  }
  std::string read(const std::string& path, std::size_t /*most*/) const override { return texts.at(path); }
  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& each : texts) {
      if (each.first.starts_with(folder + "/")) names.push_back(each.first.substr(folder.size() + 1));
    }
    return names;
  }
};

std::shared_ptr<InMemory> club_files() {
  auto files = std::make_shared<InMemory>();
  files->texts = {{"club/base.toml", "ruleset = 'horse-and-musket'\nrules.cover_save = 1"},
                  {"club/wall.toml", "extends = 'base.toml'\nengagement = 'firefight'\nblue.cover = 'light'"},
                  {"club/open.toml", "extends = 'base.toml'\nengagement = 'firefight'"},
                  {"walls.toml", "rules.cover_save = 2"}};
  return files;
}

}  // namespace

TEST_CASE("every file comes through the resolver") {
  const auto files = club_files();
  const double plain = odds(Scenario::load("club/wall.toml", games(), files)).of("red").value;
  CHECK(odds(Scenario::load("club/wall.toml", games(), files).with("walls.toml")).of("red").value < plain);
  CHECK(support::contains(support::error_of([&] { Scenario::load("club/wal.toml", games(), files); }),
                          "Did you mean \"wall.toml\""));

  const auto club = [&] { return Scenarios::find({"club"}, games(), files); };
  CHECK(diff(club(), Tweaks{.files = {"walls.toml"}}).rows()[0].scenario == "wall.toml");
  files->texts["baseline.json"] = render(check(club(), {.record = "baseline.json"}), Format::baseline);
  const CheckOptions against{.against = "baseline.json", .strict = true};
  CHECK(check(club(), against).status() == CheckResult::Status::passed);
  CHECK(check(club().with("walls.toml"), against).status() == CheckResult::Status::failed);
  files->texts.erase("club/open.toml");
  CHECK(check(club(), against).status() == CheckResult::Status::failed);
}

TEST_CASE("a result outlives its scenario, and is not changed by what is done to it") {
  Scenario scenario = Scenario::load("horse-and-musket/firefight");
  const Scenario copy = scenario;
  std::optional<Result> unplayed;
  const Odds first = odds(scenario, {.on_start = [&](const Result& result) { unplayed = result; }});
  const std::string text = render(first, Format::json);
  scenario.set("red.figures", "30");
  CHECK(render(first, Format::json) == text);
  CHECK(render(odds(copy), Format::json) == text);
  CHECK(support::contains(render(unplayed.value_or(first), Format::text), "Nothing was known yet"));
}

TEST_CASE("each result has its formats, and what is written is recognized again") {
  const Scenario scenario = Scenario::load("memoir/battle");
  const std::vector<Result> results{odds(scenario),
                                    table(scenario, {{"red.infantry", "2,3"}}),
                                    roster(scenario),
                                    transcript(scenario, 1),
                                    reference("memoir"),
                                    diff(scenario, Tweaks{.keys = {{"red.tanks", "2"}}}),
                                    check(scenario, {.record = "none.json"}),
                                    balance(scenario, {BalanceOptions::Depth::prices}, {.trials = 2000})};
  std::set<Format> seen;
  for (const Result& result : results) {
    for (int number = 0; number <= static_cast<int>(Format::junit); ++number) {
      const auto format = static_cast<Format>(number);
      INFO("format ", number);
      if (!has_format(result, format)) {
        CHECK(format > Format::html_report);
        CHECK_THROWS_AS(render(result, format), Error);
        continue;
      }
      seen.insert(format);
      CHECK((format_of(render(result, format)) ==
             (format >= Format::html_report ? std::optional(format) : std::nullopt)));
    }
  }
  CHECK(seen.size() == 15);
}

TEST_CASE("errors make sense without a command line") {
  const Scenario volley = Scenario::load("horse-and-musket/volley");
  const std::vector<std::function<void()>> mistakes{
      [&] { odds(Scenario(volley).set("red.figures", "999")); },
      [&] { Scenario(volley).set("extends", "a.toml"); },
      [&] { odds(volley, {.trials = 0}); },
      [&] { odds(volley, {.simd = "none"}); },
      [&] {
        table(volley, {{"red.figures", "9..1"}});
      },
      [&] {
        table(volley, {{"rules.melee_margin", "1,2"}});
      },
      [&] { table(volley, {}).of("blue_losses", {0}); },
      [&] { render(odds(volley), Format::text, {.show = {"nothing"}}); },
      [&] { render(odds(volley), Format::svg, {.chart = ChartKind::heatmap}); },
      [&] { render(odds(volley), Format::svg, {.width = 5}); },
      [&] { render(odds(volley), Format::text, {.decimals = -1}); },
      [&] { balance(Scenario::load("memoir/battle"), {}, {.trials = 5}); },
      [&] { diff(volley, Tweaks{}); },
      [&] { diff(volley, volley, {.tolerance = -1}); },
      [&] { render(check(volley), Format::baseline); },
      [&] { replay(volley, 0); }};
  for (const auto& mistake : mistakes) {
    const std::string message = support::error_of(mistake);
    INFO(message);
    CHECK((!message.empty() && !support::contains(message, "--")));
  }
}

TEST_CASE("two catalogues can be joined") {
  Catalogue all = games();
  all.insert(all.end(), toy_games().begin(), toy_games().end());
  CHECK(reference("", all).engagements().back() == "toy/standoff");
  CHECK(odds(Scenario::load("toy/duel", all)).of("red").value == doctest::Approx(0.5));
}

namespace {

const std::vector<std::string> refused_before_main = [] {
  std::vector<std::string> refusals;
  for (const std::string& name : reference().engagements()) refusals.push_back(support::refusal(Scenario::load(name)));
  return refusals;
}();

}  // namespace

TEST_CASE("every game can be read while a global is being made") {
  CHECK(refused_before_main == std::vector<std::string>(reference().engagements().size()));
}
