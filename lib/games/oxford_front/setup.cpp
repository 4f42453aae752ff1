#include "setup.hpp"

namespace fusillade::detail::oxford_front {

void Setup::prepare() {
  if (occasion != Occasion::campaign)
    deployment = std::make_shared<const Deployment>(deploy(rules, field, forces[red], forces[blue], occasion));
  prepare_plans();
}

void Setup::prepare_plans() {
  if (occasion == Occasion::campaign) {
    lineups = new_lineup_cache();
    lineup = *lineup_for(*this, Books(*this), {});
  } else {
    lineup = make_lineup(*deployment, plans);
  }
}

void Setup::swap_sides() {
  std::swap(forces[red], forces[blue]);
  if (field.first != First::random) field.first = field.first == First::red ? First::blue : First::red;
}

}  // namespace fusillade::detail::oxford_front
