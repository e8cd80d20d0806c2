#include "conform/explain/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "conform/judge/judge.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

constexpr std::string_view indent = "    ";

// The columns of spec/tolerances.md, of spec/profiles.md, and of the operations in spec/wire.md.
namespace tolerance {
enum Column { name, value, quantity, unit, comparison, effect, used_by, origin, reason, count };
}
namespace choice {
enum Column { name, values, meaning, count };
}
namespace signature {
enum Column { name, arguments, result, operation_class, clauses, edition, number, count };
}

const SpecRow* row_named(const std::vector<SpecRow>& table, std::string_view name,
                         std::size_t columns) {
  const auto found = std::ranges::find_if(
      table, [&](const SpecRow& row) { return row.size() == columns && row.front() == name; });
  return found == table.end() ? nullptr : &*found;
}

std::vector<const SpecClause*> cited_in(const SpecText& spec, std::string_view text) {
  std::vector<const SpecClause*> clauses;
  for (const SpecClause& clause : spec.clauses()) {
    if (cites(text, clause.id)) clauses.push_back(&clause);
  }
  return clauses;
}

std::string without_ticks(std::string text) {
  std::erase(text, '`');
  return text;
}

}  // namespace

void RuleWriter::write_heading(std::string_view text) const {
  if (!page_->text().empty()) page_->line();
  page_->line(page_->inked(Page::Ink::bold, printable(text)));
}

void RuleWriter::write_text(const SpecClause& clause) const {
  write_heading(clause.id);
  write_markdown(*page_, indent, clause.text);
}

void RuleWriter::write_tolerance(const SpecRow& row) const {
  using namespace tolerance;
  write_heading(fmt::format("Tolerance {} = {}", row[name], row[value]));
  write_prose(*page_, "    when    ",
              fmt::format("{} {} {} (unit: {})", row[quantity], without_ticks(row[comparison]),
                          row[value], row[unit]));
  write_prose(*page_, "    then    ", row[effect]);
  write_prose(*page_, "    why     ", fmt::format("{} (Origin: {}.)", row[reason], row[origin]));
}

void RuleWriter::write_choice(const SpecRow& row) const {
  write_heading("Profile switch " + row[choice::name]);
  write_prose(*page_, indent, row[choice::meaning]);
  write_prose(*page_, "    values  ", row[choice::values] + "; the first is the spec's");
}

void RuleWriter::write_settings(std::span<const SpecClause* const> clauses) const {
  const auto bears = [&](const SpecRow& row, std::size_t column) {
    return std::ranges::any_of(clauses,
                               [&](const auto* one) { return cites(row[column], one->id); });
  };
  for (const SpecRow& row : spec_->tolerances()) {
    if (row.size() == tolerance::count && bears(row, tolerance::used_by)) write_tolerance(row);
  }
  for (const SpecRow& row : spec_->switches()) {
    if (row.size() == choice::count && bears(row, choice::meaning)) write_choice(row);
  }
}

void RuleWriter::write_examples(const std::vector<const SpecVector*>& examples,
                                std::size_t in_all) const {
  if (examples.empty()) return;
  write_heading(examples.size() == in_all
                    ? "Examples"
                    : fmt::format("Examples: {} of {}; explain a clause for all of its own",
                                  examples.size(), in_all));
  for (const SpecVector* example : examples) {
    const Case& request = example->request;
    if (example != examples.front()) page_->line();
    page_->flow(indent, {printable(request.id), "of " + std::string(request.operation->name)}, " ");
    write_prose(*page_, "    why     ", example->why);
    page_->flow("    input   ", show_arguments(request), "  ");
    page_->flow("    right   ", {show_reply(ask_oracle(request), *request.operation)});
  }
}

void RuleWriter::write_clause(const SpecClause& clause) const {
  write_text(clause);
  write_heading("From " + printable(clause.file));
  write_prose(*page_, indent, clause.section.heading);
  if (!clause.section.text.empty()) page_->line();
  write_markdown(*page_, indent, clause.section.text);
  write_settings(std::array{&clause});
  std::vector<const SpecVector*> examples;
  for (const SpecVector& vector : vectors_) {
    if (vector.clause == clause.id) examples.push_back(&vector);
  }
  write_examples(examples, examples.size());
}

const SpecRow& RuleWriter::signature_of(const Operation& operation) const {
  const SpecRow* const row = row_named(spec_->operations(), operation.name, signature::count);
  if (row == nullptr) throw std::runtime_error("spec/wire.md lacks " + std::string(operation.name));
  return *row;
}

void RuleWriter::write_operation(const Operation& operation) const {
  const SpecRow& row = signature_of(operation);
  write_heading(operation.name);
  write_prose(*page_, "    takes   ", without_ticks(row[signature::arguments]));
  for (const Field& argument : operation.arguments.fields) {
    if (!is_frustum(argument.type)) continue;
    write_prose(*page_, "    also    ",
                fmt::format("{}, where {} came from a matrix (WIRE-18)", matrix_key(argument.name),
                            argument.name));
  }
  write_prose(*page_, "    gives   ", row[signature::result]);
  page_->line(fmt::format("    slack   {} (JUDGE-6)", show_size(slack_of(operation, {}))));
  write_rules(row[signature::clauses], std::array{&operation});
}

void RuleWriter::write_group(std::string_view name, std::span<const Operation* const> group) const {
  write_heading(name);
  const std::string& citations = signature_of(*group.front())[signature::clauses];
  bool shares_clauses = true;
  for (const Operation* operation : group) {
    const SpecRow& row = signature_of(*operation);
    shares_clauses = shares_clauses && row[signature::clauses] == citations;
    page_->flow(indent,
                {operation->name, fmt::format("({})", without_ticks(row[signature::arguments])),
                 "gives " + row[signature::result]},
                " ");
  }
  if (shares_clauses) return write_rules(citations, group);
  page_->line();
  page_->line("Each has clauses of its own; explain one of them for those.");
}

void RuleWriter::write_rules(std::string_view citations,
                             std::span<const Operation* const> operations) const {
  const std::vector<const SpecClause*> clauses = cited_in(*spec_, citations);
  if (!clauses.empty()) {
    write_heading("From " + clauses.front()->file);
    write_markdown(*page_, indent, clauses.front()->section.text);
  }
  for (const SpecClause* clause : clauses) write_text(*clause);
  write_settings(clauses);

  std::vector<const SpecVector*> examples;
  std::set<std::string_view> shown;
  std::size_t in_all = 0;
  for (const SpecVector& vector : vectors_) {
    if (std::ranges::count(operations, vector.request.operation) == 0 || vector.clause.empty())
      continue;
    ++in_all;
    if (shown.insert(vector.clause).second) examples.push_back(&vector);
  }
  write_examples(examples, in_all);
}

void RuleWriter::write_switch(std::string_view name) const {
  std::string citations;
  if (const SpecRow* row = row_named(spec_->tolerances(), name, tolerance::count)) {
    write_tolerance(*row);
    citations = (*row)[tolerance::used_by];
  } else if (const SpecRow* other = row_named(spec_->switches(), name, choice::count)) {
    write_choice(*other);
    citations = (*other)[choice::meaning];
  }
  for (const SpecClause* clause : cited_in(*spec_, citations)) write_text(*clause);
}

}  // namespace plumbline::conform
