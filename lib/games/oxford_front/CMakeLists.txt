fusillade_add_game(fusillade NAMESPACE fusillade::detail::oxford_front SETTINGS setup.hpp RULES engagements.inl
                   PLAIN_RULES plain_engagements.inl)
fusillade_sources(
  fusillade oxford_front
  setup.cpp settings/forces.cpp settings/items.cpp settings/new_items.cpp settings/printed_items.cpp
  settings/profile.cpp settings/soldier.cpp settings/validate.cpp
  rules/campaign.cpp rules/lineup.cpp rules/narrator.cpp
  tactics/plans.cpp tactics/spending.cpp tactics/tactics.cpp tactics/worth.cpp
  market/market.cpp market/recruits.cpp market/roster.cpp)
