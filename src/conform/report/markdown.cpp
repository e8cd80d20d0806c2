#include <fmt/format.h>

#include <algorithm>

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
  std::string failing;
  std::string others;
  for (const Entry& entry : entries_of(report)) {
    (fails(entry.standing) ? failing : others) += fmt::format(
        "\n**{}** {}: {}, {}\n\n{}", name_of(entry.standing), code(entry.operation),
        name_of(entry.kind), code(entry.charge()), block(entry.extent() + '\n' + entry.evidence()));
  }
  return failing + (others.empty() ? "" : folded("Findings that do not fail", others));
}

}  // namespace

std::string markdown_report(const Report& report) {
  std::string text =
      fmt::format("## Plumbline on {}: {}\n\n**{}** {}.\n\n{}", code(show_engine(report.summary)),
                  outcome_of(report), conclusion_of(report), show_scope(report),
                  scoreboard_table(report.summary));
  for (const std::string& problem : report.problems) {
    text += '\n' + block(printable_lines(problem, 2) + '\n');
  }
  std::string asides;
  for (const Aside& aside : asides_of(report)) {
    std::string list = "\n";
    for (const std::string& item : aside.items) list += "- " + code(item) + '\n';
    if (aside.is_change) {
      text += fmt::format("\n**{}**\n{}", aside.label, list);
    } else {
      asides += folded(fmt::format("{} ({})", aside.label, aside.items.size()), list);
    }
  }
  return text + findings(report) + asides;
}

}  // namespace plumbline::conform
