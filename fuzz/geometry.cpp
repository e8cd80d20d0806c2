// The library, the oracle and the judge, on cases of every operation.

#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/draw.hpp"
#include "conform/judge/judge.hpp"
#include "conform/judge/promise.hpp"
#include "conform/operations/queries.hpp"
#include "conform/operations/shared_types.hpp"
#include "conform/report/picture/picture.hpp"
#include "conform/report/terminal.hpp"
#include "conform/text/show.hpp"
#include "fuzz/cases.hpp"

namespace plumbline::fuzz {
namespace {

using namespace conform;
using Status = Reply::Status;

bool in_domain(const Case& request) { return ask_oracle(request).status != Status::declined; }

/// As `check self` has it, for a case in the domain.
void require_exact(const Case& request, const Reply& reply) {
  const Judgement judgement = judge(request, reply);
  if (judgement.verdict == Verdict::exact) return;
  complain("the library is not exact: " + show_judgement(judgement), request, reply);
}

void require_exact(const Case& request) { require_exact(request, ask_library(request)); }

/// The spec's conventions, with each of its tolerances at `value`.
oracle::Conventions with_tolerances_at(double value) {
  oracle::Conventions conventions;
  for (const Switch& each : switches()) {
    if (each.choices.empty() && each.get(conventions) != 0) each.set(conventions, value);
  }
  return conventions;
}

/// ACCURACY-6 to ACCURACY-10. The oracle goes first, so that the library runs only where its answer
/// is checked: the count of its fallbacks rests on that.
void require_promise(const Case& request, std::optional<double> tolerance) {
  const auto conventions = tolerance ? with_tolerances_at(*tolerance) : oracle::Conventions{};
  std::optional<oracle::Ruling<Value>> exact;
  try {
    exact = request.operation->rule(request.args, conventions);
  } catch (const oracle::Refusal&) {
    exact.reset();
  } catch (const oracle::OutsideDomain&) {
    return;
  }
  const Reply reply = ask_library(request, conventions.tolerances);
  const bool answered = reply.status == Status::result;
  if (exact ? answered &&
                  keeps_promise(*request.operation, request.args, reply.result, *exact, conventions)
            : !answered) {
    return;
  }
  // `judge` can show it only if it fails with the spec's tolerances too.
  if (tolerance) require_promise(request, std::nullopt);
  complain("the library is not exact" +
               (tolerance ? ", with every tolerance at " + show_real(*tolerance) : ""),
           request, reply);
}

/// Whether a query for a hit or a contact reports one. A distance does unless it is infinite.
bool is_hit(const Operation& operation, const Value& answer) {
  if (operation.wildcard() == "overlap.*" || operation.wildcard() == "mesh.overlap_*") {
    return std::get<bool>(answer.data);
  }
  const WireType& type = answer_type(operation);
  if (type.name == "separation") return !same(answer.items().front(), {oracle::unbounded});
  if (type.name == "contact" || type.name == "penetration") {
    return std::get<bool>(answer.items().front().data);
  }
  return type.nullable && !answer.is_null();
}

/// ACCURACY-11, for a case with a single query.
void require_exact_or_unjudged(const Case& request, const Reply& reply) {
  if (in_domain(request)) return require_exact(request, reply);
  const Operation& operation = *request.operation;
  if (reply.status == Status::result &&
      is_hit(operation, operation.on_mesh ? reply.result.items().front() : reply.result)) {
    complain("a hit outside the domain", request, reply);
  }
  if (judge(request, reply).verdict != Verdict::skipped) {
    complain("a case outside the domain was judged", request, reply);
  }
}

/// The audit of this many takes a fuzzer some tens of milliseconds.
constexpr std::size_t most_cloud_points = 160;

/// Adds what four bytes ask for: one point of a small lattice, or a block of such points.
void add_points(Bytes& bytes, std::vector<Vec3>& points) {
  const std::uint8_t kind = bytes.next();
  const std::array at{bytes.next(), bytes.next(), bytes.next()};
  const auto place = [&](std::size_t axis, int step) {
    const int whole = static_cast<std::int8_t>(at.at(axis)) / (kind % 2 == 0 ? 32 : 1) + step;
    // Tenths round, so that their ties are near and not exact.
    return rounded(whole * std::array{1.0, 1.0, 0.1, 0x1p-20}.at(kind / 2U % 4));
  };
  const int side = kind < 224 ? 1 : 2 + kind / 8 % 2;
  for (int i = 0; i < side * side * side && points.size() < most_cloud_points; ++i) {
    points.push_back({place(0, i % side), place(1, i / side % side), place(2, i / side / side)});
  }
}

void check_promise(const Decoded& decoded) {
  const Case request = decoded.edited(Numbers::finite);
  if (request.operation->audit) return require_exact(request);
  if (decoded.choice < 128) return require_promise(request, std::nullopt);
  // Unlike the spec's own, these are met exactly by small whole numbers.
  constexpr std::array tolerances{0.0, 0x1p40, 1.0, 1.0, 0.5, 0.25, 4.0, 0x1p-40};
  require_promise(request, tolerances.at(decoded.choice % tolerances.size()));
}

// ACCURACY-11. Most of what this looks for is left to the sanitizers.
void check_domain(const Decoded& decoded) {
  using Limits = std::numeric_limits<double>;
  const Case request = decoded.edited(Numbers::any);
  constexpr std::array wild{-1.0, Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN()};
  ask_library(request, with_tolerances_at(wild.at(decoded.choice % wild.size())).tolerances);

  const Reply reply = ask_library(request);
  if (!request.operation->on_mesh || in_domain(request)) {
    return require_exact_or_unjudged(request, reply);
  }
  // JUDGE-18: the queries beside one that is outside the domain are still judged.
  for (std::size_t i = 0; i < query_count(request.args); ++i) {
    require_exact_or_unjudged(with_only_query(request, i), with_only_query(reply, i));
  }
}

// An engine may answer anything. Half of the edits spoil the request, and half the right answer.
void check_answers(Decoded decoded) {
  const Input for_answer = decoded.edits.first(decoded.edits.size() / edit_bytes / 2 * edit_bytes);
  decoded.edits = decoded.edits.subspan(for_answer.size());
  Exchange exchange{decoded.edited(Numbers::any), {}};
  auto& [request, reply] = exchange;
  reply = ask_library(decoded.choice % 2 == 0 ? request : decoded.request);
  if (reply.status == Status::result) {
    apply_edits(for_answer, reply.result, request.operation->result, Numbers::any);
  }
  announce(request, reply);

  const Judgement judgement = judge(request, reply);
  if (!(judgement.units >= 0)) complain("a verdict's size is not a size", request, reply);
  if (judgement.verdict != Verdict::skipped && judgement.clause.empty()) {
    complain("a verdict has no clause", request, reply);
  }
  if (judgement.verdict != Verdict::fault) return;
  Page page(false);
  write_cases(page, {&exchange, 1}, {&judgement, 1});
  const picture::Picture drawn = picture::picture_of({{exchange}, 0, judgement});
  for (const std::string& panel : drawn.panels) {
    if (panel.find("nan") != std::string::npos) complain("a picture has a NaN", request, reply);
  }
}

}  // namespace

void promise(Input input) {
  if (const auto decoded = decode_addressed(input)) check_promise(*decoded);
}

void domain(Input input) {
  if (const auto decoded = decode_addressed(input)) check_domain(*decoded);
}

void answers(Input input) {
  if (const auto decoded = decode_addressed(input)) check_answers(*decoded);
}

void delaunay(Input input) {
  Bytes bytes(input);
  const std::size_t wanted = bytes.next() % 32U;
  const Input body = bytes.rest();
  const Input edits = body.last(edit_bytes * std::min(wanted, body.size() / edit_bytes));
  std::vector<Vec3> points;
  for (Bytes rest(body.first(body.size() - edits.size())); !rest.rest().empty();) {
    add_points(rest, points);
  }
  Decoded decoded{{}, edits, 0};
  decoded.request.id = "fuzzed";
  decoded.request.operation = find_operation("geometry3d.tetrahedralize_delaunay");
  decoded.request.args.data = Value::Items{Wire<std::vector<Vec3>>::pack(points)};
  require_exact(decoded.edited(Numbers::finite));
}

}  // namespace plumbline::fuzz
