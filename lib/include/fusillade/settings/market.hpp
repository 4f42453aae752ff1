#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fusillade {

/// What a game sells, for `balance`. A game that prints no costs gives only `defaults`.
struct Market {
  /// A thing with a price in [rules.costs].
  struct Item {
    std::string name;
    int printed = 0;
    std::string useless{};         ///< why it can make no difference on this field, if it cannot
    bool no_effect = false;        ///< it changes nothing in any game, and so is priced at nothing
    std::optional<int> same_as{};  ///< an earlier item that plays just as it does on this field
    bool is_type = false;          ///< it is one of the scenario's [types], and has its price there
  };

  /// A unit that somebody would field.
  struct Recruit {
    std::string keys;        ///< as a TOML inline table: { rank = "captain" }
    std::vector<int> items;  ///< what it pays for: an index into `items` for each, repeated if it pays twice
    double weight = 1;       ///< how often it is drawn
  };

  /// A unit that is legal, though few would field it.
  struct Outfit {
    std::string keys;
    int number = 0;  ///< what `legal` is given for it
  };

  std::vector<Item> items{};
  std::vector<Recruit> recruits{};
  /// Whether these recruits may form a force, cost apart. It is called from several threads, and may outlive the setup.
  std::function<bool(std::span<const int> recruits)> legal{};
  /// TOML: the game's own [balance] table, and its stock troop types as [forces].
  std::string defaults{};
  /// The unit that pays for just these items, if there is a legal one. With it, the search for the strongest force can
  /// go beyond the recruits. It may outlive the setup.
  std::function<std::optional<Outfit>(std::span<const int> items)> outfit{};
};

}  // namespace fusillade
