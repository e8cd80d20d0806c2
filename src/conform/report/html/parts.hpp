#pragma once

// The parts of the HTML report.

#include <string>
#include <string_view>

#include "conform/findings/summary.hpp"

namespace plumbline::conform::html {

/// The colours, and all else that a picture needs to stand alone.
std::string_view picture_style();

std::string style_sheet();

/// Inline SVG of an operation's errors by size, with its slack marked.
std::string histogram_of(const OperationSummary& operation);

/// Inline SVG of each verdict's share, as one bar.
std::string shares_of(const VerdictCounts& verdicts);

}  // namespace plumbline::conform::html
