#include "conform/operations/queries.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace plumbline::conform {
namespace {

using OnMesh = std::function<Operation(const Value& args)>;

std::span<const Value> lists_of(const Value& args) { return std::span(args.items()).subspan(1); }

/// With several queries, the clause is the first one's, and the scale is the largest.
oracle::Ruling<Value> rule_each(const Operation& one, const Value& args,
                                const oracle::Conventions& conventions) {
  oracle::Ruling<Value> whole{{Value::Items{}}, no_query_clause};
  for (std::size_t i = 0; i < query_count(args); ++i) {
    oracle::Ruling<Value> ruling = one.rule(query_at(args, i), conventions);
    if (i == 0) whole.clause = ruling.clause;
    whole.scale = std::max(whole.scale, ruling.scale);
    whole.margin.units = std::min(whole.margin.units, ruling.margin.units);
    whole.answer.items().push_back(std::move(ruling.answer));
  }
  return whole;
}

oracle::Deviations measure_each(const Operation& one, const Value& args,
                                const oracle::Claim<Value>& claim) {
  const Value::Items& given = claim.given.items();
  if (given.size() != query_count(args)) return {{oracle::FaultKind::error, no_query_clause}};
  oracle::Deviations all;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const Value query = query_at(args, i);
    const oracle::Deviations own =
        one.measure(query, {given[i], one.rule(query, claim.conventions), claim.conventions});
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

}  // namespace

std::size_t query_count(const Value& args) {
  const auto size_of = [](const Value& list) { return list.items().size(); };
  return size_of(*std::ranges::min_element(lists_of(args), {}, size_of));
}

Value query_at(const Value& args, std::size_t index) {
  Value::Items query;
  for (const Value& list : lists_of(args)) query.push_back(list.items().at(index));
  return {std::move(query)};
}

WireType query_type(const Operation& operation) {
  WireType type;
  for (const Field& list : std::span(operation.arguments.fields).subspan(1)) {
    type.fields.push_back({list.name, list.type.item(0)});
  }
  return type;
}

Value with_query(const Value& mesh, const Value& query) {
  Value::Items args{mesh};
  for (const Value& part : query.items()) args.push_back({Value::Items{part}});
  return {std::move(args)};
}

Case with_only_query(const Case& request, std::size_t index) {
  Case narrowed = request;
  narrowed.args = with_query(request.args.items().front(), query_at(request.args, index));
  return narrowed;
}

Reply with_only_query(const Reply& reply, std::size_t index) {
  if (reply.status != Reply::Status::result) return reply;
  return {reply.status, {Value::Items{reply.result.items().at(index)}}};
}

void answer_by_query(Operation& operation, std::function<Operation(const Value& mesh)> on_mesh) {
  const OnMesh checked = [on_mesh = std::move(on_mesh)](const Value& args) {
    for (const Value& list : lists_of(args)) {
      if (list.items().size() == query_count(args)) continue;
      throw oracle::Refusal{"MESH-11", false, "its lists of queries differ in length"};
    }
    return on_mesh(args.items().front());
  };
  operation.on_mesh = checked;
  // The library must refuse such a vertex. Such a query is outside the domain of `on_mesh`.
  operation.takes_non_finite = true;
  operation.solve = [checked](const Value& args, const oracle::Conventions& conventions) {
    return rule_each(checked(args), args, conventions);
  };
  operation.measure = [checked](const Value& args, const oracle::Claim<Value>& claim) {
    return measure_each(checked(args), args, claim);
  };
}

}  // namespace plumbline::conform
