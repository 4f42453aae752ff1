#pragma once

#include <memory>
#include <string>
#include <vector>

#include "fusillade/catalogue.hpp"
#include "fusillade/files.hpp"
#include "scenario/documents.hpp"
#include "scenario/override.hpp"

namespace fusillade::detail {

/// A scenario as it was written: nothing in it has been checked against a game yet.
struct Draft {
  Catalogue catalogue;
  std::shared_ptr<const Files> files;
  std::string name;
  Value file;             ///< with what it extends
  Value document = file;  ///< and with the files that were laid over it
  std::vector<Override> overrides{};
  std::vector<std::string> warnings{};
  Value sheet_cells{};                        ///< of each type that came from a sheet
  bool is_whole_game = false;                 ///< it needs no `engagement`, since the game's first stands in for one
  std::shared_ptr<const Ruleset> question{};  ///< if it is a dice question

  /// A scenario's file, "ruleset/engagement", a game file with or without "/engagement", or a dice question.
  static Draft load(const std::string& path, const Catalogue& catalogue, const std::shared_ptr<const Files>& files);
  void lay_over(const Layer& layer);
};

}  // namespace fusillade::detail
