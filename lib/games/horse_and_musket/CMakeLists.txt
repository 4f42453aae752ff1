fusillade_add_game(fusillade NAMESPACE fusillade::detail::horse_and_musket SETTINGS setup.hpp RULES engagements.inl)
fusillade_sources(
  fusillade horse_and_musket
  market/market.cpp
  market/roster.cpp
  settings/validate.cpp
  setup.cpp tactics/plans.cpp)
