#pragma once

// Which suite edition a run draws (spec/suite.md). A baseline holds a run to its own, so that an
// upgrade of Plumbline cannot loosen it.

#include <optional>
#include <string>
#include <string_view>

#include "conform/baseline/baseline.hpp"

namespace plumbline::conform {

/// Throws InputError, which starts with `source`, unless this Plumbline can draw the edition.
void require_known_edition(int edition, const std::string& source);

/// The same for an edition in digits.
int edition_named(std::string_view digits, const std::string& source);

/// The one that was asked for, or else the baseline's, or else the newest. Throws InputError if the
/// baseline is of another, unless the run is `replacing` it.
int edition_to_run(std::optional<int> asked, const std::optional<Baseline>& baseline,
                   bool replacing = false);

/// What to say where a baseline has kept a run from the newest edition.
std::optional<std::string> note_on_edition(std::optional<int> asked, int edition);

}  // namespace plumbline::conform
