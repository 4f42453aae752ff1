#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fusillade/files.hpp"
#include "fusillade/settings/value.hpp"

namespace fusillade::detail {

/// Throws Error if there is no such file, or it has more than `most` bytes.
std::string read_file(const Files& files, const std::string& path, std::size_t most);

/// A path that one file gives, with either kind of slash, from where that file is.
std::string path_beside(const std::string& file, std::string relative);

/// The text of the file at `path`, laid over whatever it extends.
Value document_of(std::string_view bytes, const std::string& path, const Files& files);
Value load_document(const std::string& path, const Files& files = Files());

/// A file to lay over a scenario: house rules as keys or as a game file, costs, or a sheet of types.
struct Layer {
  Value document;
  Value sheet_cells{};
  std::vector<std::string> warnings{};
};

Layer load_layer(const std::string& path, const Files& files);

}  // namespace fusillade::detail
