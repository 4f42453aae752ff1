// The page's way into the library: a request in JSON, and a reply in JSON. ../src/page/requests.ts has their shapes.

#include <algorithm>
#include <new>

#include "answers.hpp"
#include "fusillade/fusillade.hpp"
#include "fusillade/strings.hpp"
#include "host.hpp"

namespace fusillade::web {
namespace {

const std::map<std::string, Format>& formats() {
  static const std::map<std::string, Format> all{{"text", Format::text},
                                                 {"json", Format::json},
                                                 {"csv", Format::csv},
                                                 {"csvFile", Format::csv_file},
                                                 {"markdown", Format::markdown},
                                                 {"html", Format::html},
                                                 {"bbcode", Format::bbcode},
                                                 {"phpbb", Format::phpbb},
                                                 {"report", Format::html_report},
                                                 {"costs", Format::costs},
                                                 {"houseRules", Format::house_rules}};
  return all;
}

/// The last answer is kept, so that a new title or format plays no games again.
const Result& result_for(const Json& request) {
  static Json asked;
  static std::optional<Result> result;
  const Json asking{request.at("setup"), request.at("question")};
  if (asking != asked) {
    asked = nullptr;
    result = answer(request.at("setup"), request.at("question"));
    asked = asking;
  }
  return *result;
}

Json shown(const Json& request) {
  const Result& result = result_for(request);
  const Style style = style_of(request.at("question"), request.at("look"));
  Style on_screen = style;
  if (style.width == 0) on_screen.width = request.value("screenWidth", 0);
  Json reply{{"html", render(result, Format::html, style)},
             {"pictures", pictures(result, on_screen)},
             {"warnings", result.warnings()},
             {"formats", Json::array()}};
  for (const auto& [name, format] : formats()) {
    if (has_format(result, format)) reply["formats"].push_back(name);
  }
  try {
    if (has_format(result, Format::svg)) reply["pictureWarnings"] = check_format(result, Format::svg, style);
  } catch (const Error& error) {
    reply["pictureWarnings"] = Json::array({error.what()});
  }
  return reply;
}

Json written(const Json& request) {
  const Style style = style_of(request.at("question"), request.at("look"));
  return render(result_for(request), formats().at(request.at("format")), style);
}

Json form(const Json& request) {
  const Scenario scenario = scenario_in(request.at("setup"));
  Json reply = Json::parse(form_of(scenario));
  try {
    reply["rosters"] = Json::parse(render(roster(scenario), Format::json));
  } catch (const Error& error) {
    if (reply["faults"].empty()) reply["faults"].push_back(error.what());
  }
  return reply;
}

Json edited(const Json& request) {
  const Json& setup = request.at("setup");
  const std::string text = Workspace(setup).read(request.at("file"), std::string::npos);
  const std::string key = request.at("key");
  if (!request.contains("value")) return text_without(scenario_in(setup), text, key);
  return text_with(scenario_in(setup), text, {key, request.at("value")});
}

Json described(const Json& request) {
  return Json::parse(render(reference_for(scenario_in(request.at("setup"))), Format::json));
}

Json all_games(const Json& /*request*/) { return Json::parse(render(reference(), Format::json)); }

Json decoded(const Json& request) {
  const std::vector<unsigned char> bytes = request.at("bytes");
  return strings::decoded(std::string(bytes.begin(), bytes.end()), request.at("name"));
}

Json reply_to(const Json& request) {
  static const std::map<std::string, Json (*)(const Json&)> calls{
      {"show", shown},         {"write", written},   {"form", form},     {"edit", edited},
      {"describe", described}, {"games", all_games}, {"decode", decoded}};
  return calls.at(request.at("call"))(request);
}

}  // namespace
}  // namespace fusillade::web

extern "C" void serve() {
  using namespace fusillade::web;
  Json reply;
  try {
    reply["value"] = reply_to(Json::parse(ask_host("takeRequest")));
  } catch (const fusillade::Error& error) {
    reply = {{"error", error.what()}};
  } catch (const std::bad_alloc&) {
    reply = {{"error", "there is not enough memory for this job"}};
  } catch (const std::exception& error) {
    reply = {{"error", std::string("internal error: ") + error.what()}};
  }
  ask_host("reply", reply.dump(-1, ' ', false, Json::error_handler_t::replace));
}
