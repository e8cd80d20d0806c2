#pragma once

#include <functional>
#include <span>
#include <string>

#include "conform/report/baseline.hpp"
#include "conform/report/page.hpp"
#include "conform/report/summary.hpp"

namespace plumbline::conform {

/// Gives the shell command that shows an example again.
using Replay = std::function<std::string(const Example&)>;

/// What was run, the verdicts by group of operations, what was not judged, and the conventions met.
void write_overview(Page& page, const Summary& run);

/// The findings, with the families of one operation and kind under one example; then what changed
/// since the baseline.
void write_findings(Page& page, const Summary& run, const Comparison& comparison,
                    const Replay& replay);

/// One line that sums the findings up.
void write_conclusion(Page& page, const Comparison& comparison);

/// A verdict with its kind, clause, size and reason, to follow a label.
std::string show_judgement(const Judgement& judgement);

/// Everything about one case, and those linked to it.
void write_cases(Page& page, std::span<const Exchange> group,
                 std::span<const Judgement> judgements);

}  // namespace plumbline::conform
