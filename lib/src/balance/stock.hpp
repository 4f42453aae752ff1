#pragma once

#include "fusillade/balance/shop.hpp"

namespace fusillade::detail {

/// Fills a shop with a game's own items and recruits.
void stock_from_market(Shop& shop, const Market& market);

/// Fills a shop with troop types: each force is an item, and a recruit.
void stock_from_forces(Shop& shop, const Value& forces);

/// Takes out the recruits that have an item with no price, or a banned combination.
void clear_shelves(Shop& shop);

}  // namespace fusillade::detail
