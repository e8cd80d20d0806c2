#pragma once

// JUDGE-18: each query of a mesh is judged alone.

#include <functional>

#include "conform/judge/judge.hpp"

namespace plumbline::conform {

/// `by_itself`, unless the answer breaks its operation's own law under these terms (LAW-4).
Judgement held_to_law(Judgement by_itself, const Case& request, const Reply& reply,
                      const Terms& terms);

/// The worst of the verdicts that `judge_one` gives to the queries of a result. Throws as
/// Operation::on_mesh does.
Judgement judge_queries(const Case& request, const Value& result,
                        const std::function<Judgement(const Case&, const Reply&)>& judge_one);

/// The exchange with only the query that a judgement is about, if it is about one.
Exchange judged_part(const Exchange& exchange, const Judgement& judgement);

}  // namespace plumbline::conform
