#include "script/play/game.hpp"

#include <fmt/format.h>

#include <boost/container_hash/hash.hpp>

#include "fusillade/error.hpp"
#include "script/limits.hpp"
#include "script/play/house_rules.hpp"
#include "script/play/match.hpp"
#include "script/play/stock.hpp"
#include "script/syntax/parser.hpp"
#include "script/syntax/slips.hpp"
#include "script/translate/builtins.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

void add_engagement(Game& game, Translation translation) {
  CompiledEngagement& made = game.engagements.emplace_back(
      CompiledEngagement{std::move(translation.about), compile(std::move(translation.code), game.declared.widths),
                         std::move(translation.uses)});
  for (int number = 0; const std::string& word : made.program.tables.words) made.word_numbers[word] = number++;
  for (const Key& key : game.declared.keys) {
    if (!made.uses.keys.contains(&key)) continue;
    game.readers[&key].push_back(made.about.name);
    if (key.kind == Key::plan) made.plans.push_back(&key);
    if (made.plans.size() > Plan().size())
      throw Error(located(key.place, fmt::format("An engagement has at most {} plans.", Plan().size())));
  }
}

std::shared_ptr<const Ruleset> published(const std::shared_ptr<Game>& game, const std::string& name) {
  const Declarations& declared = game->declared;
  game->ruleset.game = {name, declared.title.empty() ? name : declared.title, declared.author, declared.source};
  const auto has_plans = [](const CompiledEngagement& each) { return each.about.is_contest() && !each.plans.empty(); };
  std::size_t fingerprint = 0;
  for (const auto& file : game->files) boost::hash_combine(fingerprint, file->source.text);
  for (CompiledEngagement& each : game->engagements) {
    check_types(*game, each);
    each.about.stock = stock_of(*game, each);
    const auto read = [&whole = *game, &each](const Keys& keys) {
      return read_match(whole.shared_from_this(), each, keys);
    };
    game->ruleset.engagements.push_back(
        {each.about, read, std::ranges::any_of(game->engagements, has_plans), types_of(declared), fingerprint | 1});
  }
  return {game, &game->ruleset};
}

void declare_unknown_names(const Node& node, std::vector<std::string> bound, Declarations& declared) {
  if (node.kind == Node::generator)
    std::ranges::copy(mapped(node.parts[1].parts, &Node::text), std::back_inserter(bound));
  const bool is_new = node.kind == Node::name && std::ranges::count(bound, node.text) == 0 &&
                      instead_of(node.text).empty() && declared.find_key(Owner::question, node.text) == nullptr;
  if (is_new) {
    constexpr std::string_view taken =
        "format title ruleset engagement turns red blue rules field forces types expect balance extends";
    if (std::ranges::count(split(taken, ' '), folded(node.text)) > 0 || declared.keys.size() == most_keywords)
      throw Mistake{node.place,
                    fmt::format("A question cannot have a setting called `{}`. Choose another name.", node.text)};
    declared.keys.push_back({.owner = Owner::question,
                             .name = node.text,
                             .place = node.place,
                             .usual = Value::whole(0),
                             .range = {INT16_MIN, INT16_MAX},
                             .help = "A number in the question"});
  }
  for (const Node& part : std::span(node.parts).subspan(node.kind == Node::call ? 1 : 0))
    declare_unknown_names(part, bound, declared);
}

}  // namespace

std::shared_ptr<const File> parsed_file(std::string path, std::string text) {
  const auto file = std::make_shared<File>(File{{std::move(path), std::move(text)}});
  file->tree = parse_file(file->source);
  return file;
}

std::shared_ptr<const Ruleset> compile_game(const std::string& name, std::vector<std::shared_ptr<const File>> files) {
  const auto game = std::make_shared<Game>();
  Declarations& declared = game->declared;
  game->files = std::move(files);
  Mistakes mistakes;
  for (const auto& file : game->files) declare(file->tree, file != game->files[0], declared, mistakes);
  mistakes.attempt([&] { declared.lay_out(); });
  mistakes.throw_if_any();
  if (declared.engagements.empty()) {
    const Place place =
        declared.definitions.empty() ? game->files[0]->tree.place : declared.definitions.back().node->place;
    throw Error(located(
        place, "This game has nothing to play. Write `@engagement()` on the line above the `def` that plays it."));
  }

  const auto legal = declared.functions.find("legal");
  std::vector<std::pair<Translation, std::optional<Translation>>> translations;
  std::set<const Function*> called;
  for (const std::string& each : declared.engagements) {
    auto& [rules, legality] =
        translations.emplace_back(translate_engagement(declared, *declared.functions.at(each), mistakes), std::nullopt);
    if (legal != declared.functions.end())
      legality = translate_legality(declared, *legal->second, rules.about, mistakes);
    called.insert(rules.uses.functions.begin(), rules.uses.functions.end());
    if (legality) called.insert(legality->uses.functions.begin(), legality->uses.functions.end());
  }
  mistakes.throw_if_any();
  check_house_rules(*game, called, mistakes);
  mistakes.throw_if_any();
  for (auto& [rules, legality] : translations) {
    add_engagement(*game, std::move(rules));
    if (!legality) continue;
    game->engagements.back().legality = compile(std::move(legality->code), declared.widths);
    game->engagements.back().legality_keys = legality->uses.keys;
  }
  return published(game, name);
}

std::shared_ptr<const Ruleset> compile_question(const std::string& text) {
  const auto game = std::make_shared<Game>();
  const auto file = std::make_shared<File>(File{{"the question", text}});
  std::ranges::replace(file->source.text, '\n', ' ');
  game->files = {file};
  game->declared.title = "A dice question";
  Mistakes mistakes;
  mistakes.attempt([&] {
    const Place start{&file->source};
    file->tree = {Node::function, "question", start, {{Node::block, "", start, {parse_expression(file->source)}}}};
    declare_unknown_names(file->tree, {}, game->declared);
  });
  mistakes.throw_if_any();
  game->declared.lay_out();
  Translation translation =
      translate_question(game->declared, game->declared.definitions.emplace_back(Function{&file->tree}), mistakes);
  mistakes.throw_if_any();
  add_engagement(*game, std::move(translation));
  return published(game, "dice");
}

}  // namespace fusillade::detail::script
