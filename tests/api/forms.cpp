// A scenario as a form, and changes written back into its text.

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support.hpp"

using namespace fusillade;

namespace {

using Json = nlohmann::json;

Json form_for(const std::string& text, const std::string& name = "scenario") {
  return Json::parse(form_of(Scenario::parse(text, name)));
}

Json key_in(const Json& form, const std::string& key) {
  const auto found = std::ranges::find(form["keys"], Json(key), [](const Json& each) { return each["key"]; });
  REQUIRE_MESSAGE(found != form["keys"].end(), key);
  return *found;
}

std::string changed(const std::string& text, const std::string& key, const std::string& value) {
  return text_with(Scenario::parse(text), text, {key, value});
}

std::string without(const std::string& text, const std::string& key) {
  return text_without(Scenario::parse(text), text, key);
}

std::map<std::string, Json> values_in(const Json& form) {
  std::map<std::string, Json> values;
  for (const Json& each : form["keys"]) values[each["key"]] = each["value"];
  return values;
}

const std::string firefight_text = "ruleset = 'horse-and-musket'\nengagement = 'firefight'\n";
const std::string battle_text = "ruleset = 'horse-and-musket'\nengagement = 'battle'\n";

}  // namespace

TEST_CASE("a form has each key's value, range, choices and mark") {
  const Json form = form_for(firefight_text + "blue.cover = 'light'");
  const Json cover = key_in(form, "blue.units.1.cover");
  CHECK(cover["label"] == "Blue cover");
  CHECK(cover["control"] == "word");
  CHECK(cover["value"] == "light");
  CHECK(cover["choices"] == Json{"none", "light", "heavy"});
  CHECK(cover["own"] == true);
  const Json hit = key_in(form, "rules.hit_on");
  CHECK(hit["control"] == "numbers");
  CHECK(hit["value"] == Json{4, 5, 6});
  CHECK(key_in(form, "rules.quality_save.elite")["unit"] == "+");
  CHECK(hit["own"] == false);
  CHECK(key_in(form, "rules.heavy_cover_hit")["mark"] == "gap");
  CHECK(key_in(form, "rules.heavy_cover_hit")["idle"] != "");
  CHECK(key_in(form, "turns")["high"] == 1000);
}

TEST_CASE("a scenario with faults still has a form, which shows what was typed") {
  const Json form = form_for(firefight_text + "red.figures = 5000\nrules.nonsense = 1");
  CHECK(form["faults"].size() == 2);
  CHECK(key_in(form, "red.units.1.figures")["value"] == 5000);
  CHECK(key_in(form, "red.units.1.figures")["fault"].get<std::string>().starts_with("is 5000, but must be"));
  CHECK_THROWS_AS(form_for("ruleset = 'chess'\nengagement = 'game'"), Error);
}

TEST_CASE("a form has the keys of types, and says which file wins over the scenario") {
  const std::string text = battle_text + "types.'Old Guard'.figures = 24\nrules.recover_on = 2";
  CHECK(key_in(form_for(text), "types.\"Old Guard\".figures")["value"] == 24);
  auto scenario = Scenario::parse(battle_text).with(FUSILLADE_ROOT "/examples/horse-and-musket/units.csv");
  const Json form = Json::parse(form_of(scenario));
  CHECK(form["types"].size() == 25);
  CHECK(key_in(form, "types.Militia.figures")["overridden_by"] == "a sheet");
  CHECK(key_in(form, "field.range")["overridden_by"] == "");
}

TEST_CASE("a change leaves comments, spelling and the other lines alone") {
  const std::string top = "# Mine\n" + firefight_text;
  CHECK(changed(top + "[Red]  # ours\nFigures =  20   # a guess\nname = King's Own\n", "red.units.1.figures", "24") ==
        top + "[Red]  # ours\nFigures = 24   # a guess\nname = King's Own\n");
  CHECK(changed(top + "[red]\nname = '# [x'\n\n# Next\n[blue]\n", "red.figures", "9") ==
        top + "[red]\nname = '# [x'\nfigures = 9\n\n# Next\n[blue]\n");
  CHECK(changed(top + "red.figures = 9", "red.cover", "light") == top + "red.figures = 9\nred.cover = \"light\"\n");
  CHECK(changed(top + "[red]\n", "title", "\"a \\\"b\\\"\"") == top + "title = \"a \\\"b\\\"\"\n[red]\n");
  CHECK(changed(top, "rules.quality_save.elite", "2") == top + "\n[rules.quality_save]\nelite = 2\n");
  CHECK(changed(top + "rules.hit_on = [\n  4, # fresh\n  5, 6]\n", "rules.hit_on", "[3, 4, 5]") ==
        top + "# fresh\nrules.hit_on = [3, 4, 5]\n");
  CHECK(without(top + "[red]\nfigures = 9\ncover = 'light'\n", "red.units.1.figures") ==
        top + "[red]\ncover = 'light'\n");
}

