#include <cmath>

#include "game.hpp"
#include "matches.hpp"

using namespace game;

namespace {

const Changes at_risk{"blue.commander=true", "blue.command=fire", "rules.commander.may_be_hit=true"};

int throws_for_commander(const fusillade::Replay& game) {
  return static_cast<int>(std::ranges::count(game.story, "risk to the commander", &fusillade::Event::text));
}

/// As `red_first`, with a red commander who takes his first chance of any kind.
fusillade::Replay with_every_power(const Changes& changes, std::initializer_list<std::pair<int, int>> runs) {
  std::vector<int> faces = dice(runs);
  faces.insert(faces.begin(), {6, 1});
  return support::scripted(support::planned(duel(changes), {"the commander uses every power"}), faces);
}

}  // namespace

TEST_CASE("the commander uses one power a turn") {
  const Changes led{"red.commander=true"};
  CHECK(with_every_power(led, {{5, 1}, {3 + 3, 6}, {1, 6}, {4, 1}, {1, 1}, {8, 1}}).measures.at("blue_losses") == 1);
  CHECK(tells(with_every_power(led + Changes{"red.orders=charge"}, {{2, 1}, {16, 1}}), "gives a re-roll"));
  CHECK(with_every_power(led + Changes{"red.lost=4"}, {{1, 4}, {5, 1}, {1, 1}, {8, 1}}).measures.at("blue_losses") ==
        1);
  const Changes far = led + Changes{"field.range=100"};
  CHECK(tells(with_every_power(far + Changes{"red.units=[{}, { behind = 12 }]"}, {}), "extra move"));
  CHECK_FALSE(tells(with_every_power(far + Changes{"red.units=[{}, { behind = 13 }]"}, {}), "extra move"));
}

TEST_CASE("a commander's own radius takes the place of the rules', for his side alone") {
  const auto reaches = [](const Changes& radius) {
    const Changes far{"red.commander=true", "blue.commander=true", "field.range=100",
                      "red.units=[{}, { behind = 13 }]"};
    return tells(with_every_power(far + radius, {}), "extra move");
  };
  CHECK(reaches({"rules.commander.radius=13"}));
  CHECK(reaches({"red.command_radius=13"}));
  CHECK_FALSE(reaches({"blue.command_radius=13"}));
  CHECK_FALSE(reaches({"rules.commander.radius=13", "red.command_radius=12"}));
}

TEST_CASE("a commander who is hit by the guns gives no re-roll to the muskets") {
  // Eight dice of canister each take a figure one time in four. Blue's eight muskets then take 2, or 3 with a re-roll.
  const Changes guns =
      at_risk + Changes{"red.arm=artillery", "rules.stand=16", "rules.casualties=stands", "rules.removed_at=0"};
  const auto red_losses = [&](const Changes& more) { return exact(duel(guns + more)).of("red_losses").value; };
  const double struck = 1 - std::pow(0.75, 8);
  CHECK(red_losses({}) == doctest::Approx(3 - struck / 6).epsilon(1e-12));
  CHECK(red_losses({"rules.commander.hit_on=4"}) == doctest::Approx(3 - struck / 2).epsilon(1e-12));
  CHECK(red_losses({"rules.commander.may_be_hit=false"}) == doctest::Approx(3).epsilon(1e-12));
}

TEST_CASE("a commander is at risk only from unsaved hits, and is lost for good") {
  const Changes two_turns = at_risk + Changes{"red.orders=hold", "turns=2"};
  // Red hits once. Blue saves or fails, and then misses with all its dice and with their re-rolls.
  CHECK(throws_for_commander(red_first(duel(at_risk), {{1, 6}, {7, 1}, {1, 6}, {16, 1}})) == 0);
  const auto missed = red_first(duel(at_risk), {{1, 6}, {7, 1}, {1, 1}, {16, 1}, {1, 5}});
  CHECK(tells(missed, "The Blue commander is with Blue, and is hit on 6+."));
  CHECK_FALSE(tells(missed, "is lost"));
  // In the second turn blue loses another figure, and its seven misses stay misses.
  const auto hit = red_first(duel(two_turns),
                             {{1, 6}, {7, 1}, {1, 1}, {16, 1}, {1, 6}, {1, 6}, {1, 1}, {1, 6}, {7, 1}, {1, 1}, {7, 1}});
  CHECK(tells(hit, "The Blue commander is hit, and is lost."));
  CHECK(throws_for_commander(hit) == 1);
}

TEST_CASE("a commander shares the risks of the first unit that is left, once in a phase") {
  const Changes two = at_risk + Changes{"blue.command=morale", "red.orders=hold", "rules.beaten_at=100"};
  // Red fires at the smaller unit, which is not his.
  const Changes other{"blue.units=[{}, { figures = 6 }]"};
  CHECK(throws_for_commander(red_first(duel(two + other), {{1, 6}, {7, 1}, {1, 1}, {8 + 3, 1}})) == 0);
  // His own is removed, in the same phase as the one that he then joins loses a figure.
  const Changes both{"red.units=[{ count = 2 }]", "blue.units=[{ figures = 5 }, {}]", "rules.firers_per_target=1"};
  const auto game = red_first(duel(two + both), {{1, 6}, {7 + 1 + 2, 1}, {1, 6}, {7 + 1 + 8, 1}, {1, 1}});
  CHECK(game.measures.at("blue_losses") == 2);
  CHECK(throws_for_commander(game) == 1);
}

TEST_CASE("a commander may be hit in a melee on either side, and in a pursuit") {
  const Changes horse = at_risk + Changes{"red.arm=cavalry", "red.orders=charge", "field.defensive_fire=false"};
  const auto melee = red_first(duel(horse + Changes{"red.commander=true"}),
                               {{2, 6}, {1, 6}, {15 + 1, 1}, {1, 6}, {15 + 1, 1}, {1, 6}, {1, 5}});
  CHECK(throws_for_commander(melee) == 2);
  CHECK(tells(melee, "The Red commander is hit, and is lost."));
  CHECK_FALSE(tells(melee, "The Blue commander is hit"));
  CHECK(tells(red_first(duel(horse), {{1, 6}, {1, 1}, {1, 6}, {15 + 1, 1}, {1, 6}}), "The Blue commander is hit"));
}
