#include <fmt/format.h>

#include <array>
#include <cmath>

#include "conform/report/diff.hpp"
#include "conform/report/wording.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// One thing that a run says of an operation.
struct Fact {
  std::string brief = "none";
  std::string exact{};  ///< What is shown if two differ only in this.
};

/// The facts of A and of B, by operation and then by topic.
using Table = ByName<ByName<std::array<Fact, 2>>>;

Fact sizes_fact(const Histogram& sizes) {
  Fact fact;
  for (std::size_t bin = 0; bin < sizes.size(); ++bin) {
    if (sizes.at(bin) == 0) continue;
    fact.brief = "at worst " + show_bin(bin);
    fact.exact += fmt::format("{}{}: {}", fact.exact.empty() ? "" : "; ", show_bin(bin),
                              show_count(sizes.at(bin)));
  }
  return fact;
}

Fact finding_fact(const Finding& finding) {
  const std::string cases = show_count(finding.count, "case");
  if (!std::isfinite(finding.largest)) return {cases + ", no size"};
  return {cases + ", up to " + show_size(finding.largest),
          fmt::format("{}, up to {} units", cases, finding.largest)};
}

void enter(Table& table, std::size_t side, const Report& report) {
  table["the run"]["complete"].at(side) = {report.complete() ? "yes" : "no"};
  for (const auto& [name, operation] : report.summary.operations) {
    const auto add = [&, &topics = table[name]](const std::string& topic, Fact fact) {
      topics[topic].at(side) = std::move(fact);
    };
    add("verdicts", {show_verdicts(operation.verdicts)});
    add("sizes", sizes_fact(operation.sizes));
    if (!operation.skipped.empty()) add("skipped", {show_skips(operation)});
    for (const auto& [clause, count] : operation.conventions) {
      const std::string_view gloss = clause == conservative_clause ? ", a conservative frustum test"
                                     : clause == loose_clause      ? ", a loose volume"
                                                                   : "";
      add(fmt::format("convention {}{}", clause, gloss), {show_count(count, "case")});
    }
    if (operation.conventions.contains(loose_clause)) {
      add("looseness", {show_looseness(operation.looseness), fmt::to_string(operation.looseness)});
    }
    for (const auto& [field, counts] : operation.fields) {
      add("field " + field, {fmt::format("{} given, {} left out", show_count(counts.given),
                                         show_count(counts.left_out))});
    }
  }
  for (const auto& [key, finding] : report.summary.findings) {
    const std::string family = key.family.empty() ? "no family" : printable(key.family);
    table[key.operation][fmt::format("finding: {} in {}", name_of(key.kind), family)].at(side) =
        finding_fact(finding);
  }
}

}  // namespace

std::size_t diff_reports(const Report& a, const Report& b, const Output& output) {
  std::string text = fmt::format("A: {}, {}\nB: {}, {}\n", show_engine(a.summary), show_scope(a),
                                 show_engine(b.summary), show_scope(b));
  if (a.profile != b.profile) text += "Their profiles differ, or their editions of the spec do.\n";
  Table table;
  enter(table, 0, a);
  enter(table, 1, b);
  std::size_t count = 0;
  for (const auto& [operation, topics] : table) {
    std::string lines;
    for (const auto& [topic, facts] : topics) {
      const auto shown = facts[0].brief != facts[1].brief ? &Fact::brief : &Fact::exact;
      if (facts[0].*shown == facts[1].*shown) continue;
      lines += fmt::format("  {}\n    A  {}\n    B  {}\n", topic, facts[0].*shown, facts[1].*shown);
      ++count;
    }
    if (!lines.empty()) text += fmt::format("\n{}\n{}", operation, lines);
  }
  output(text + '\n');
  return count;
}

}  // namespace plumbline::conform
