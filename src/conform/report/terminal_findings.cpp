#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "conform/report/terminal.hpp"
#include "conform/report/text.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {
namespace {

using Ink = Page::Ink;

/// In the order of Standing.
constexpr std::array<std::string_view, 4> standing_names{"new", "grown", "known", "outlier"};

constexpr std::string_view indent = "        ";

/// The findings that are shown as one: those of one standing, operation and kind.
using EntryKey = std::tuple<Standing, std::string, FaultKind>;

struct Entry {
  Finding finding;
  std::vector<std::string> families;
};

std::string_view word_for(Standing standing) {
  return standing_names.at(static_cast<std::size_t>(standing));
}

std::string show_family(const std::string& family) {
  return family.empty() ? "no family" : printable(excerpt(family, 40));
}

std::string right_answer(const Case& request) {
  return show_reply(ask_oracle(request), *request.operation);
}

void write_answers(Page& page, const Exchange& exchange) {
  const std::string given = show_reply(exchange.reply, *exchange.request.operation);
  const std::string right = right_answer(exchange.request);
  const std::string both = "engine  " + given + "   right  " + right;
  if (both.size() <= Page::width) return page.line(both);
  page.flow("engine  ", {given});
  page.flow("right   ", {right});
}

void write_entry(Page& page, const EntryKey& key, const Entry& entry, bool adapted,
                 const Replay& replay) {
  const auto& [standing, operation, kind] = key;
  const Example& example = entry.finding.example;
  const Judgement& judgement = example.judgement;
  const std::string size =
      std::isfinite(judgement.units) ? ", " + show_size(judgement.units) : std::string();
  page.line();
  page.line(page.inked(fails(standing) ? Ink::red : Ink::yellow,
                       fmt::format("{:<8}", word_for(standing))) +
            page.inked(Ink::bold, fmt::format("{}: {}", operation, name_of(kind))) +
            fmt::format(", {}{}", judgement.clause, size));

  std::vector<std::string> extent = entry.families;
  extent.front().insert(0, show_count(entry.finding.count, "case") + " in ");
  if (const std::string largest = show_size(entry.finding.largest);
      std::isfinite(entry.finding.largest) && entry.finding.largest > judgement.units &&
      largest != show_size(judgement.units)) {
    extent.back() += "; up to " + largest;
  }
  page.flow(indent, extent);
  if (adapted) page.flow(indent, {"adapted: the adapter does arithmetic of its own here"});
  if (!judgement.reason.empty() && judgement.reason != example.exchange().reply.message) {
    page.flow(indent, {printable(judgement.reason)});
  }
  page.flow("input   ", show_arguments(example.exchange().request), "  ");
  write_answers(page, example.exchange());
  page.line("replay  " + replay(example));
}

void write_changes(Page& page, const Comparison& comparison) {
  if (comparison.lost.empty() && comparison.fixed.empty()) return;
  page.line();
  for (const std::string& loss : comparison.lost)
    page.line(page.inked(Ink::red, "lost    ") + loss);
  std::map<std::pair<std::string, FaultKind>, std::vector<std::string>> fixed;
  for (const FindingKey& key : comparison.fixed) {
    fixed[{key.operation, key.kind}].push_back(show_family(key.family));
  }
  for (auto& [key, families] : fixed) {
    families.front().insert(0, fmt::format("{}: {}, in ", key.first, name_of(key.second)));
    page.flow("fixed   ", families);
  }
}

}  // namespace

void write_findings(Page& page, const Summary& run, const Comparison& comparison,
                    const Replay& replay) {
  std::map<EntryKey, Entry> entries;
  for (const auto& [key, finding] : run.findings) {
    Entry& entry = entries[{comparison.standings.at(key), key.operation, key.kind}];
    entry.finding.merge(finding);
    entry.families.push_back(show_family(key.family));
  }
  for (const auto& [key, entry] : entries) {
    write_entry(page, key, entry, run.operations.at(std::get<std::string>(key)).adapted, replay);
  }
  write_changes(page, comparison);
}

void write_conclusion(Page& page, const Comparison& comparison) {
  std::map<Standing, std::size_t> counts{{Standing::fresh, 0}};
  for (const auto& [key, standing] : comparison.standings) ++counts[standing];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [standing, count] : counts) {
    parts.push_back(fmt::format("{} {}", count, word_for(standing)));
  }
  if (!comparison.fixed.empty()) parts.push_back(fmt::format("{} fixed", comparison.fixed.size()));
  std::string text = comparison.standings.empty() && comparison.fixed.empty()
                         ? "No findings."
                         : fmt::format("Findings, counted by family: {}.", fmt::join(parts, ", "));
  if (!comparison.lost.empty()) text += " Less is answered than in the baseline.";
  page.line();
  page.line(page.inked(comparison.fails() ? Ink::red : Ink::green, text));
}

std::string show_judgement(const Judgement& judgement) {
  std::string text(name_of(judgement.verdict));
  if (judgement.verdict == Verdict::fault) text += fmt::format(": {}", name_of(judgement.kind));
  if (!judgement.clause.empty()) text += fmt::format(", {}", judgement.clause);
  if (judgement.units > 0) text += ", " + show_size(judgement.units);
  if (!judgement.reason.empty()) text += "; " + printable_lines(judgement.reason, indent.size());
  return text;
}

void write_cases(Page& page, std::span<const Exchange> group,
                 std::span<const Judgement> judgements) {
  for (std::size_t i = 0; i < group.size(); ++i) {
    const auto& [request, reply] = group[i];
    if (!page.text().empty()) page.line();
    page.line("case    " + page.inked(Ink::bold, printable(request.id)) +
              fmt::format(" of {}, in {}{}", request.operation->name, show_family(request.family),
                          request.strict ? ", with no slack on its decision" : ""));
    page.line("verdict " + show_judgement(judgements[i]));
    for (const std::string& argument : show_arguments(request)) page.flow("input   ", {argument});
    page.flow("engine  ", {show_reply(reply, *request.operation)});
    page.flow("right   ", {right_answer(request)});
    std::string record = "record  ";
    write_record(record, request, reply);
    record.pop_back();
    page.line(record);
  }
}

}  // namespace plumbline::conform
