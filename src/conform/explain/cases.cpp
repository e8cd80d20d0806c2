#include "conform/explain/cases.hpp"

#include <fmt/format.h>

#include "conform/explain/nearness.hpp"
#include "conform/report/terminal.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

constexpr std::string_view case_indent = "        ";

void write_clause(Page& page, const SpecText& spec, std::string_view label, oracle::Clause id) {
  page.line(std::string(label) + page.inked(Page::Ink::bold, id));
  if (const SpecClause* clause = spec.clause(id)) write_markdown(page, case_indent, clause->text);
}

/// Returns the clause that decided, if any did.
oracle::Clause write_ruling(Page& page, const SpecText& spec, const Case& request) {
  try {
    const oracle::Ruling<Value> exact = request.operation->rule(request.args);
    page.flow("right   ", {show_value(exact.answer, request.operation->result)});
    write_clause(page, spec, "clause  ", exact.clause);
    for (const auto& [label, text] : nearness_of(request, exact, Change::any).remarks) {
      write_prose(page, fmt::format("{:{}}", label, Page::label_width), text);
    }
    return exact.clause;
  } catch (const oracle::Refusal& refusal) {
    page.line(refusal.binds_other_engines ? "right   an error"
                                          : "right   an error, in the library");
    write_clause(page, spec, "clause  ", refusal.clause);
    return refusal.clause;
  } catch (const oracle::OutsideDomain& outside) {
    write_prose(page, "right   ",
                fmt::format("none; it is outside the domain: {}", outside.reason));
    return {};
  }
}

}  // namespace

void explain_case(Page& page, const SpecText& spec, const Exchange& exchange,
                  const std::optional<Judgement>& judgement) {
  const Case& request = exchange.request;
  if (!page.text().empty()) page.line();
  page.line(fmt::format("case    {} of {}{}", page.inked(Page::Ink::bold, printable(request.id)),
                        request.operation->name, request.strict ? ", strict" : ""));
  page.flow("input   ", show_arguments(request), "  ");
  const oracle::Clause decided_by = write_ruling(page, spec, request);
  if (!judgement) return;
  page.flow("engine  ", {show_reply(exchange.reply, *request.operation)});
  page.line("verdict " + show_judgement(*judgement));
  if (!judgement->clause.empty() && judgement->clause != decided_by) {
    write_clause(page, spec, "under   ", judgement->clause);
  }
}

}  // namespace plumbline::conform
