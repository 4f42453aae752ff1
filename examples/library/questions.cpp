// Each of the library's other calls, in a few lines. docs/library.md quotes them.

#include <fusillade/fusillade.hpp>
#include <iostream>
#include <map>

using fusillade::Format;
using fusillade::Scenario;

void show_given() {
  const auto wins = fusillade::odds(Scenario::load("memoir/battle"), {.given = "red"}, {});
  std::cout << "Red wins " << 100 * wins.given().value << "%, and then loses " << wins.of("red_losses").value << '\n';
}

void show_table() {
  const auto firefight = Scenario::load("horse-and-musket/firefight");
  const auto table = fusillade::table(firefight, {{"red.figures", "16..24:4"}, {"blue.cover", "all"}});
  if (const auto score = table.of("score", {1, 1}))
    std::cout << table.values(0)[1] << " figures against " << table.values(1)[1] << " cover score " << score->value
              << '\n';
  std::cout << render(table, Format::markdown, {.title = "What is a wall worth?"});
}

void show_balance() {
  const fusillade::BalanceOptions quickly{.depth = fusillade::BalanceOptions::Depth::prices};
  const auto result = fusillade::balance(Scenario::load("war-game/firefight"), quickly, {.trials = 8000});
  for (const auto& price : result.prices())
    std::cout << price.item << " should cost " << price.suggested.value_or(0) << '\n';
}

void show_diff() {
  const fusillade::Tweaks tweaks{.keys = {{"rules.fire_time", "20"}}};
  const auto first = fusillade::diff(Scenario::load("pike-and-musket/fire"), tweaks).rows().front();
  std::cout << first.of << " is " << first.verdict << ", by " << first.change.value << '\n';
}

void show_check() {
  auto scenario = Scenario::load("horse-and-musket/firefight");
  scenario.set("expect", R"([{ of = "score", min = "45%", max = "55%" }])");
  const auto result = fusillade::check(scenario);
  std::cout << (result.status() == fusillade::CheckResult::Status::passed ? "It is fair\n" : "It is not\n");
}

void show_tuning() {
  const auto wall = Scenario::load("horse-and-musket/firefight").set("blue.cover", "light");
  std::cout << fusillade::sensitivity(wall).keys().front().key << " matters most\n";
  const auto fair = fusillade::tune(wall, {.adjust = {{"red.figures", "8..40"}}, .targets = {"score=45%..55%"}});
  if (fair.met()) std::cout << "It is fair with " << fair.changes().front().value << " figures\n";
}

void show_roster() {
  const auto result = fusillade::roster(Scenario::load("oxford-front/skirmish").set("red.rank", "captain"));
  std::cout << "A captain costs " << result.of(fusillade::red).cost.value_or(0) << '\n';
}

void show_replay() {
  const auto charge = Scenario::load("horse-and-musket/charge");
  std::cout << "Game 7 goes to " << fusillade::replay(charge, 7).outcome << '\n';
  std::cout << render(fusillade::transcript(charge, 7), Format::text);
}

void show_reference() {
  for (const auto& key : fusillade::reference("memoir/attack").keys()) {
    if (key.mark != "author") std::cout << key.path << " is our " << key.mark << '\n';
  }
  std::cout << fusillade::starter_scenario("memoir/attack");
}

struct Uploads : fusillade::Files {
  std::map<std::string, std::string> texts{{"walls.toml", "rules.cover_save = 2"}};

  Kind kind(const std::string& path) const override { return texts.contains(path) ? Kind::file : Kind::missing; }
  std::string read(const std::string& path, std::size_t /*most*/) const override { return texts.at(path); }
  std::vector<std::string> list(const std::string& /*folder*/) const override { return {}; }
};

void show_files() {
  auto scenario = Scenario::load("horse-and-musket/volley", fusillade::games(), std::make_shared<Uploads>());
  scenario.with("walls.toml").set("blue.cover", "light");
  std::cout << "Behind a better wall blue loses " << fusillade::odds(scenario).of("blue_losses").value << '\n';
}

int main() try {
  for (const auto show : {show_given, show_table, show_balance, show_diff, show_check, show_tuning, show_roster,
                          show_replay, show_reference, show_files})
    show();
} catch (const fusillade::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
