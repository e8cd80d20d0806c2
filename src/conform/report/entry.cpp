#include "conform/report/entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include "conform/findings/everyday.hpp"
#include "conform/judge/queries.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/queries.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

constexpr std::size_t most_function_bytes = 80;

/// The length of so many units, and the scale S that gives it. Nothing for a case that has none.
std::optional<std::pair<double, double>> length_of(double units, const Case& request) {
  if (!has_one_scale(*request.operation)) return std::nullopt;
  double scale = 0;
  try {
    scale = request.operation->rule(request.args).scale;
  } catch (const oracle::Refusal&) {
    return std::nullopt;
  } catch (const oracle::OutsideDomain&) {
    return std::nullopt;
  }
  if (!(scale > 0) || !std::isfinite(scale * units)) return std::nullopt;
  return std::pair(units * 0x1p-24 * scale, scale);
}

std::string_view wrong_decision_of(const WireType& result, bool said_yes) {
  if (result.kind == WireType::Kind::boolean) {
    return said_yes ? "says true where the answer is false" : "says false where the answer is true";
  }
  if (result.kind == WireType::Kind::list) {
    return said_yes ? "returns more than it should" : "leaves out part of the answer";
  }
  return said_yes ? "finds something where there is nothing" : "misses what it should find";
}

std::string how_clearly(double units, const Case& request) {
  if (!std::isfinite(units)) return ".";
  if (units == 0) return ", exactly on the boundary, where rounding is no excuse.";
  return fmt::format(". The input would have to move by {} to make that right.",
                     show_size(units, request));
}

/// A bool in place of a word says whether the shapes meet.
std::string wrong_word_of(const Exchange& exchange) {
  const auto& [request, reply] = exchange;
  const bool* meet = std::get_if<bool>(&reply.result.items().back().data);
  return fmt::format("says {}{} where the answer is {}", show_reply(reply, *request.operation),
                     meet == nullptr ? ""
                     : *meet         ? ", that they meet,"
                                     : ", that they do not meet,",
                     show_reply(ask_oracle(request), *request.operation));
}

std::string predicate_of(const Judgement& fault, const Exchange& exchange) {
  const Case& request = exchange.request;
  if (is_three_way(request.operation->result) && exchange.reply.status == Reply::Status::result) {
    return wrong_word_of(exchange) + how_clearly(fault.units, request);
  }
  const bool has_size = std::isfinite(fault.units);
  switch (fault.kind) {
    case FaultKind::false_hit:
    case FaultKind::false_miss:
      return std::string(wrong_decision_of(answer_type(*request.operation),
                                           fault.kind == FaultKind::false_hit)) +
             how_clearly(fault.units, request);
    case FaultKind::off:
      if (fault.units == 0) return "makes the wrong choice, exactly on the boundary.";
      if (fault.clause == "JUDGE-16" && has_size) {
        return "builds a volume that is larger than its `looseness` allows, by " +
               show_size(fault.units, request) + '.';
      }
      return has_size ? "is off by " + show_size(fault.units, request) + '.'
                      : "gives an answer that no nearby input has.";
    case FaultKind::not_finite:
      return "returns NaN or an infinity where the answer is finite.";
    case FaultKind::broken_law:
      if (request.operation->on_mesh) return "lets a ray through a surface that has no hole there.";
      if (fault.clause == "LAW-1" && has_size && fault.units > 0) {
        return "leaves part of its input outside, by " + show_size(fault.units, request) + '.';
      }
      return has_size && fault.units > 0 ? "breaks a law that allows no rounding, by " +
                                               show_size(fault.units, request) + '.'
                                         : "breaks a law that allows no rounding.";
    case FaultKind::error:
      return ask_oracle(request).status == Reply::Status::error
                 ? "answers where it should refuse."
                 : "gives no usable result for input that has one.";
    case FaultKind::crash:
      return "crashes.";
    case FaultKind::timeout:
      return "hangs.";
  }
  return {};
}

/// An engine that gave no result has not broken the rule that says which result is right.
bool is_about_a_result(const Example& example) {
  return example.exchange().reply.status == Reply::Status::result;
}

/// An entry shows only the query that is at fault. Its replay asks the whole case.
void narrow_to_fault(Example& example) {
  Judgement& fault = example.judgement;
  if (!fault.query) return;
  fault.reason += fmt::format("{}this is the query at index {}, of {} in its case",
                              fault.reason.empty() ? "" : "; ", *fault.query,
                              query_count(example.exchange().request.args));
  example.group.at(example.index) = judged_part(example.exchange(), fault);
  fault.query.reset();
}

}  // namespace

bool has_one_scale(const Operation& operation) {
  return !is_three_way(operation.result) ||
         std::ranges::none_of(operation.arguments.fields, is_frustum, &Field::type);
}

