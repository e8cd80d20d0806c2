#pragma once

#include <span>

#include "conform/report/page.hpp"
#include "conform/report/report.hpp"

namespace plumbline::conform {

/// The findings, and then the overview and the conclusion, which so stay on the screen.
void write_report(Page& page, const Report& report);

/// A verdict with its kind, clause, size and reason, to follow a label.
std::string show_judgement(const Judgement& judgement);

/// Everything about one case, and those linked to it.
void write_cases(Page& page, std::span<const Exchange> group,
                 std::span<const Judgement> judgements);

}  // namespace plumbline::conform
