// "auto" is a good player and not a perfect one, so each comparison allows it to fall a little short.

#include "games.hpp"

using namespace oxford;

namespace {

constexpr double allowance = 0.025;

const std::vector<std::string> soldiers{"[{}]", "[{rank='captain'}]", "[{rank='sergeant', equipment=['musket']}]",
                                        "[{rank='lieutenant', equipment=['pistol'], skills=['fencer']}]"};
const std::vector<std::string> units{
    "[{rank='lieutenant', equipment=['pistol']}, {count=5}]",
    "[{rank='captain', skills=['fencer']}, {rank='sergeant', equipment=['blunderbuss']}, {count=2}]",
    "[{count=2}, {rank='lieutenant'}, {rank='sergeant', count=2}]"};
const std::vector<Changes> fields{{"field.range=24"},
                                  {"field.range=6"},
                                  {"field.range=54"},
                                  {"field.range=18", "red.cover=stone", "blue.cover=wood"},
                                  {"field.range=30", "blue.cover=stone"}};

double score(const Changes& changes) { return support::simulated(skirmish(changes), 6000).of("score").value; }

/// What red plays for when it is the attacker.
double wins(const Changes& changes) {
  const auto odds = support::simulated(skirmish(changes + Changes{"field.attacker=red"}), 6000);
  return odds.of("red").value + odds.of("draw").value / 2;
}

std::string joined(const Changes& changes) {
  std::string text;
  for (const std::string& change : changes) text += " --set \"" + change + '"';
  return text;
}

/// Each force on each field, while the enemy's force and his tactic go round.
void for_each_match_up(const std::vector<std::string>& forces, const auto& check) {
  const std::vector<std::string> tactics{"auto", "hold", "charge"};
  std::size_t next = 0;
  for (std::size_t reds = 0; reds < forces.size(); ++reds) {
    for (std::size_t blues = reds; const Changes& field : fields) {
      const Changes changes =
          field + Changes{"red.units=" + forces[reds], "blue.units=" + forces[blues++ % forces.size()],
                          "blue.tactic=" + tactics[next++ % 3]};
      INFO(joined(changes));
      check(changes);
    }
  }
}

}  // namespace

TEST_CASE("auto does as well as every pinned policy") {
  const auto check = [](const Changes& changes) {
    const double automatic = wins(changes);
    for (const std::string policy :
         {"red.tactic=hold", "red.tactic=charge", "red.heroics=never", "red.heroics=saves", "red.targeting=listed"}) {
      INFO(policy);
      CHECK(automatic >= wins(changes + Changes{policy}) - allowance);
    }
  };
  for_each_match_up(soldiers, check);
  for_each_match_up(units, check);
}

TEST_CASE("nobody is worse off for owning more") {
  const auto check = [](const Changes& changes, const std::string& comrades) {
    const auto with = [&](const std::string& keys, const std::string& more = "") {
      return wins(changes + Changes{"red.units=[{rank='lieutenant'" + keys + "}" + comrades + more + "]"});
    };
    const double plain = with("");
    for (const std::string keys : {", equipment=['musket']", ", equipment=['pistol']", ", equipment=['breastplate']",
                                   ", skills=['fencer']", ", skills=['tough-as-nails']", ", extra_hero_points=1"}) {
      INFO(keys);
      CHECK(with(keys) >= plain - allowance);
    }
    CHECK(with("", ", {}") >= plain - allowance);
  };
  for (const Changes& field : fields) {
    for (std::size_t k = 0; k < units.size(); ++k) {
      const Changes duel = field + Changes{"blue.units=" + soldiers[k]};
      const Changes battle = field + Changes{"blue.units=" + units[k]};
      INFO(joined(duel), " or ", units[k]);
      check(duel, "");
      check(battle, ", {count=4}");
    }
  }
}

TEST_CASE("the listed order makes no difference to auto") {
  for (const Changes& field : fields) {
    const Changes rest = field + Changes{"blue.units=" + units[1]};
    CHECK(score(rest +
                Changes{"red.units=[{rank='captain'}, {equipment='rifle'}, {skills='tap-load'}, {wounded=true}]"}) ==
          score(rest +
                Changes{"red.units=[{wounded=true}, {skills='tap-load'}, {rank='captain'}, {equipment='rifle'}]"}));
  }
  const Changes listed{"blue.count=3", "blue.targeting=listed", "red.heroics=saves", "red.tactic=hold"};
  CHECK(score(listed + Changes{"red.units=[{rank='captain', equipment='musket'}, {count=2}]"}) >
        score(listed + Changes{"red.units=[{count=2}, {rank='captain', equipment='musket'}]"}) + allowance);
}

TEST_CASE("auto treats red and blue alike") {
  for (const Changes& field : {fields[0], fields[1], fields[2]}) {
    const double as_red = support::exact(skirmish(field + Changes{"red.units=" + soldiers[3]})).of("red").value;
    CHECK(as_red == exactly(support::exact(skirmish(field + Changes{"blue.units=" + soldiers[3]})).of("blue").value));
    const double reds = score(field + Changes{"red.units=" + units[0], "blue.units=" + units[1]});
    CHECK(std::abs(reds + score(field + Changes{"red.units=" + units[1], "blue.units=" + units[0]}) - 1) < allowance);
  }
}

TEST_CASE("auto follows the house rules") {
  const auto moves = [](const Changes& changes) { return told(fusillade::replay(skirmish(changes), 1), "moves") > 0; };
  const Changes duel{"field.first=red", "blue.tactic=hold", "field.range=12", "rules.shooting_save.stone=6"};
  CHECK(!moves(duel));
  CHECK(moves(duel + Changes{"blue.cover=stone"}));
  CHECK(!moves(duel + Changes{"blue.cover=stone", "rules.shooting_save.stone=0"}));
  const Changes taps{"red.skills=['tap-load']", "rules.tap_load_hits_on=7", "blue.tactic=hold"};
  CHECK(score(taps) > score(taps + Changes{"red.tactic=hold"}) + 0.02);
}
