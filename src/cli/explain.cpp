#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/subject.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/explain/cases.hpp"
#include "conform/explain/rules.hpp"
#include "conform/runner/batch.hpp"
#include "conform/runner/message_file.hpp"
#include "conform/wire/typed_case.hpp"

namespace plumbline::cli {

using namespace conform;

namespace {

/// More would bury the one that matters.
constexpr std::size_t most_cases = 100;

/// A request, or a record with its reply.
Exchange exchange_in(std::string_view text, std::size_t number, Precision precision) {
  Exchange exchange{read_typed_request(text, std::to_string(number)), {}};
  JsonParser parser;
  if (const Json& message = parser.parse(text); has_reply(message)) {
    exchange.reply = read_reply(message, *exchange.request.operation, precision);
  }
  return exchange;
}

std::vector<Exchange> cases_in_file(const std::string& path, const Selection& selection) {
  Hello hello;
  Notes notes;
  MessageFile file(path, hello, notes);
  std::vector<Exchange> cases;
  for (const Json* message = nullptr; (message = file.next()) != nullptr;) {
    const Json* id = message->find("id");
    if (selection.case_id && (id == nullptr || id->text != *selection.case_id)) continue;
    if (cases.size() == most_cases) {
      throw InputError(file.name() + " has over " + std::to_string(most_cases) +
                       " cases; choose one with --case ID");
    }
    try {
      cases.push_back(exchange_in(file.text(), cases.size() + 1, hello.precision));
    } catch (const InputError& error) {
      throw InputError(file.where() + ": " + error.what());
    }
  }
  if (notes.failed()) throw InputError(notes.lines().front());
  if (cases.empty()) {
    throw InputError(file.name() + " has no case" +
                     (selection.case_id ? " \"" + *selection.case_id + '"' : ""));
  }
  return cases;
}

void explain_cases(Page& page, const SpecText& spec, std::span<const Exchange> cases,
                   const Profile& profile) {
  while (!cases.empty()) {
    const std::vector<Judgement> judgements = judge_group(first_group(cases), profile);
    for (std::size_t i = 0; i < judgements.size(); ++i) {
      const bool is_record = cases[i].reply.status != Reply::Status::missing;
      explain_case(page, spec, cases[i], is_record ? std::optional(judgements[i]) : std::nullopt);
    }
    cases = cases.subspan(judgements.size());
  }
}

/// The operations of a group such as `cast.*`, and none for any other topic.
std::vector<const Operation*> group_named(std::string_view topic) {
  std::vector<const Operation*> group;
  for (const Operation& operation : operations()) {
    if (is_named_by(topic, operation)) group.push_back(&operation);
  }
  return group;
}

[[noreturn]] void refuse_topic(const std::string& topic, const SpecText& spec,
                               const std::vector<SpecVector>& vectors) {
  if (find_reversed_pair(topic) != nullptr) throw InputError(unknown_operation(topic));
  std::vector<std::string_view> names = operation_names();
  const std::set<std::string> groups = group_names();
  if (groups.contains(topic + ".*")) {
    throw InputError(topic + " is a group of operations; explain '" + topic +
                     ".*' for all of them");
  }
  names.insert(names.end(), groups.begin(), groups.end());
  for (const SpecClause& clause : spec.clauses()) names.emplace_back(clause.id);
  for (const Switch& each : switches()) names.push_back(each.name);
  for (const SpecVector& vector : vectors) names.emplace_back(vector.request.id);
  throw InputError(unknown_name("clause, operation, switch, vector or file", topic, names));
}

}  // namespace

Exit explain(const Options& options) {
  if (options.files.empty()) {
    throw InputError(
        "explain takes a clause such as SPHERE-5, an operation such as plane.project, or a case");
  }
  const Profile profile = options.profile ? profile_named(*options.profile) : Profile{};
  const SpecText spec;
  const std::vector<SpecVector> vectors = read_vectors();
  Page page(wants_colour());
  const RuleWriter rules(page, spec, vectors);
  for (const std::string& topic : options.files) {
    const auto vector = std::ranges::find(
        vectors, topic, [](const SpecVector& each) -> const auto& { return each.request.id; });
    std::error_code not_a_path;
    if (const SpecClause* clause = spec.clause(topic)) {
      rules.write_clause(*clause);
    } else if (const Operation* operation = find_operation(topic)) {
      rules.write_operation(*operation);
    } else if (const std::vector<const Operation*> group = group_named(topic); !group.empty()) {
      rules.write_group(topic, group);
    } else if (std::ranges::count(switches(), topic, &Switch::name) > 0) {
      rules.write_switch(topic);
    } else if (vector != vectors.end()) {
      explain_case(page, spec, {vector->request, {}}, std::nullopt);
      write_prose(page, "why     ", vector->why);
    } else if (topic.find('{') == topic.find_first_not_of(" \t\r\n") && !topic.empty()) {
      explain_cases(page, spec, std::array{exchange_in(topic, 1, Precision::binary64)}, profile);
    } else if (topic == "-" || std::filesystem::exists(topic, not_a_path)) {
      explain_cases(page, spec, cases_in_file(topic, options.selection), profile);
    } else {
      refuse_topic(topic, spec, vectors);
    }
  }
  write_out(page.text());
  return Exit::pass;
}

}  // namespace plumbline::cli
