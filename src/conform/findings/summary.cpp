#include "conform/findings/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "conform/findings/everyday.hpp"
#include "conform/judge/allowances.hpp"
#include "conform/judge/queries.hpp"
#include "conform/operations/volume_types.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

std::string_view cause_of_skip(const Reply& reply) {
  switch (reply.status) {
    case Reply::Status::unsupported:
      return "unsupported";
    case Reply::Status::declined:
      return "declined";
    case Reply::Status::missing:
      return "unanswered";
    default:
      return "outside the domain";
  }
}

void count_fields(const Value& result, const WireType& type, ByName<FieldCounts>& fields) {
  if (result.is_null() ||
      (type.kind != WireType::Kind::choice && type.kind != WireType::Kind::record)) {
    return;
  }
  const Value::Items& items = result.items();
  // A record that starts with `false` is a miss, and has nothing more to give.
  if (const bool* hit = std::get_if<bool>(&items.front().data); hit != nullptr && !*hit) return;
  // Nor have shapes that are no distance apart, or that meet at the start (WIRE-12).
  if (type.item(0).kind == WireType::Kind::distance && same(items.front(), {0.0})) return;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Field& field = type.fields[i];
    if (type.kind == WireType::Kind::choice) {
      count_fields(items[i], field.type, fields);
    } else if (field.type.nullable) {
      FieldCounts& counts = fields[std::string(field.name)];
      ++(items[i].is_null() ? counts.left_out : counts.given);
    }
  }
}

/// A bool only says whether the shapes meet. That leaves a containment open where they do, unless
/// one is a point, and a side where they do not. CLASSIFY-4, SIDE-3.
void count_word(const Value& result, const Operation& operation, ByName<FieldCounts>& fields) {
  if (result.is_null() || operation.arguments.fields.back().type.kind == WireType::Kind::vec)
    return;
  const std::string_view name = operation.result.item(0).name;
  const bool is_side = name == Wire<PlaneSide>::name;
  const Value& word = result.items().front();
  if (word.is_null()) {
    if (std::get<bool>(result.items().back().data) != is_side) ++fields[std::string(name)].left_out;
  } else if (is_side ? Wire<PlaneSide>::unpack(word) != PlaneSide::crossing
                     : Wire<Containment>::unpack(word) != Containment::outside) {
    ++fields[std::string(name)].given;
  }
}

void count_optional_parts(const Value& result, const Operation& operation,
                          ByName<FieldCounts>& fields) {
  if (is_three_way(operation.result)) return count_word(result, operation, fields);
  if (!operation.on_mesh || result.is_null()) return count_fields(result, operation.result, fields);
  for (const Value& entry : result.items()) count_fields(entry, operation.result.item(0), fields);
}

auto rank_of(const Example& example, bool as_drawn) {
  const Example::Drawn shown{example.judgement.units, example.digits};
  const auto [units, digits] = as_drawn ? example.shrunk_from.value_or(shown) : shown;
  const double clarity = units >= plain_size ? plain_size : std::min(units, clear_size);
  const Case& request = example.exchange().request;
  // Degenerate input has the simplest numbers, but makes a general fault look like a corner case.
  const bool degenerate = request.family == name_of(Family::degenerate);
  return std::tuple(!example.everyday, -clarity, degenerate, digits, -units,
                    std::string_view(request.id));
}

template <class Counts>
void add_each(Counts& into, const Counts& from) {
  std::transform(into.begin(), into.end(), from.begin(), into.begin(), std::plus<>{});
}

void add_named(ByName<std::size_t>& into, const ByName<std::size_t>& from) {
  for (const auto& [name, count] : from) into[name] += count;
}

void add_named(ByName<FieldCounts>& into, const ByName<FieldCounts>& from) {
  for (const auto& [name, counts] : from) {
    into[name].given += counts.given;
    into[name].left_out += counts.left_out;
  }
}

void merge_operation(OperationSummary& into, const OperationSummary& from) {
  into.verdicts.merge(from.verdicts);
  add_each(into.sizes, from.sizes);
  add_named(into.skipped, from.skipped);
  add_named(into.conventions, from.conventions);
  add_named(into.fields, from.fields);
  for (const auto& [name, counts] : from.families) {
    FamilyCounts& family = into.families[name];
    family.cases += counts.cases;
    family.skipped += counts.skipped;
    add_named(family.fields, counts.fields);
  }
  into.looseness = std::max(into.looseness, from.looseness);
  into.slack = std::max(into.slack, from.slack);
  if (into.allowances.empty()) into.allowances = from.allowances;
  if (into.function.empty()) into.function = from.function;
  into.adapted = into.adapted || from.adapted;
}

