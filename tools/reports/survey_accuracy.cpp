#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/judge/promise.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/text/show.hpp"
#include "test_support/plain/engines.hpp"
#include "tools/reports/survey.hpp"

namespace plumbline::survey {
namespace {

using namespace conform;
using Ruling = oracle::Ruling<Value>;

Reply ask_plain(const Case& request) {
  return binding::detail::mapping_of(plain::in_floats()).ask(request);
}

/// Nothing where the right answer is an error, or is judged by its properties.
std::optional<Ruling> ruling_of(const Case& request) {
  if (request.operation->audit) return std::nullopt;
  try {
    return request.operation->rule(request.args);
  } catch (const oracle::Refusal&) {
    return std::nullopt;
  }
}

void clear_indices(Value& value) {
  if (auto* index = std::get_if<std::int64_t>(&value.data)) *index = 0;
  if (auto* items = std::get_if<Value::Items>(&value.data)) {
    std::ranges::for_each(*items, clear_indices);
  }
}

/// An answer without its numbers: yes or no, hit or miss, how many points. A choice among several
/// right answers is no decision, and is left to the judge's measure: which of a mesh's triangles is
/// named (MESH-3, MESH-9), and how a hull's surface is listed (HULL-1, HULL-2).
Value decisions_in(Value answer, const Operation& operation) {
  if (operation.result.name == "hull_mesh") return {};
  if (operation.on_mesh) clear_indices(answer);
  for_each_real(answer, [](double& real) { real = 0; });
  return answer;
}

/// Conservative or loose by design, which says nothing of the arithmetic.
bool errs_safely(const Case& request, const Reply& reply) {
  return judge(request, reply).caution != oracle::Caution::none;
}

/// The largest of some errors, and the first case that has it.
struct Worst {
  double size = 0;
  std::optional<Case> request;

  void note(double other, const Case& at) {
    if (!(other <= size)) *this = {other, at};
  }

  /// An unbounded size is null.
  Document entry() const {
    if (!request) return nullptr;
    return {{"size", size},
            {"id", request->id},
            {"family", request->family},
            {"input", show_arguments(*request)}};
  }
};

/// One engine in one operation, by the judge's own measures.
struct Tally {
  std::size_t wrong_decisions = 0;
  std::size_t not_finite = 0;
  Worst ordinary;
  Worst anywhere;

  void note(const Case& request, const Reply& reply, const std::optional<Ruling>& exact) {
    if (!exact || reply.status != Reply::Status::result || !all_finite(exact->answer)) return;
    const Operation& operation = *request.operation;
    if (!all_finite(reply.result)) {
      ++not_finite;
    } else if (!same(decisions_in(reply.result, operation),
                     decisions_in(exact->answer, operation))) {
      if (!errs_safely(request, reply)) ++wrong_decisions;
    } else {
      for (const oracle::Deviation& each : deviations_of(request, {reply.result, *exact, {}})) {
        if (each.safe_side.caution != oracle::Caution::none && errs_safely(request, reply)) return;
        anywhere.note(each.units, request);
        if (request.family == name_of(Family::ordinary)) ordinary.note(each.units, request);
      }
    }
  }

