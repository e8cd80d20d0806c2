#include "conform/report/terminal.hpp"

#include <fmt/format.h>

#include "conform/report/wording.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {
namespace {

using Ink = Page::Ink;

constexpr std::string_view indent = "        ";

void write_heading(Page& page, const Entry& entry) {
  const std::string standing = fmt::format("{:<8}", name_of(entry.standing));
  std::string rest = ", " + entry.charge();
  std::vector<std::string> more = entry.remarks();
  if ((standing + entry.title() + rest + "; " + entry.extent()).size() <= Page::width) {
    rest += "; " + entry.extent();
  } else {
    more.insert(more.begin(), entry.extent());
  }
  page.line(page.inked(fails(entry.standing) ? Ink::red : Ink::yellow, standing) +
            page.inked(Ink::bold, entry.title()) + rest);
  if (!more.empty()) page.flow("  " + std::string(indent), more, "; ");
}

void write_entry(Page& page, const Entry& entry) {
  write_heading(page, entry);
  page.flow("  input   ", show_arguments(entry.request()), "  ");
  const std::string given = entry.engine_answer();
  const std::string right = entry.right_answer();
  if (const std::string both = "  engine  " + given + "   right  " + right;
      both.size() <= Page::width) {
    page.line(both);
  } else {
    page.flow("  engine  ", {given});
    page.flow("  right   ", {right});
  }
  page.line("  replay  " + entry.finding.example.replay);
}

void write_scores(Page& page, const Summary& run) {
  std::string heading = fmt::format("{:<12}{:>10}", "", "operations");
  for (const Verdict verdict : all_verdicts) heading += fmt::format("{:>12}", name_of(verdict));
  page.line(heading);
  for (const Score& score : scores_of(run)) {
    std::string text = fmt::format("{:<12}{:>10}", score.group,
                                   fmt::format("{}/{}", score.judged_operations, score.operations));
    for (const Verdict verdict : all_verdicts) {
      const std::size_t count = score.verdicts[verdict];
      const std::string cell = fmt::format("{:>12}", show_count(count));
      text += verdict == Verdict::fault && count > 0 ? page.inked(Ink::red, cell) : cell;
    }
    page.line(text);
  }
}

void write_aside(Page& page, const Aside& aside) {
  if (!aside.is_change) {
    return page.flow(fmt::format("{:<13}", aside.label), aside.items, "; ");
  }
  // A change since the baseline has a line of its own, as a finding has.
  const std::string label = fmt::format("{:<8}", aside.label);
  for (const std::string& item : aside.items) {
    page.line(page.inked(aside.label == "lost" ? Ink::red : Ink::green, label) + item);
  }
}

}  // namespace

void write_report(Page& page, const Report& report) {
  const std::vector<Entry> entries = entries_of(report);
  for (const Entry& entry : entries) write_entry(page, entry);
  if (!entries.empty()) page.line();
  page.line(page.inked(Ink::bold, show_engine(report.summary)) + ": " + show_scope(report));
  write_scores(page, report.summary);
  for (const Aside& aside : asides_of(report)) write_aside(page, aside);
  page.line();
  page.line(page.inked(report.passes() ? Ink::green : Ink::red, conclusion_of(report)));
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
    page.flow("right   ", {show_reply(ask_oracle(request), *request.operation)});
    std::string record = "record  ";
    write_record(record, request, reply);
    record.pop_back();
    page.line(record);
  }
}

}  // namespace plumbline::conform
