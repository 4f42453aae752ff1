#pragma once

#include "script/play/game.hpp"

// A scenario's keys, read into the records that a program uses.
namespace fusillade::detail::script {

/// In a record, for a plan that the scenario leaves to be chosen.
inline constexpr int automatic = -1;

/// What both sides share.
struct Ground {
  std::vector<int> record;
  std::optional<int> budget{};
  std::vector<int> upgrade_costs{};
  Value types{};
};

struct Unit {
  std::vector<int> record;
  std::string name{};  ///< its own, or its type's; it may be empty
  std::vector<int> upgrades{};
  bool has_cost = false;

  bool operator==(const Unit&) const = default;
};

struct Army {
  std::vector<int> record;
  std::vector<Unit> units{};

  /// In a game of stacks it joins any that is like it.
  void add(const Unit& unit, bool stacks);
};

/// Reads for one engagement of a game.
struct SettingsReader {
  const Game& game;
  const CompiledEngagement& engagement;

  Ground ground(const Keys& scenario) const;
  Army army(const Keys& side, const Ground& ground) const;
  /// A unit by itself, or nothing if it has faults, which are then left in `faults`.
  std::optional<Unit> lone_unit(Value unit, const Ground& ground, std::vector<Diagnostic>& faults) const;

 private:
  void read(Owner owner, const Keys& table, std::vector<int>& record) const;
  void read_key(const Key& key, const Keys& table, int* columns) const;
  void remark_on(const Key& key, Declaration& setting) const;
  Unit unit(const Keys& keys, const Ground& ground) const;
  void upgrade(const Row& upgrade, const Keys& keys, std::vector<int>& record) const;
};

}  // namespace fusillade::detail::script
