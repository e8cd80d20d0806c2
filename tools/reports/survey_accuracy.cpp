#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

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

/// An answer without its numbers: yes or no, hit or miss, how many points.
Value decisions_in(Value answer) {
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
    if (!all_finite(reply.result)) {
      ++not_finite;
    } else if (!same(decisions_in(reply.result), decisions_in(exact->answer))) {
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

/// The farthest that a number is from its exact value. Nothing for a miss, or a wrong decision.
std::optional<double> error_of(const Reply& reply, const Value& exact) {
  std::vector<double> given;
  std::vector<double> right;
  for_each_real(reply.result, [&](double real) { given.push_back(real); });
  for_each_real(exact, [&](double real) { right.push_back(real); });
  if (given.size() != right.size() || largest_real(exact) == 0) return std::nullopt;
  double largest = 0;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!std::isfinite(given[i])) return std::nullopt;
    largest = std::max(largest, std::abs(given[i] - right[i]));
  }
  return largest;
}

Document errors_at(const Operation& operation, double distance) {
  constexpr int draws = 2000;
  CaseStream stream(operation, {Family::ordinary}, Level::deep, 1);
  std::vector<double> library;
  std::vector<double> textbook;
  for (int n = 0; n < draws; ++n) {
    const Case request = moved(stream.next().at(0), distance);
    const Value exact = operation.rule(request.args).answer;
    if (const auto error = error_of(ask_library(request), exact)) library.push_back(*error);
    if (const auto error = error_of(ask_plain(request), exact)) textbook.push_back(*error);
  }
  return {{"distance", distance}, {"draws", draws}, {"library", library}, {"textbook", textbook}};
}

}  // namespace

Document accuracy() {
  std::vector<Document> entries(operations().size());
  parallel_for(entries.size(), [&](std::size_t i) { entries[i] = accuracy_of(operations()[i]); });
  return {{"operations", entries}};
}

Document drift() {
  // Two whose answer stays small wherever the figure is, and two whose answer is a position.
  constexpr std::array names{"plane.distance_to", "capsule.distance",
                             "geometry3d.ray_intersects_triangle",
                             "geometry3d.get_closest_point_to_segment"};
  Document all = Document::object();
  for (const char* name : names) {
    for (const double distance : {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6}) {
      all[name].push_back(errors_at(*find_operation(name), distance));
    }
  }
  return all;
}

}  // namespace plumbline::survey