TEST_CASE("units are added and removed, however they are listed") {
  const std::string sections =
      battle_text + "\n[[red.units]]\nfigures = 8\n\n[[red.units]]\nfigures = 9\n\n[blue]\ncount = 2\n";
  CHECK(without(sections, "red.units.1") == battle_text + "\n[[red.units]]\nfigures = 9\n\n[blue]\ncount = 2\n");
  CHECK(changed(sections, "red.units.3", "{ figures = 10 }") ==
        battle_text +
            "\n[[red.units]]\nfigures = 8\n\n[[red.units]]\nfigures = 9\n\n[[red.units]]\nfigures = "
            "10\n\n[blue]\ncount = 2\n");
  CHECK(changed(sections, "red.name", "Us").starts_with(battle_text + "\n[red]\nname = \"Us\"\n\n[[red.units]]"));
  CHECK(changed(sections, "blue.units.2", "{}").ends_with("count = 2\n\n[[blue.units]]\n\n[[blue.units]]\n"));
  const std::string in_line = battle_text + "red.units = [{ figures = 8 }, { figures = 9 }]\n";
  CHECK(without(in_line, "red.units.1") == battle_text + "red.units = [{ figures = 9 }]\n");
  CHECK_THROWS_AS(changed(in_line, "red.units.4.figures", "5"), Error);
}

TEST_CASE("changing one key of any stock scenario or example changes no other") {
  std::vector<std::pair<std::string, std::string>> scenarios;
  for (const std::string& name : reference().engagements()) {
    const std::size_t slash = name.find('/');
    scenarios.emplace_back(name,
                           "ruleset = '" + name.substr(0, slash) + "'\nengagement = '" + name.substr(slash + 1) + "'");
    scenarios.emplace_back(name, starter_scenario(name));
  }
  for (const auto& entry : std::filesystem::recursive_directory_iterator(FUSILLADE_ROOT "/examples")) {
    std::ostringstream text;
    if (entry.path().extension() == ".toml") text << std::ifstream(entry.path()).rdbuf();
    if (text.str().find("\nengagement") != std::string::npos) scenarios.emplace_back(entry.path(), text.str());
  }
  int changes = 0;
  for (const auto& each : scenarios) {
    const std::string& name = each.first;
    const std::string& text = each.second;
    const Json form = form_for(text, name);
    for (const Json& setting : form["keys"]) {
      const std::string key = setting["key"];
      const bool tried = key.ends_with(".name") || key.ends_with("2.count") || key == "field.range" || key == "title";
      if (!tried) continue;
      const Json value = setting["control"] == "text" ? Json("Changed") : Json(setting["value"].get<int>() + 1);
      const std::string after = text_with(Scenario::parse(text, name), text, {key, value.dump()});
      auto expected = values_in(form);
      auto got = values_in(form_for(after, name));
      expected[key] = value;
      // The stock title is about the stock forces, and an area's name is among its neighbours' choices.
      if (key != "title") expected["title"] = got["title"];
      if (key.starts_with("field.areas")) expected = got = {{key, got[key]}};
      CHECK_MESSAGE(Json::diff(expected, got).dump() == "[]", name, ": ", key);
      CHECK(got[key] == value);
      CHECK(std::ranges::count(after, '#') == std::ranges::count(text, '#'));
      ++changes;
    }
  }
  CHECK(changes > 400);
}

TEST_CASE("pictures has every chart, and the first is the one that is rendered") {
  const Odds answer = odds(Scenario::parse(firefight_text));
  const Style style{.show = {"turns", "red"}};
  const std::vector<std::string> all = pictures(answer, style);
  REQUIRE(all.size() == 2);
  CHECK(all[0] == render(answer, Format::svg, style));
  CHECK(pictures(roster(Scenario::parse(firefight_text))).empty());
}
