#include "workspace.hpp"

namespace fusillade::web {
namespace {

std::string last_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

}  // namespace

Workspace::Workspace(const Json& setup) {
  for (const Json& file : setup.at("files")) texts_[file.at("name")] = file.at("text");
}

Files::Kind Workspace::kind(const std::string& path) const {
  return texts_.contains(last_name(path)) ? Kind::file : Kind::missing;
}

std::string Workspace::read(const std::string& path, std::size_t most) const {
  return texts_.at(last_name(path)).substr(0, most);
}

std::vector<std::string> Workspace::list(const std::string& /*folder*/) const {
  std::vector<std::string> names;
  for (const auto& [name, text] : texts_) names.push_back(name);
  return names;
}

Scenario scenario_in(const Json& setup) {
  Scenario scenario = Scenario::load(setup.at("scenario"), games(), std::make_shared<Workspace>(setup));
  for (const Json& layer : setup.at("layers")) scenario.with(layer);
  return scenario;
}

}  // namespace fusillade::web
