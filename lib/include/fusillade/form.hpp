#pragma once

#include <string>
#include <string_view>

#include "fusillade/error.hpp"
#include "fusillade/scenario.hpp"

// For a program that edits a scenario in a form, and keeps its text in step.
namespace fusillade {

/// As JSON, every key that the scenario may give, with its value, help, range and any fault. Throws Error only if
/// there is no form to show: for a game or an engagement that is not there, or an override that cannot be applied.
std::string form_of(const Scenario& scenario);

/// The text of the scenario, or of a file laid over it, with one key set. Its comments and its other lines stay as they
/// are. The number after the last of a list adds an entry. Units that come from elsewhere are first written out.
std::string text_with(const Scenario& scenario, std::string_view text, const Assignment& assignment);
/// The same, with a key or an entry of a list taken out.
std::string text_without(const Scenario& scenario, std::string_view text, std::string_view key);

}  // namespace fusillade
