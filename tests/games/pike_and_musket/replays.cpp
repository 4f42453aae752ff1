#include <algorithm>
#include <map>
#include <numeric>

#include "game.hpp"
#include "story.hpp"

using namespace pike;
using support::between;
using support::contains;
using support::numbers_in;

namespace {

/// Follows a game from its text alone, as a player with a pencil would.
struct Audit {
  std::map<std::string, int> markers{};
  std::map<std::string, int> loss_points{};
  std::map<char, std::vector<std::string>> supports{};  ///< in this melee, by the side's initial
  std::array<std::string, 2> fighters{};
  std::vector<int> strengths{};
  std::string target{};
  int chance = 0;
  int due = 0;  ///< the markers or Loss Points that the target should now take
  int supports_counted = 0;

  void follow(const fusillade::Event& event) {
    const std::string& line = event.text;
    INFO(line);
    if (contains(line, " takes ")) return take(line);
    CHECK((due == 0 || line.starts_with("It needs")));
    if (event.kind == fusillade::Event::Kind::roll) return follow_throw(event);
    if (contains(line, " fires ")) {
      target = between(line, " at ", ",");
      const std::vector<int> terms = numbers_in(between(line, ", at ", ""));
      chance = terms.at(0);
      CHECK(chance == std::accumulate(terms.begin() + 1, terms.end(), 0));
    } else if (contains(line, " attacks ")) {
      fighters = {between(line, "", " attacks"), between(line, "attacks ", ".")};
      supports.clear();
      strengths.clear();
    } else if (contains(line, " joins in")) {
      supports[line[0]].push_back(between(line, "", " joins in"));
    } else if (contains(line, " has a strength")) {
      add_up_strength(line);
    } else if (contains(line, " scores ")) {
      const std::vector<int> terms = numbers_in(line);  // "d10 x 8 = 40", twice
      CHECK(std::vector{terms.at(1), terms.at(4)} == strengths);
    } else if (contains(line, " loses the melee")) {
      target = between(line, "", " loses");
      due = 1;
    } else if (contains(line, " converts ")) {
      target = between(line, "", " converts");
      CHECK(numbers_in(between(line, " converts", ":")).at(0) == markers[target]);
    }
  }

  void follow_throw(const fusillade::Event& event) {
    if (event.text == "conversion") {
      due = std::exchange(markers[target], 0) * (1 + (event.faces[0] > 33 ? 1 : 0) + (event.faces[0] > 66 ? 1 : 0));
    } else if (event.text == "to hit" || event.text.ends_with("strikes")) {
      if (event.text != "to hit") std::tie(target, chance) = std::pair(fighters[event.text[0] == 'a' ? 1 : 0], 50);
      due = static_cast<int>(std::ranges::count_if(event.faces, [&](int face) { return face > 100 - chance; }));
    }
  }

  void take(const std::string& line) {
    CHECK(between(line, "", " takes") == target);
    int& total = (contains(line, "marker") ? markers : loss_points)[target];
    total += due;
    CHECK(numbers_in(between(line, " takes", "")) == std::vector{std::exchange(due, 0), total});
  }

  void add_up_strength(const std::string& line) {
    const std::string& enemy = fighters[line[0] == fighters[0][0] ? 1 : 0];
    int strength = 1 + static_cast<int>(supports[line[0]].size()) + markers[enemy];
    for (const std::string& support : supports[enemy[0]]) {
      strength += markers[support];
      supports_counted += markers[support] > 0 ? 1 : 0;
    }
    CHECK(numbers_in(between(line, "strength of", ":")).at(0) == strengths.emplace_back(strength));
  }
};

}  // namespace

TEST_CASE("every chance, marker, strength and Loss Point in a battle follows from the text before it") {
  int supports_counted = 0;
  for (const Changes& changes : {Changes{}, Changes{"red.orders=charge", "rules.fire_phase=unit"}}) {
    for (int trial = 1; trial <= 3; ++trial) {
      const auto battle = fusillade::replay(game("battle", changes), trial);
      Audit audit;
      for (const auto& event : battle.story) audit.follow(event);
      std::map<char, int> totals;
      for (const auto& [unit, points] : audit.loss_points) totals[unit[0]] += points;
      CHECK(totals['R'] == battle.measures.at("red_loss_points"));
      CHECK(totals['B'] == battle.measures.at("blue_loss_points"));
      supports_counted += audit.supports_counted;
    }
  }
  CHECK(supports_counted > 0);
}

TEST_CASE("the totals of a firefight and a melee include the markers that units start with") {
  const auto audit_of = [](const fusillade::Replay& replay) {
    Audit audit{.markers = {{"Red regiment", 2}}};
    for (const auto& event : replay.story) audit.follow(event);
    return audit;
  };
  for (int trial = 1; trial <= 6; ++trial) {
    const auto firefight =
        fusillade::replay(game("firefight", {"red.markers=2", "red.name=Rupert", "blue.cover=true"}), trial);
    CHECK(audit_of(firefight).loss_points["Red regiment"] == firefight.measures.at("red_loss_points"));
    CHECK(audit_of(firefight).loss_points["Blue regiment"] == firefight.measures.at("blue_loss_points"));
    const auto melee = fusillade::replay(game("melee", {"red.markers=2", "blue.count=3"}), trial);
    CHECK(audit_of(melee).markers["Red regiment"] == melee.measures.at("red_markers"));
    CHECK(audit_of(melee).markers["Blue regiment 1"] == melee.measures.at("blue_markers"));
  }
}

TEST_CASE("a stalemate says nothing new") {
  const auto apart = fusillade::replay(game("battle", {"red.orders=hold", "blue.orders=hold"}), 1);
  CHECK(apart.outcome == "undecided");
  CHECK(support::last_eventful_turn(apart) == 1);
}
