#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conform/operations/value.hpp"
#include "conform/operations/wire_type.hpp"
#include "oracle/ruling.hpp"
#include "plumbline/tolerances.hpp"

namespace plumbline::conform {

class Draw;

enum class OperationClass { formula, geometric };

/// The two vectors by which an engine stores a box (WIRE-17).
enum class BoxForm { position_size, min_max, center_half_size };

/// Draws the arguments of an operation's cases. It asks neither the oracle nor the library, so that
/// no change to those can change the cases of a released edition.
struct Generator {
  int edition = 1;  ///< Of the suite, that brought it.
  std::function<Value(Draw&)> draw;

  /// In place of `draw`, for the `many` family alone: a case with a list or a count of that size.
  std::function<Value(Draw&, std::size_t count)> draw_many;

  /// For the watertight law, and empty where it does not apply: draws two cases that share an edge.
  std::function<std::vector<Value>(Draw&)> draw_seam;

  /// Some families change a case's numbers blindly. This says whether finite ones are still in the
  /// domain, as that was in this edition. Empty if all are.
  std::function<bool(const Value& args)> keeps;

  bool draws_non_finite = false;
  bool draws_zeros = true;
  bool is_only_ordinary = false;  ///< It adds weight to that family, and draws in no other.
  std::size_t cost = 1;  ///< A suite has this many times fewer of these cases, as they are slow.
};

/// One operation with its types erased; declare.hpp makes them. Everything else in the kit, and
/// the properties and fuzzers too, is a loop over these.
struct Operation {
  unsigned number = 0;  ///< As permanent as its name. Fuzz corpora hold it.
  std::string name;
  OperationClass operation_class = OperationClass::geometric;
  WireType arguments;  ///< A record.
  WireType result;
  bool takes_non_finite = false;  ///< Whether NaN and the infinities are in the domain.

  /// Whether engines answer it by iterating to a tolerance, which has a larger slack (JUDGE-6).
  bool needs_solver = false;

  /// Set where it is derived from the declared operation of its name: see boxes/forms.hpp.
  std::optional<BoxForm> box_form;

  /// The library's answer. Throws std::logic_error where the library refuses the arguments.
  std::function<Value(const Value& args, const Tolerances&)> library;

  /// The oracle's answer. Throws oracle::OutsideDomain or oracle::Refusal. Call it through rule().
  std::function<oracle::Ruling<Value>(const Value& args, const oracle::Conventions&)> solve;

  /// How far an answer is from right. Empty where comparing it with the exact one says so: for a
  /// bool, and for the value of a formula.
  std::function<oracle::Deviations(const Value& args, const oracle::Claim<Value>&)> measure;

  /// An answer's error as a share of what the library may have, so that at most 1 is `exact`. Set
  /// where comparing it with the exact answer cannot say, as for points that are not unique.
  std::function<double(const Value& args, const oracle::Claim<Value>&)> promise;

  /// Set in place of `measure` where an answer is judged by its properties, with no need of the
  /// oracle's own. `admit` names the clause that a right answer meets, and throws as `solve` does.
  std::function<oracle::Clause(const Value& args)> admit;
  std::function<oracle::Audit(const Value& args, const Value& given)> audit;

  /// Set where a request is a mesh and some queries (queries.hpp). It prepares the oracle's mesh,
  /// and gives the operation of one query on it, which has no library and no generator. Throws as
  /// `solve` does.
  std::function<Operation(const Value& args)> on_mesh;

  /// The fault, if an answer breaks a law that depends on the slack, which is in units (LAW-4).
  std::function<std::optional<oracle::Deviation>(const Value& args, const Value& given,
                                                 const oracle::Conventions&, double slack)>
      law;

  std::vector<Generator> generators;  ///< At least one, in the order in which they came.

  /// The fault, if missing both `owner` and `neighbour` is a leak and `owner` is the one to blame.
  std::function<std::optional<oracle::Deviation>(const Value& owner, const Value& neighbour,
                                                 const oracle::Conventions&, double slack)>
      leak;

  /// The part of the name before the dot.
  std::string_view group() const { return std::string_view(name).substr(0, name.find('.')); }

  /// A name for it and for the same query on other shapes, such as `cast.*` or `mesh.cast_*`.
  /// Elsewhere it names the whole group.
  std::string wildcard() const {
    const bool is_mesh_and_shape = on_mesh && name.find('_') != std::string::npos;
    return name.substr(0, name.find(is_mesh_and_shape ? '_' : '.') + 1) + '*';
  }

  /// The suite edition that brought it.
  int edition() const { return generators.front().edition; }

  /// How many ordinary cases one of its own is worth, in time and in size.
  std::size_t cost() const { return generators.empty() ? 1 : generators.front().cost; }

  /// The oracle's answer. Throws oracle::OutsideDomain or oracle::Refusal.
  oracle::Ruling<Value> rule(const Value& args, const oracle::Conventions& conventions = {}) const {
    oracle::require(takes_non_finite || all_finite(args), "an argument is not finite");
    return solve(args, conventions);
  }
};

}  // namespace plumbline::conform
