#include "conform/judge/queries.hpp"

#include <fmt/format.h>

#include <tuple>

#include "conform/judge/hearing.hpp"
#include "conform/operations/queries.hpp"

namespace plumbline::conform {
namespace {

/// A query that is skipped says nothing against the others.
auto badness_of(const Judgement& judgement) {
  const int verdict =
      judgement.verdict == Verdict::skipped ? -1 : static_cast<int>(judgement.verdict);
  const bool breaks_law = is_fault(judgement) && judgement.kind == FaultKind::broken_law;
  return std::tuple(verdict, breaks_law, judgement.units);
}

}  // namespace

Judgement held_to_law(Judgement by_itself, const Case& request, const Reply& reply,
                      const Terms& terms) {
  const Operation& operation = *request.operation;
  const bool is_open_to_it = by_itself.verdict != Verdict::exact &&
                             by_itself.verdict != Verdict::skipped &&
                             reply.status == Reply::Status::result;
  if (!operation.law || !is_open_to_it) return by_itself;
  const std::optional<oracle::Deviation> breach =
      operation.law(request.args, reply.result, terms.conventions, slack_under(operation, terms));
  if (!breach) return by_itself;
  Judgement broken =
      fault(*breach, is_fault(by_itself) ? "LAW-4" : "it only just misses each triangle (LAW-4)");
  broken.is_at_seam = !is_fault(by_itself);
  return broken;
}

Judgement judge_queries(const Case& request, const Value& result,
                        const std::function<Judgement(const Case&, const Reply&)>& judge_one) {
  const Operation one = request.operation->on_mesh(request.args);
  const Value::Items& entries = result.items();
  const std::size_t count = query_count(request.args);
  if (entries.size() != count) {
    return fault({FaultKind::error, no_query_clause},
                 fmt::format("the result's length is {}, and should be {}: one for each query",
                             entries.size(), count));
  }
  Judgement worst = passed(Verdict::exact, no_query_clause);
  Case query{.id = request.id, .operation = &one, .strict = request.strict};
  for (std::size_t i = 0; i < count; ++i) {
    query.args = query_at(request.args, i);
    Judgement judgement = judge_one(query, {Reply::Status::result, entries[i]});
    if (i > 0 && badness_of(judgement) <= badness_of(worst)) continue;
    worst = std::move(judgement);
    if (count > 1 && worst.verdict != Verdict::exact) worst.query = i;
  }
  return worst;
}

Exchange judged_part(const Exchange& exchange, const Judgement& judgement) {
  if (!judgement.query) return exchange;
  return {with_only_query(exchange.request, *judgement.query),
          with_only_query(exchange.reply, *judgement.query)};
}

}  // namespace plumbline::conform
