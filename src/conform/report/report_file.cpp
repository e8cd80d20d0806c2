// The JSON report, both ways.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/findings/document.hpp"
#include "conform/findings/everyday.hpp"
#include "conform/operations/queries.hpp"
#include "conform/report/asides.hpp"
#include "conform/report/leaks.hpp"
#include "conform/report/report.hpp"
#include "conform/report/wording.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {
namespace {

using Status = Reply::Status;

/// In the order of Status.
constexpr std::array<std::string_view, 8> status_names{
    "result", "error", "unsupported", "declined", "malformed", "crash", "timeout", "missing"};

Document size_entry(double units) { return std::isfinite(units) ? Document(units) : Document(); }

std::vector<std::string> sorted(const std::vector<std::string>& names) {
  const std::set<std::string> once(names.begin(), names.end());
  return {once.begin(), once.end()};
}

/// A record, with the oracle's answer. A crash is an error on the wire, so "status" tells them
/// apart.
Document case_entry(const Exchange& exchange) {
  std::string record;
  std::string vector;
  write_record(record, exchange.request, exchange.reply);
  write_vector(vector, exchange.request);
  Document entry = parse_document(record);
  entry["status"] = status_names.at(static_cast<std::size_t>(exchange.reply.status));
  entry.update(parse_document(vector));
  return entry;
}

Document example_entry(const Example& example) {
  Document cases = Document::array();
  for (const Exchange& exchange : example.group) cases.push_back(case_entry(exchange));
  Document drawn;
  if (const std::optional<Example::Drawn>& from = example.shrunk_from) {
    drawn = {{"units", size_entry(from->units)}, {"digits", from->digits}};
  }
  Document entry{{"clause", example.judgement.clause},
                 {"units", size_entry(example.judgement.units)},
                 {"rule", example.rule},
                 {"reason", example.judgement.reason},
                 {"replay", example.replay},
                 {"shrunk_from", drawn},
                 {"index", example.index},
                 {"cases", cases}};
  if (example.judgement.query) entry["query"] = *example.judgement.query;
  return entry;
}

Document operation_entry(const std::string& name, const OperationSummary& operation) {
  Document verdicts;
  for (const Verdict verdict : all_verdicts) {
    verdicts[std::string(name_of(verdict))] = operation.verdicts[verdict];
  }
  Document entry{{"op", name},
                 {"function", operation.function},
                 {"verdicts", verdicts},
                 {"skipped", operation.skipped},
                 {"conventions", operation.conventions},
                 {"fields", fields_entry(operation.fields)},
                 {"adapted", operation.adapted},
                 {"slack", operation.slack},
                 {"allowances", operation.allowances},
                 {"sizes", operation.sizes}};
  if (operation.conventions.contains(loose_clause)) entry["looseness"] = operation.looseness;
  add_families(entry, operation.families);
  return entry;
}

/// Plumbline's own words go to a terminal as they are, so a file must not bring others in their
/// place.
std::string checked(std::string text, const Place& place) {
  std::string lines = text;
  std::erase(lines, '\n');
  if (printable(lines) != lines) place.refuse("holds a control character");
  return text;
}

/// Release 1.0 did not write every key.
std::vector<std::string> lines_at(const Place& object, const std::string& key) {
  std::vector<std::string> lines;
  if (!object.has(key)) return lines;
  for (const Place& line : object[key].items()) lines.push_back(checked(line.text(), line));
  return lines;
}

/// A Clause is a view of text that lasts.
oracle::Clause lasting(std::string clause) {
  static std::mutex mutex;
  static std::set<std::string> clauses;
  const std::lock_guard lock(mutex);
  return *clauses.insert(std::move(clause)).first;
}

Exchange case_at(const Place& place, const std::string& operation) {
  if (place["op"].text() != operation) place["op"].refuse("expected " + operation);
  const auto status = static_cast<Status>(place["status"].one_of("status", status_names));
  try {
    JsonParser parser;
    const Json& record = parser.parse(place.value().dump());
    Exchange exchange{read_request(record), {}};
    exchange.reply = read_reply(record, *exchange.request.operation);
    if (exchange.reply.status == Status::malformed) throw InputError(exchange.reply.message);
    if (exchange.reply.status == Status::error && status != Status::result) {
      exchange.reply.status = status;
    }
    return exchange;
  } catch (const InputError& error) {
    place.refuse(error.what());
  }
}

Example example_at(const Place& place, const FindingKey& key) {
  Example example;
  for (const Place& each : place["cases"].items()) {
    example.group.push_back(case_at(each, key.operation));
  }
  example.index = place["index"].whole();
  if (example.index >= example.group.size()) place["index"].refuse("there is no such case");
  example.judgement = {Verdict::fault, key.kind,
                       lasting(checked(place["clause"].text(), place["clause"])),
                       place["units"].size(), place["reason"].text()};
  if (place.has("query")) {
    const auto& [request, reply] = example.exchange();
    const std::size_t query = example.judgement.query.emplace(place["query"].whole());
    const bool is_answered =
        request.operation->on_mesh && reply.status == Status::result &&
        query < std::min(query_count(request.args), reply.result.items().size());
    if (!is_answered) place["query"].refuse("there is no such query");
  }
  example.digits = digits_of(example.exchange().request.args);
  if (const Place drawn = place["shrunk_from"]; !drawn.is_null()) {
    example.shrunk_from = {drawn["units"].size(), drawn["digits"].whole()};
  }
  example.replay = checked(place["replay"].text(), place["replay"]);
  if (place.has("rule")) example.rule = checked(place["rule"].text(), place["rule"]);
  return example;
}

ByName<std::size_t> counts_at(const Place& place) {
  ByName<std::size_t> counts;
  for (const std::string& key : place.keys()) counts[checked(key, place)] = place[key].whole();
  return counts;
}

OperationSummary operation_at(const Place& place) {
  OperationSummary operation;
  for (const Verdict verdict : all_verdicts) {
    operation.verdicts[verdict] = place["verdicts"][std::string(name_of(verdict))].whole();
  }
  operation.skipped = counts_at(place["skipped"]);
  operation.conventions = counts_at(place["conventions"]);
  if (place.has("looseness")) {
    const Document looseness = place["looseness"].value();
    if (!looseness.is_number() || looseness < 1) place["looseness"].refuse("expected 1 or more");
    operation.looseness = looseness.get<double>();
  }
  operation.fields = place["fields"].field_counts();
  operation.families = place.family_counts();
  if (place.has("function")) operation.function = place["function"].text();
  operation.adapted = place["adapted"].flag();
  if (place["slack"].is_null()) place["slack"].refuse("expected a size in units");
  operation.slack = place["slack"].size();
  operation.allowances = lines_at(place, "allowances");
  if (!place.has("allowances") &&
      operation.slack > slack_of(*find_operation(place["op"].operation()), {})) {
    operation.allowances = {fmt::format("slack = {:g}", operation.slack)};
  }
  const std::vector<Place> sizes = place["sizes"].items();
  if (sizes.size() != operation.sizes.size()) {
    place["sizes"].refuse(fmt::format("expected {} counts", operation.sizes.size()));
  }
  std::transform(sizes.begin(), sizes.end(), operation.sizes.begin(),
                 [](const Place& bin) { return bin.whole(); });
  return operation;
}

Selection selection_at(const Place& root) {
  Selection selection{root["ops"].texts(), root["families"].texts()};
  if (!root["case"].is_null()) selection.case_id = root["case"].text();
  const Place shard = root["shard"];
  selection.shard = {shard["index"].whole(), shard["count"].whole()};
  if (!selection.shard.is_valid()) shard.refuse("expected an index from 1 to the count");
  return selection;
}

Strictness strictness_at(const Place& root) {
  Strictness strictness;
  if (root.has("fail_on")) {
    strictness.fail_on = static_cast<FailOn>(root["fail_on"].one_of("value", fail_on_names));
  }
  if (root.has("other_version") && !root["other_version"].is_null()) {
    strictness.other_version = root["other_version"].text();
  }
  return strictness;
}

void add_finding(Report& report, const Place& place) {
  const FindingKey key = place.finding_key();
  if (!report.summary.operations.contains(key.operation)) {
    place["op"].refuse("it is not among the report's operations");
  }
  Finding finding{place["count"].whole(), place["units"].size(), example_at(place["example"], key)};
  // Release 1.0 does not say, and may have shrunk an `ordinary` example out of its class.
  finding.example.everyday = place.has("everyday")
                                 ? place["everyday"].flag()
                                 : key.family == name_of(Family::ordinary) ||
                                       is_everyday(finding.example.exchange().request);
  if (place.has("everyday_count")) {
    finding.everyday = {place["everyday_count"].whole(), place["everyday_units"].size()};
  } else if (finding.is_everyday()) {
    finding.everyday = {finding.count, finding.largest};
  }
  if (place.has("switches")) finding.switches = counts_at(place["switches"]);
  if (finding.count == 0) place["count"].refuse("expected at least 1");
  if (!report.summary.findings.emplace(key, std::move(finding)).second) place.refuse("a repeat");
  report.comparison.standings[key] =
      static_cast<Standing>(place["standing"].one_of("standing", standing_names));
}

Report report_at(const Place& root) {
  if (!root.has("shard") && !root.has("outcome")) root.refuse("not a report that --json wrote");
  root.require_format(report_format);
  if (root.has("model")) root.refuse("a report of --mesh cannot be merged or compared");
  Report report;
  report.summary.engine = root["engine"].text();
  report.summary.version = root["version"].text();
  report.summary.suite = root["suite"].suite();
  report.selection = selection_at(root);
  report.bundled = root["bundled"].text();
  report.profile = root["profile"].text();
  report.problems = root["problems"].texts();
  for (const Place& entry : root["operations"].items()) {
    if (!report.summary.operations.emplace(entry["op"].operation(), operation_at(entry)).second) {
      entry.refuse("a repeat");
    }
  }
  for (const Place& entry : root["findings"].items()) add_finding(report, entry);
  report.comparison.strictness = strictness_at(root);
  report.comparison.lost = lines_at(root, "lost");
  report.comparison.waived = lines_at(root, "waived");
  report.comparison.uncompared =
      root.has("caveats") ? lines_at(root["caveats"], "not compared") : std::vector<std::string>{};
  for (const Place& entry : root["fixed"].items()) {
    report.comparison.fixed.push_back(entry.finding_key());
  }
  return report;
}

}  // namespace

