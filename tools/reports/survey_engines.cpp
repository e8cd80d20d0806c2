#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "conform/judge/profile_file.hpp"
#include "conform/report/html/parts.hpp"
#include "conform/report/picture/picture.hpp"
#include "conform/report/wording.hpp"
#include "conform/runner/adapter_engine.hpp"
#include "conform/runner/bundled.hpp"
#include "conform/runner/vectors.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"
#include "tools/reports/survey.hpp"

namespace plumbline::survey {
namespace {

using namespace conform;

/// What only the library must refuse, such as a billion planes, could take an engine down.
bool binds_engines(const Case& request) {
  return follows(request, {Reply::Status::error}, {}).has_value();
}

/// A panel of the HTML report, as a file of its own.
std::string standalone(std::string_view panel) {
  const std::size_t attributes = panel.find(' ');
  const std::size_t content = panel.find('>') + 1;
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}"{}<style>{}</style>{}{})",
                     picture::View::width, panel.substr(attributes, content - attributes),
                     html::picture_style(), panel.substr(content), "\n");
}

/// The input and the right answer. Empty if there is nothing to draw.
std::string picture_of(const Case& request) {
  const Example example{.group = {{request, {}}}, .judgement = {}};
  const picture::Scene scene = picture::scene_of(example, ask_oracle(request));
  if (scene.figures.empty()) return {};
  return standalone(picture::svg_of(scene, picture::overview_of(scene, std::nullopt), ""));
}

/// The example as one wire record. Null where a record cannot show the fault: the wire has no way
/// to say that an engine crashed or hung, and a law between linked cases needs all of them.
Document record_of(const Entry& entry) {
  const bool has_no_answer = entry.kind == FaultKind::crash || entry.kind == FaultKind::timeout;
  const bool needs_group =
      entry.kind == FaultKind::broken_law && entry.finding.example.group.size() > 1;
  if (has_no_answer || needs_group) return nullptr;
  auto [request, reply] = entry.finding.example.exchange();
  request.law.clear();
  request.group.clear();
  std::string line;
  write_record(line, request, reply);
  line.pop_back();  // The newline.
  return line;
}

}  // namespace

Document vectors() {
  Document all = Document::array();
  for (const auto& [request, clause, why] : read_vectors()) {
    if (clause.empty() || !binds_engines(request)) continue;
    all.push_back({{"id", request.id},
                   {"op", request.operation->name},
                   {"clause", clause},
                   {"why", why},
                   {"strict", request.strict},
                   {"input", show_arguments(request)},
                   {"right", show_reply(ask_oracle(request), *request.operation)},
                   {"picture", picture_of(request)}});
  }
  return {{"vectors", all}};
}

Document answers(std::string_view engine) {
  std::vector<Exchange> batch;
  for (SpecVector& vector : read_vectors()) {
    if (binds_engines(vector.request)) batch.push_back({std::move(vector.request), {}});
  }
  const BundledEngine bundled(engine);
  Notes notes;
  const auto tell = [](std::string_view notice) { fmt::print(stderr, "{}\n", notice); };
  AdapterEngine({bundled.command(tell)}, notes).answer(batch);
  if (notes.failed()) throw std::runtime_error(fmt::to_string(fmt::join(notes.lines(), "; ")));

  const Profile profile = read_profile(bundled.profile());
  Document all = Document::object();
  for (const auto& [request, reply] : batch) {
    const Verdict verdict = judge(request, reply, profile).verdict;
    if (verdict == Verdict::skipped) continue;
    all[request.id] = {{"answer", show_reply(reply, *request.operation)},
                       {"verdict", name_of(verdict)}};
  }
  return all;
}

Document findings(std::string_view report) {
  const std::string path(report);
  Document all = Document::array();
  for (const Entry& entry : entries_of(read_report(read_object_file(path), path))) {
    picture::Picture picture = picture::picture_of(entry.finding.example);
    for (std::string& panel : picture.panels) panel = standalone(panel);
    all.push_back({{"op", entry.operation},
                   {"kind", name_of(entry.kind)},
                   {"everyday", entry.everyday},
                   {"function", entry.function},
                   {"clause", entry.finding.example.judgement.clause},
                   {"record", record_of(entry)},
                   {"charge", entry.charge()},
                   {"extent", entry.extent()},
                   {"evidence", entry.evidence()},
                   {"panels", picture.panels},
                   {"notes", picture.notes}});
  }
  return {{"findings", all}};
}

}  // namespace plumbline::survey