  Document entry() const {
    return {{"wrong_decisions", wrong_decisions},
            {"not_finite", not_finite},
            {"ordinary", ordinary.entry()},
            {"anywhere", anywhere.entry()}};
  }
};

Document accuracy_of(const Operation& operation) {
  SuiteStream suite({}, {.globs = {std::string(operation.name)}, .families = suite_families(true)});
  std::size_t cases = 0;
  std::size_t exact_cases = 0;
  std::size_t compared = 0;
  Worst share;
  Tally library;
  Tally textbook;
  for (Batch batch; !(batch = suite.next(1)).empty();) {
    for (const auto& [request, unanswered] : batch.exchanges) {
      const Reply reply = ask_library(request);
      const std::optional<Ruling> exact = ruling_of(request);
      ++cases;
      if (judge(request, reply).verdict == Verdict::exact) ++exact_cases;
      if (exact)
        share.note(share_of_promise(operation, request.args, reply.result, *exact), request);
      if (request.family == name_of(Family::extreme)) continue;
      ++compared;
      library.note(request, reply, exact);
      textbook.note(request, ask_plain(request), exact);
    }
  }
  return {{"op", operation.name},
          {"formula", operation.operation_class == OperationClass::formula},
          {"audited", static_cast<bool>(operation.audit)},
          {"cases", cases},
          {"exact", exact_cases},
          {"share", share.entry()},
          {"compared", compared},
          {"library", library.entry()},
          {"textbook", textbook.entry()}};
}

/// The same figure, `distance` from where it was, and rounded to binary32 again.
Case moved(Case request, double distance) {
  // A unit vector that lies in no coordinate plane, so that every coordinate grows.
  const Point offset = Point(2, 3, 6) * (distance / 7);
  const Anatomy parts(request.args, request.operation->arguments);
  for (Point* position : parts.positions) *position = *position + offset;
  for (const auto& [d, normal] : parts.offsets) *d += dot(normal, offset);
  for_each_real(request.args, [](double& real) { real = static_cast<float>(real); });
  return request;
}

/// What a chart of the drift follows.
struct Followed {
  std::string_view operation;
  /// The one field of the result that is compared, where the others need not be unique.
  std::string_view field{};
};

std::vector<double> reals_of(const Value& result, const Followed& followed) {
  const auto& fields = find_operation(followed.operation)->result.fields;
  const Value* part = &result;
  if (!followed.field.empty() && !result.is_null()) {
    const auto found = std::ranges::find(fields, followed.field, &Field::name);
    part = &result.items().at(static_cast<std::size_t>(found - fields.begin()));
  }
  std::vector<double> reals;
  for_each_real(*part, [&](double real) { reals.push_back(real); });
  return reals;
}

/// The farthest that a number is from its exact value. Nothing for a miss, or a wrong decision.
std::optional<double> error_of(const Reply& reply, const Value& exact, const Followed& followed) {
  const std::vector<double> given = reals_of(reply.result, followed);
  const std::vector<double> right = reals_of(exact, followed);
  if (given.size() != right.size() || largest_real(exact) == 0) return std::nullopt;
  double largest = 0;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!std::isfinite(given[i])) return std::nullopt;
    largest = std::max(largest, std::abs(given[i] - right[i]));
  }
  return largest;
}

Document errors_at(const Followed& followed, double distance) {
  constexpr int draws = 2000;
  const Operation& operation = *find_operation(followed.operation);
  CaseStream stream(operation, {Family::ordinary}, Level::deep, 1);
  std::vector<double> library;
  std::vector<double> textbook;
  for (int n = 0; n < draws; ++n) {
    const Case request = moved(stream.next().at(0), distance);
    const Value exact = operation.rule(request.args).answer;
    if (const auto off = error_of(ask_library(request), exact, followed)) library.push_back(*off);
    if (const auto off = error_of(ask_plain(request), exact, followed)) textbook.push_back(*off);
  }
  return {{"distance", distance},
          {"draws", draws},
          {"field", followed.field},
          {"library", library},
          {"textbook", textbook}};
}

}  // namespace

Document accuracy() {
  std::vector<Document> entries(operations().size());
  parallel_for(entries.size(), [&](std::size_t i) { entries[i] = accuracy_of(operations()[i]); });
  return {{"operations", entries}};
}

Document drift() {
  // The first two answers are positions. The others stay small wherever the figure is.
  constexpr std::array<Followed, 8> charts{{{"geometry3d.ray_intersects_triangle"},
                                            {"geometry3d.get_closest_point_to_segment"},
                                            {"plane.distance_to"},
                                            {"capsule.distance"},
                                            {"distance.capsule_box", "distance"},
                                            {"penetration.box_box", "depth"},
                                            {"cast.sphere_triangle", "t"},
                                            {"ray.box", "t"}}};
  Document all = Document::object();
  for (const Followed& followed : charts) {
    for (const double distance : {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6}) {
      all[std::string(followed.operation)].push_back(errors_at(followed, distance));
    }
  }
  return all;
}

}  // namespace plumbline::survey
