#pragma once

// A request on a mesh has the mesh, and then lists with an item for each query (MESH-1).

#include <cstddef>
#include <functional>

#include "conform/operations/case.hpp"

namespace plumbline::conform {

/// The clause of a request that has no query.
inline constexpr oracle::Clause no_query_clause = "MESH-1";

/// The length of its shortest list.
std::size_t query_count(const Value& args);

/// Its item of each list. Those are the arguments of Operation::on_mesh.
Value query_at(const Value& args, std::size_t index);

/// The type of that.
WireType query_type(const Operation& operation);

/// The type of the answer to one query, which for most operations is that of the result.
inline const WireType& answer_type(const Operation& operation) {
  return operation.on_mesh ? operation.result.item(0) : operation.result;
}

/// The same mesh, with only the query that query_at() gave.
Value with_query(const Value& mesh, const Value& query);

/// The same request, with only that query.
Case with_only_query(const Case& request, std::size_t index);

/// Only that entry of a result. Any other reply stays as it is.
Reply with_only_query(const Reply& reply, std::size_t index);

/// Gives `operation` its `on_mesh`, and an oracle that asks that about each query in turn.
/// `on_mesh` takes the mesh alone.
void answer_by_query(Operation& operation, std::function<Operation(const Value& mesh)> on_mesh);

}  // namespace plumbline::conform
