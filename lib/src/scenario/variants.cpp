#include "scenario/variants.hpp"

#include "fusillade/error.hpp"
#include "scenario/types.hpp"

namespace fusillade::detail {

ValidScenario Variants::whole(std::span<const Override> changes) const {
  return validate_document(assembler_.whole(changes), *assembler_.ruleset, *assembler_.engagement);
}

const TypedForce& Variants::force_of(Side side, const Value& document) {
  constexpr std::size_t most_kept = 1000;
  const Value* const given = document.find(side_keys[side]);
  Value table = given != nullptr ? *given : Value{.origin = document.origin};
  Value types = types_named(table, document.find("types"));
  const std::string text = to_toml(table) + to_toml(types);
  auto& known = forces_[side];
  if (const auto found = known.find(text); found != known.end()) return found->second;
  if (known.size() == most_kept) known.clear();
  TypedForce force = validator_->read_force(side, std::move(table), document.find("forces"), std::move(types));
  return known.emplace(text, std::move(force)).first->second;
}

ValidScenario Variants::validate(std::span<const Override> changes) try {
  Value document = assembler_.lean(changes);
  std::string ground;
  for (const Value& item : document.items) {
    if (!same_word(item.key, "red") && !same_word(item.key, "blue") && !is_named_things(item.key))
      ground += item.key + to_toml(item);
  }
  if (!validator_ || ground != ground_) {
    ground_ = std::move(ground);
    forces_ = {};
    return validator_
        .emplace(std::move(document), *assembler_.ruleset, *assembler_.engagement, Validator::played_forces)
        .scenario();
  }
  const TypedForce& reds = force_of(red, document);
  const TypedForce& blues = force_of(blue, document);
  return validator_->scenario(reds, blues, std::move(document));
} catch (const Error&) {
  return whole(changes);  // whose message can name every force
}

}  // namespace fusillade::detail
