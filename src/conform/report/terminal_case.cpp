// One case in full.

#include <fmt/format.h>

#include <cmath>

#include "conform/judge/queries.hpp"
#include "conform/report/entry.hpp"
#include "conform/report/terminal.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {

std::string show_judgement(const Judgement& judgement) {
  std::string text(name_of(judgement.verdict));
  if (judgement.verdict == Verdict::fault) text += fmt::format(": {}", name_of(judgement.kind));
  if (!judgement.clause.empty()) text += fmt::format(", {}", judgement.clause);
  if (judgement.units > 0) text += ", " + show_size(judgement.units);
  if (judgement.query) text += fmt::format("; in the query at index {}", *judgement.query);
  if (judgement.caution == oracle::Caution::conservative) text += "; a conservative frustum test";
  if (judgement.caution == oracle::Caution::loose) {
    text += "; loose, " + show_looseness(judgement.looseness);
  }
  if (!judgement.reason.empty())
    text += "; " + printable_lines(judgement.reason, Page::label_width);
  return text;
}

void write_cases(Page& page, std::span<const Exchange> group,
                 std::span<const Judgement> judgements) {
  for (std::size_t i = 0; i < group.size(); ++i) {
    const auto& [request, reply] = group[i];
    if (!page.text().empty()) page.line();
    page.line("case    " + page.inked(Page::Ink::bold, printable(request.id)) +
              fmt::format(" of {}, in {}{}", request.operation->name, show_family(request.family),
                          request.strict ? ", with no slack on its decision" : ""));
    page.line("verdict " + show_judgement(judgements[i]));
    if (judgements[i].verdict == Verdict::fault && std::isnormal(judgements[i].units)) {
      page.line("size    " +
                show_size(judgements[i].units, judged_part(group[i], judgements[i]).request));
    }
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
