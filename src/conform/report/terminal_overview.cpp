#include <fmt/format.h>

#include "conform/report/terminal.hpp"
#include "conform/report/text.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

using Ink = Page::Ink;

/// More operations than this are counted in the list of skipped cases, and not named.
constexpr std::size_t most_operations_named = 3;

struct Row {
  std::size_t operations = 0;
  std::size_t judged_operations = 0;
  VerdictCounts verdicts;

  void add(const OperationSummary& operation) {
    ++operations;
    if (operation.verdicts.judged() > 0) ++judged_operations;
    verdicts.merge(operation.verdicts);
  }
};

void write_title(Page& page, const Summary& run) {
  std::string name = printable(excerpt(run.engine, 40));
  if (!run.version.empty()) name += ' ' + printable(excerpt(run.version, 40));
  std::string title =
      page.inked(Ink::bold, name) + ": " + show_count(run.verdicts().total(), "case");
  if (run.suite) {
    title += fmt::format(", edition {}, seed {}, level {}", run.suite->edition, run.suite->seed,
                         name_of(run.suite->level));
  }
  page.line(title);
}

void write_row(Page& page, std::string_view name, const Row& row) {
  std::string text = fmt::format("{:<12}{:>10}", name,
                                 fmt::format("{}/{}", row.judged_operations, row.operations));
  for (const Verdict verdict : all_verdicts) {
    const std::string cell = fmt::format("{:>12}", show_count(row.verdicts[verdict]));
    text +=
        verdict == Verdict::fault && row.verdicts[verdict] > 0 ? page.inked(Ink::red, cell) : cell;
  }
  page.line(text);
}

void write_table(Page& page, const Summary& run) {
  ByName<Row> groups;
  Row total;
  for (const auto& [name, operation] : run.operations) {
    groups[name.substr(0, name.find('.'))].add(operation);
    total.add(operation);
  }
  std::string heading = fmt::format("{:<12}{:>10}", "", "operations");
  for (const Verdict verdict : all_verdicts) heading += fmt::format("{:>12}", name_of(verdict));
  page.line(heading);
  for (const auto& [name, row] : groups) write_row(page, name, row);
  if (groups.size() > 1) write_row(page, "total", total);
}

std::vector<std::string> skipped_cases(const Summary& run) {
  ByName<std::pair<std::size_t, std::vector<std::string_view>>> by_cause;
  for (const auto& [name, operation] : run.operations) {
    for (const auto& [cause, count] : operation.skipped) {
      by_cause[cause].first += count;
      by_cause[cause].second.emplace_back(name);
    }
  }
  std::vector<std::string> parts;
  for (const auto& [cause, skipped] : by_cause) {
    const auto& [count, names] = skipped;
    parts.push_back(fmt::format("{} {} ({})", show_count(count), cause,
                                names.size() > most_operations_named
                                    ? show_count(names.size(), "operation")
                                    : fmt::to_string(fmt::join(names, ", "))));
  }
  return parts;
}

std::vector<std::string> unchecked_fields(const Summary& run) {
  std::vector<std::string> parts;
  for (const auto& [name, operation] : run.operations) {
    for (const auto& [field, counts] : operation.fields) {
      if (counts.left_out == 0) continue;
      parts.push_back(
          fmt::format("{} of {}{}", field, name,
                      counts.given == 0 ? "" : " (" + show_count(counts.left_out, "case") + ")"));
    }
  }
  return parts;
}

std::vector<std::string> conventions_met(const Summary& run) {
  std::vector<std::string> parts;
  for (const auto& [name, operation] : run.operations) {
    std::vector<std::string> clauses;
    for (const auto& [clause, count] : operation.conventions) {
      clauses.push_back(fmt::format("{} ({})", clause, show_count(count)));
    }
    if (!clauses.empty()) parts.push_back(fmt::format("{} {}", name, fmt::join(clauses, ", ")));
  }
  return parts;
}

}  // namespace

void write_overview(Page& page, const Summary& run) {
  write_title(page, run);
  page.line();
  write_table(page, run);
  bool first = true;
  for (const auto& [label, parts] : {std::pair{"skipped      ", skipped_cases(run)},
                                     std::pair{"unchecked    ", unchecked_fields(run)},
                                     std::pair{"conventions  ", conventions_met(run)}}) {
    if (parts.empty()) continue;
    if (std::exchange(first, false)) page.line();
    page.flow(label, parts, "; ");
  }
}

}  // namespace plumbline::conform