std::string show_size(double units, const Case& request) {
  const auto length = length_of(units, request);
  if (!length || units == 0) return show_size(units);
  return fmt::format("{:.3g} ({} at scale {:.3g})", length->first, show_size(units),
                     length->second);
}

std::string Entry::title() const { return fmt::format("{}: {}", operation, name_of(kind)); }

std::string Entry::charge() const {
  const Judgement& judgement = finding.example.judgement;
  std::string clause(judgement.clause);
  if (judgement.units == 0) return clause + ", on the boundary";
  if (!std::isfinite(judgement.units)) return clause;
  const auto length = length_of(judgement.units, request());
  return length ? fmt::format("{}, by {:.3g}", clause, length->first)
                : fmt::format("{}, by {}", clause, show_size(judgement.units));
}

std::string Entry::extent() const {
  std::string text =
      fmt::format("{} in {}", show_count(finding.count, "case"), show_families(families));
  const double shown = finding.example.judgement.units;
  if (std::isfinite(finding.largest) && finding.largest > shown &&
      show_size(finding.largest) != show_size(shown)) {
    text += "; up to " + show_size(finding.largest);
  }
  return text;
}

std::string Entry::complaint() const {
  return fmt::format("{} {}", function.empty() ? "The engine" : function,
                     predicate_of(finding.example.judgement, finding.example.exchange()));
}

std::string Entry::likely_switch() const {
  const auto best =
      std::ranges::max_element(finding.switches, {}, [](const auto& each) { return each.second; });
  return best != finding.switches.end() && best->second > finding.count / 2 ? best->first : "";
}

std::vector<Remark> Entry::remarks() const {
  const Example& example = finding.example;
  const std::string& reason = example.judgement.reason;
  std::vector<Remark> all;
  if (!example.rule.empty() && is_about_a_result(example)) {
    all.push_back({"rule", fmt::format("{}: {}", example.judgement.clause, example.rule)});
  }
  if (const std::string setting = likely_switch(); !setting.empty()) {
    all.push_back({"switch", fmt::format("{} in a profile would explain {} of {}", setting,
                                         show_count(finding.switches.at(setting)),
                                         show_count(finding.count, "case"))});
  }
  if (!everyday && has_everyday_shapes(request())) {
    all.push_back({"note", "its shapes are moderate, so it needs no extreme size or angle"});
  }
  if (adapted) all.push_back({"note", "adapted: the adapter does arithmetic of its own here"});
  if (!reason.empty() && reason != example.exchange().reply.message) {
    all.push_back({"note", printable(reason)});
  }
  return all;
}

std::string Entry::engine_answer() const {
  return show_reply(finding.example.exchange().reply, *request().operation);
}

std::string Entry::right_answer() const {
  return show_reply(ask_oracle(request()), *request().operation);
}

std::string Entry::evidence() const {
  std::string text = complaint() + '\n';
  for (const auto& [label, remark] : remarks()) text += fmt::format("{:<8}{}\n", label, remark);
  return text + fmt::format("input   {}\nengine  {}\nright   {}\nreplay  {}\n",
                            fmt::join(show_arguments(request()), "  "), engine_answer(),
                            right_answer(), finding.example.replay);
}

std::vector<Entry> entries_of(const Report& report) {
  std::map<std::tuple<Standing, std::string, FaultKind>, Entry> by_key;
  for (const auto& [key, finding] : report.summary.findings) {
    const Standing standing = report.comparison.standings.at(key);
    Entry& entry = by_key
                       .try_emplace({standing, key.operation, key.kind},
                                    Entry{standing, key.operation, key.kind})
                       .first->second;
    entry.finding.merge(finding);
    entry.families.push_back(key.family);
  }
  std::vector<Entry> entries;
  entries.reserve(by_key.size());
  for (auto& [key, entry] : by_key) {
    const OperationSummary& operation = report.summary.operations.at(entry.operation);
    entry.function = printable(excerpt(operation.function, most_function_bytes));
    entry.adapted = operation.adapted;
    narrow_to_fault(entry.finding.example);
    entry.everyday = entry.finding.is_everyday();
    entry.fails = report.comparison.fails(entry.standing, entry.finding);
    std::stable_partition(entry.families.begin(), entry.families.end(),
                          std::not_fn(is_hard_family));
    entries.push_back(std::move(entry));
  }
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
    // On hard input nearly any fault can be made large, so there the count tells more.
    const double weight =
        entry.everyday ? entry.finding.everyday.largest : static_cast<double>(entry.finding.count);
    return std::tuple(!entry.everyday, entry.standing, -weight);
  });
  return entries;
}

std::string show_standings(std::span<const Entry> entries) {
  std::map<Standing, std::size_t> counts;
  for (const Entry& entry : entries) ++counts[entry.standing];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [standing, count] : counts) {
    const bool is_verb = standing == Standing::differs && count > 1;
    parts.push_back(fmt::format("{} {}", count, is_verb ? "differ" : name_of(standing)));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace plumbline::conform
