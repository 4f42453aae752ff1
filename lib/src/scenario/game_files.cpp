#include "scenario/game_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "fusillade/settings/parse.hpp"
#include "scenario/documents.hpp"
#include "script/limits.hpp"
#include "script/play/game.hpp"
#include "script/starters.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {
namespace {

using GameFiles = std::vector<std::shared_ptr<const script::File>>;

const script::Starter* starter_named(const std::string& name) {
  const auto found =
      std::ranges::find_if(script::starters(), [&](const script::Starter& each) { return same_word(each.name, name); });
  return found != script::starters().end() ? &*found : nullptr;
}

std::string path_given_by(const Value& value) {
  const bool in_a_file = value.origin.source && value.origin.kind == Origin::Kind::file;
  return path_beside(in_a_file ? *value.origin.source : "", value.text);
}

std::shared_ptr<const script::File> read_game_file(const std::string& path, const Files& files,
                                                   const std::function<std::string(std::string)>& in_context) {
  std::string bytes;
  try {
    bytes = read_file(files, path, script::largest_file);
  } catch (const Error& error) {
    const bool is_starter = files.kind(path) == Files::Kind::missing && starter_named(path) != nullptr;
    throw Error(
        in_context(error.what() + std::string(is_starter ? " The `new` command prints a starter of that name." : "")));
  }
  return script::parsed_file(path, decoded(bytes, path));
}

/// A file, after all those that it extends.
GameFiles chain_from(const Value& name, const Files& files) {
  const std::string path = path_given_by(name);
  const std::string context =
      name.origin.source && *name.origin.source == path ? "" : name.origin.prefix() + name.key + ": ";
  GameFiles chain{read_game_file(path, files, [&](const std::string& message) { return context + message; })};
  while (const script::Node* const parent = script::extended_by(chain.back()->tree)) {
    if (chain.size() > script::deepest_extends)
      throw Error(located(parent->place,
                          fmt::format("Game files extend each other at most {} deep.", script::deepest_extends)));
    const auto file = read_game_file(path_beside(chain.back()->source.path, parent->text), files,
                                     [&](const std::string& message) { return located(parent->place, message); });
    if (std::ranges::any_of(chain, [&](const auto& each) { return each->source.text == file->source.text; }))
      throw Error(located(parent->place, "These files extend each other in a ring. The game's own file extends none."));
    chain.push_back(file);
  }
  std::ranges::reverse(chain);
  return chain;
}

/// Other tools' ways to write dice count too, such as 4d6kh3 and 4dF, so that they get advice.
bool is_dice(std::string_view word) {
  const std::size_t letter = word.find_first_not_of("0123456789");
  return letter != std::string::npos && letter + 1 < word.size() && (word[letter] == 'd' || word[letter] == 'D') &&
         (std::isdigit(static_cast<unsigned char>(word[letter + 1])) != 0 || word.substr(letter + 1) == "F");
}

}  // namespace

bool is_game_file(std::string_view path) { return folded(path).ends_with(".fus"); }

std::shared_ptr<const Ruleset> load_game(const Value& ruleset, const Value* house_rules, const Files& files) {
  GameFiles all = chain_from(ruleset, files);
  for (const Value& name : house_rules != nullptr ? house_rules->items : std::vector<Value>()) {
    if (!is_game_file(name.text))
      throw Error(fmt::format("{}house_rules.{}: must be the name of a .fus file", name.origin.prefix(), name.key));
    const GameFiles more = chain_from(name, files);
    const bool is_a_game = more.size() > 1 || std::ranges::any_of(more[0]->tree.parts, [](const script::Node& each) {
                             return each.calls("game");
                           });
    if (is_a_game && more[0]->source.text != all[0]->source.text) {
      throw OtherGame(fmt::format(
          "{}: {} {}, but the scenario is of {}", more.back()->source.path,
          more.size() > 1 ? "has house rules for" : "is a game of its own, and not house rules:", more[0]->source.path,
          all[0]->source.path));
    }
    for (const auto& file : more) {
      if (std::ranges::none_of(all, [&](const auto& known) { return known->source.text == file->source.text; }))
        all.push_back(file);
    }
  }
  return script::compile_game(std::filesystem::path(path_given_by(ruleset)).filename().string(), std::move(all));
}

Value house_rules_from(const std::string& path) {
  const std::filesystem::path file(path);
  std::string key = file.stem().string();
  std::ranges::replace(key, '.', '-');
  Value document;
  document.at("house_rules").put(number_in(key) ? "file-" + key : key, Value::word(file.filename().string()));
  document.set_origin(Origin::named(path));
  return document;
}

std::vector<std::string> starter_names() {
  return mapped(script::starters(), [](const script::Starter& each) { return std::string(each.name); });
}

std::string starter_game(const std::string& name) {
  if (const script::Starter* const starter = starter_named(name)) return std::string(starter->text);
  const std::vector<std::string> names = starter_names();
  throw Error(
      fmt::format("there is no starter called {}. There are {}.{} For a scenario of your own game, name an "
                  "engagement too, as in {}/battle.",
                  shortened(name), listed(names, "and"), suggestion(name, names), shortened(name)));
}

bool is_a_question(const std::string& text) {
  const std::size_t dot = text.rfind('.');
  const bool has_ending =
      dot != std::string::npos && dot + 1 < text.size() && std::isalpha(static_cast<unsigned char>(text[dot + 1])) != 0;
  if (has_ending || text.find('\\') != std::string::npos) return false;
  if (text.find_first_of("(<>=+*%") != std::string::npos) return true;
  std::string spaced = text;
  std::ranges::replace_if(spaced, std::not_fn(script::is_in_a_name), ' ');
  const std::vector<std::string> words = split(spaced, ' ');
  // A name such as "games/d6" or "my-d6-game" has dice in it too, but a sum starts with dice or a number, or has
  // spaces.
  const bool is_a_sum =
      is_dice(words[0]) || number_in(words[0]) || text.starts_with('-') || text.find(' ') != std::string::npos;
  return is_a_sum && std::ranges::any_of(words, is_dice);
}

}  // namespace fusillade::detail
