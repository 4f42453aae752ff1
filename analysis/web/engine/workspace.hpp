#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "fusillade/files.hpp"
#include "fusillade/scenario.hpp"

namespace fusillade::web {

using Json = nlohmann::json;

/// The files that a request brings. They have no folders, so a path means the file of its last name.
class Workspace final : public Files {
 public:
  explicit Workspace(const Json& setup);

  Kind kind(const std::string& path) const override;
  std::string read(const std::string& path, std::size_t most) const override;
  std::vector<std::string> list(const std::string& folder) const override;

 private:
  std::map<std::string, std::string> texts_;
};

/// A request's `scenario`, with its `layers` over it.
Scenario scenario_in(const Json& setup);

}  // namespace fusillade::web
