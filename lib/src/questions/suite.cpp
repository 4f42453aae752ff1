#include "questions/suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "fusillade/error.hpp"
#include "fusillade/settings/words.hpp"
#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_folder = 32;
constexpr std::size_t most_scenarios = 10'000;

struct Found {
  std::string path;
  bool in_folder;
};

void search(const Files& files, const std::string& top, const fs::path& folder, int depth,
            std::map<fs::path, Found>& found) {
  if (depth > deepest_folder)
    throw Error(fmt::format("{}: has folders more than {} deep, or a link that loops", top, deepest_folder));
  for (const std::string& name : files.list(folder.string())) {
    const fs::path path = folder / name;
    if (name.starts_with('.')) continue;
    if (files.kind(path.string()) == Files::Kind::folder) {
      search(files, top, path, depth + 1, found);
    } else if (same_word(path.extension().string(), ".toml")) {
      found.try_emplace(whole_path(path), Found{path.string(), true});
    }
    if (found.size() > most_scenarios) throw Error(fmt::format("{}: has more than {} scenarios", top, most_scenarios));
  }
}

/// A file that expects something, or has nearly got the key, was meant as a scenario and must not pass unchecked.
bool is_house_rules(const Value& document) {
  const std::string key = "engagement";
  return document.find("expect") == nullptr && std::ranges::none_of(document.items, [&](const Value& item) {
           return !suggestion(item.key, std::span(&key, 1)).empty() ||
                  (!is_named_things(item.key) && item.find(key) != nullptr);
         });
}

}  // namespace

fs::path whole_path(const fs::path& path) { return (fs::absolute(path) / "").lexically_normal().parent_path(); }

fs::path shared_folder(const fs::path& a, const fs::path& b) {
  fs::path shared;
  for (auto x = a.begin(), y = b.begin(); x != a.end() && y != b.end() && *x == *y; ++x, ++y) shared /= *x;
  return shared;
}

bool Suite::exists(const fs::path& path) const {
  return files->kind(path.lexically_proximate(fs::current_path()).string()) != Files::Kind::missing;
}

std::vector<std::string> Suite::fault_lines() const {
  std::vector<std::string> lines;
  for (const auto& [name, message] : faults) {
    for (const std::string& line : split(message, '\n'))
      lines.push_back(line.find(name) == std::string::npos ? name + ": " + line : line);
  }
  return lines;
}

std::vector<std::string> Suite::warnings() const {
  std::vector<std::string> all;
  for (const Entry& entry : entries) {
    for (const std::string& warning : entry.draft.warnings) add_once(all, warning);
  }
  return all;
}

bool Suite::has(const std::string& name) const {
  return std::ranges::count(entries, name, &Entry::name) + std::ranges::count(faults, name, &Fault::name) > 0;
}

void Suite::attempt(const std::string& name, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (one_scenario) throw;
    faults.push_back({name, error.what()});
  }
}

Suite gather_suite(const std::vector<std::string>& paths, const Catalogue& catalogue,
                   std::shared_ptr<const Files> files) {
  Suite suite;
  suite.files = std::move(files);
  std::map<fs::path, Found> found;
  std::vector<std::string> others;
  for (const std::string& path : paths) {
    const Files::Kind kind = suite.files->kind(path);
    if (kind == Files::Kind::missing) {
      add_once(others, path);
      continue;
    }
    if (kind == Files::Kind::folder) {
      search(*suite.files, path, path, 0, found);
      suite.folders.push_back(whole_path(path));
    } else {
      found[whole_path(path)] = {path, false};
    }
    const fs::path holder = kind == Files::Kind::folder ? whole_path(path) : whole_path(path).parent_path();
    suite.root = suite.root.empty() ? holder : shared_folder(suite.root, holder);
  }
  suite.one_scenario = paths.size() == 1 && suite.folders.empty();

  for (const auto& [path, each] : found) {
    const std::string name = path.lexically_relative(suite.root).generic_string();
    suite.attempt(name, [&, &file = each] {
      if (file.in_folder && suite.files->kind(file.path) != Files::Kind::file)
        throw Error(file.path + ": is not a file that can be read");
      const bool baseline = file.in_folder && suite.files->read(file.path, 1).starts_with('{');
      Draft draft = baseline ? Draft{} : Draft::load(file.path, catalogue, suite.files);
      if (file.in_folder && is_house_rules(draft.file)) {
        suite.passed_over.push_back(name);
      } else {
        suite.entries.push_back({name, std::move(draft)});
      }
    });
  }
  for (const std::string& other : others)
    suite.attempt(other, [&] { suite.entries.push_back({other, Draft::load(other, catalogue, suite.files)}); });
  return suite;
}

}  // namespace fusillade::detail