Finding finding_of(std::span<const Exchange> group, std::size_t index, const Judgement& fault,
                   const Profile& profile) {
  const auto [request, reply] = judged_part(group[index], fault);
  Finding finding{1,
                  fault.units,
                  {{group.begin(), group.end()},
                   index,
                   fault,
                   digits_of(group[index].request.args),
                   is_everyday(request)}};
  if (finding.is_everyday()) finding.everyday = {1, fault.units};
  // Each half of a leak passes by itself, and so would seem to be explained by every switch.
  if (fault.kind == FaultKind::broken_law && group.size() > 1) return finding;
  // A ray from inside meets the back of a triangle, but it is not culling that lets this one out.
  if (fault.is_at_seam) return finding;
  for (std::string& setting : excusing_switches(request, reply, profile)) {
    finding.switches[std::move(setting)] = 1;
  }
  return finding;
}

}  // namespace

std::size_t VerdictCounts::total() const {
  return std::accumulate(counts.begin(), counts.end(), std::size_t{0});
}

void VerdictCounts::merge(const VerdictCounts& other) { add_each(counts, other.counts); }

std::size_t bin_of(double units) {
  constexpr std::size_t last = std::tuple_size_v<Histogram> - 1;
  if (!std::isfinite(units)) return last;
  return units < 1 ? 0 : std::min(static_cast<std::size_t>(std::ilogb(units)) + 1, last - 1);
}

std::size_t digits_of(const Value& args) {
  std::size_t digits = 0;
  for_each_real(args, [&](double real) { digits += show_real(real).size(); });
  return digits;
}

bool shows_better(const Example& a, const Example& b) {
  return rank_of(a, false) < rank_of(b, false);
}

void Finding::merge(Finding other) {
  // Within a family, examples compete as they were drawn, so that shards merge to the whole run.
  const bool as_drawn =
      count > 0 && example.exchange().request.family == other.example.exchange().request.family;
  if (count == 0 || rank_of(other.example, as_drawn) < rank_of(example, as_drawn)) {
    example = std::move(other.example);
  }
  count += other.count;
  largest = std::max(largest, other.largest);
  everyday = {everyday.count + other.everyday.count,
              std::max(everyday.largest, other.everyday.largest)};
  add_named(switches, other.switches);
}

void Summary::count(const Case& request, const Reply& reply, const Judgement& judgement) {
  OperationSummary& operation = operations[request.operation->name];
  ++operation.verdicts[judgement.verdict];
  FamilyCounts& family = operation.families[request.family];
  ++family.cases;
  if (judgement.verdict == Verdict::skipped) {
    ++family.skipped;
    ++operation.skipped[std::string(cause_of_skip(reply))];
    return;
  }
  ++operation.sizes.at(bin_of(judgement.units));
  count_optional_parts(reply.result, *request.operation, operation.fields);
  count_optional_parts(reply.result, *request.operation, family.fields);
  if (judgement.verdict == Verdict::convention) {
    ++operation.conventions[std::string(judgement.clause)];
    operation.looseness = std::max(operation.looseness, judgement.looseness);
  }
}

void Summary::add(std::span<const Exchange> group, std::span<const Judgement> judgements,
                  const Profile& profile) {
  for (std::size_t i = 0; i < group.size(); ++i) {
    const auto& [request, reply] = group[i];
    const Judgement& judgement = judgements[i];
    count(request, reply, judgement);
    if (judgement.verdict != Verdict::fault) continue;
    findings[{request.operation->name, judgement.kind, request.family}].merge(
        finding_of(group, i, judgement, profile));
  }
}

void Summary::merge(Summary&& other) {
  for (const auto& [name, operation] : other.operations)
    merge_operation(operations[name], operation);
  for (auto& [key, finding] : other.findings) findings[key].merge(std::move(finding));
}

VerdictCounts Summary::verdicts() const {
  VerdictCounts all;
  for (const auto& [name, operation] : operations) all.merge(operation.verdicts);
  return all;
}

}  // namespace plumbline::conform