std::string json_report(const Report& report) {
  const auto& [run, selection] = std::tie(report.summary, report.selection);
  Document operations = Document::array();
  for (const auto& [name, each] : run.operations) operations.push_back(operation_entry(name, each));
  Document findings = Document::array();
  for (const auto& [key, finding] : run.findings) {
    findings.emplace_back(finding_entry(key))
        .update({{"standing", name_of(report.comparison.standings.at(key))},
                 {"everyday", finding.is_everyday()},
                 {"count", finding.count},
                 {"units", size_entry(finding.largest)},
                 {"everyday_count", finding.everyday.count},
                 {"everyday_units", size_entry(finding.everyday.largest)},
                 {"switches", finding.switches},
                 {"example", example_entry(finding.example)}});
  }
  Document fixed = Document::array();
  for (const FindingKey& key : report.comparison.fixed) fixed.push_back(finding_entry(key));
  Document caveats = Document::object();
  for (const Aside& aside : asides_of(report, Aside::Kind::caveat)) {
    caveats[std::string(aside.label)] = aside.items;
  }
  const auto& [fail_on, other_version] = report.comparison.strictness;
  Document whole{{"format", report_format},
                 {"outcome", outcome_of(report)},
                 {"caveats", caveats},
                 {"fail_on", fail_on_names.at(static_cast<std::size_t>(fail_on))},
                 {"other_version", other_version ? Document(*other_version) : Document()},
                 {"engine", run.engine},
                 {"version", run.version},
                 {"bundled", report.bundled},
                 {"profile", report.profile},
                 {"suite", suite_entry(run.suite)},
                 {"ops", sorted(selection.globs)},
                 {"families", sorted(selection.families)},
                 {"case", selection.case_id ? Document(*selection.case_id) : Document()},
                 {"shard", {{"index", selection.shard.index}, {"count", selection.shard.count}}},
                 {"problems", report.problems},
                 {"lost", report.comparison.lost},
                 {"waived", report.comparison.waived},
                 {"fixed", fixed},
                 {"operations", operations},
                 {"findings", findings}};
  if (report.model) whole["model"] = model_entry(*report.model);
  return document_text(whole);
}

Report read_report(std::string_view text, const std::string& name) {
  try {
    return report_at({parse_document(text), ""});
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what());
  }
}

}  // namespace plumbline::conform
