#include <fmt/format.h>

#include <algorithm>

#include "conform/report/asides.hpp"
#include "conform/report/leaks.hpp"
#include "conform/report/report.hpp"
#include "conform/report/wording.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// More backticks than `text` has in a row, and at least `least`.
std::string fence_for(std::string_view text, std::size_t least) {
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  std::string fence(least, '`');
  return fence;
}

/// Other people's words go only in code, since escaping does not stop a link or a mention.
std::string code(std::string text) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  const std::string fence = fence_for(text, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 || text.empty() ? " " : "", text);
}

std::string block(const std::string& lines) {
  return fmt::format("{0}text\n{1}{0}\n", fence_for(lines, 3), lines);
}

std::string scoreboard_table(const Summary& run) {
  std::string text = "| | operations |";
  std::string rule = "| --- | ---: |";
  for (const Verdict verdict : all_verdicts) {
    text += fmt::format(" {} |", name_of(verdict));
    rule += " ---: |";
  }
  text += '\n' + rule + '\n';
  for (const Score& score : scores_of(run)) {
    text += fmt::format("| {} | {}/{} |", score.group, score.judged_operations, score.operations);
    for (const Verdict verdict : all_verdicts) {
      text += fmt::format(" {} |", show_count(score.verdicts[verdict]));
    }
    text += '\n';
  }
  return text;
}

std::string folded(std::string_view summary, const std::string& content) {
  return fmt::format("\n<details><summary>{}</summary>\n{}\n</details>\n", summary, content);
}

std::string findings(const Report& report) {
  std::string everyday;
  std::string failing;
  std::string others;
  std::size_t other_count = 0;
  for (const Entry& entry : entries_of(report)) {
    if (!entry.is_prominent()) ++other_count;
    (entry.everyday ? everyday
     : entry.fails  ? failing
                    : others) +=
        fmt::format("\n**{}** {}: {}, {}\n\n{}", name_of(entry.standing), code(entry.operation),
                    name_of(entry.kind), code(entry.charge()),
                    block(entry.extent() + '\n' + entry.evidence()));
  }
  if (!everyday.empty()) everyday.insert(0, "\n### On everyday input\n");
  if (failing.empty() && others.empty()) return everyday;
  return everyday + "\n### Other findings\n" + failing +
         (others.empty()
              ? ""
              : folded(fmt::format("Findings that do not fail ({})", other_count), others));
}

std::string asides_text(const Report& report, Aside::Kind kind) {
  std::string text;
  for (const Aside& aside : asides_of(report, kind)) {
    std::string list = "\n";
    for (const std::string& item : aside.items) list += "- " + code(item) + '\n';
    text += kind == Aside::Kind::detail
                ? folded(fmt::format("{} ({})", aside.label, aside.items.size()), list)
                : fmt::format("\n**{}**\n{}", aside.label, list);
  }
  return text;
}

std::string leaks_text(const ModelLeaks& model) {
  constexpr std::size_t most_listed = 20;
  std::string lines = show_model(model) + '\n';
  for (const std::string& line : leak_lines(model, most_listed)) lines += line + '\n';
  return block(lines);
}

}  // namespace

std::string markdown_report(const Report& report) {
  std::string text = fmt::format("## Plumbline on {}: {}\n\n", code(show_engine(report.summary)),
                                 outcome_of(report));
  if (const std::string notice = version_notice(report); !notice.empty()) {
    text += block(notice + '\n') + '\n';
  }
  text += fmt::format("{}. **{}**\n", show_scope(report), conclusion_of(report));
  if (report.model) text += '\n' + leaks_text(*report.model);
  for (const std::string& problem : report.problems) {
    text += '\n' + block(printable_lines(problem, 2) + '\n');
  }
  return text + asides_text(report, Aside::Kind::caveat) +
         asides_text(report, Aside::Kind::change) + '\n' + scoreboard_table(report.summary) +
         findings(report) + asides_text(report, Aside::Kind::detail);
}

}  // namespace plumbline::conform
