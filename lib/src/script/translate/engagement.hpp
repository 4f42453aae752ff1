#pragma once

#include "fusillade/settings/about.hpp"
#include "script/translate/translator.hpp"

namespace fusillade::detail::script {

struct Translation {
  Code code;
  EngagementInfo about;
  Uses uses;
};

// Each adds to `mistakes`, and its code is of no use if it did. Each throws Error for rules that are too long.

Translation translate_engagement(const Declarations& game, const Function& function, Mistakes& mistakes);

/// Code that says what is wrong with red's force, for the engagement `about`.
Translation translate_legality(const Declarations& game, const Function& legal, const EngagementInfo& about,
                               Mistakes& mistakes);

/// An engagement whose only statement returns the answer: a flag or a word is its outcome, and a number its measure.
Translation translate_question(const Declarations& game, const Function& function, Mistakes& mistakes);

}  // namespace fusillade::detail::script
