#pragma once

#include "fusillade/odds.hpp"
#include "fusillade/replay.hpp"
#include "fusillade/scenario.hpp"
