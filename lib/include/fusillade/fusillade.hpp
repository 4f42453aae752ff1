#pragma once

#include "fusillade/balance.hpp"
#include "fusillade/check.hpp"
#include "fusillade/diff.hpp"
#include "fusillade/odds.hpp"
#include "fusillade/reference.hpp"
#include "fusillade/render.hpp"
#include "fusillade/replay.hpp"
#include "fusillade/roster.hpp"
#include "fusillade/scenario.hpp"
#include "fusillade/sensitivity.hpp"
#include "fusillade/table.hpp"
#include "fusillade/tune.hpp"
