#pragma once

#include <optional>

#include "conform/explain/spec_text.hpp"
#include "conform/judge/judge.hpp"

namespace plumbline::conform {

/// Writes a case's exact answer, the clause that decides it, its scale, and how near it is to
/// another decision. A `judgement` is that of the exchange's reply, if it has one.
void explain_case(Page& page, const SpecText& spec, const Exchange& exchange,
                  const std::optional<Judgement>& judgement);

}  // namespace plumbline::conform
