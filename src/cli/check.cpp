#include <algorithm>
#include <memory>
#include <utility>

#include "cli/assessment.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/subject.hpp"
#include "conform/baseline/edition.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/model/trial.hpp"
#include "conform/probe/sanity.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/shrink/shrink.hpp"
#include "conform/wire/typed_case.hpp"

namespace plumbline::cli {

using namespace conform;

namespace {

/// An operation that the baseline knows to fail on easy cases says nothing of the adapter.
void examine_adapter(Engine& engine, const Selection& selection, int edition,
                     const Assessment& assessment) {
  std::vector<const Operation*> examined;
  for (const Operation& operation : operations()) {
    const auto is_its_fault = [&](const auto& known) {
      return known.first.operation == operation.name &&
             known.first.family == name_of(Family::ordinary);
    };
    const std::optional<Baseline>& baseline = assessment.baseline();
    if (operation.edition() <= edition && selection.takes_operation(operation.name) &&
        !(baseline && std::ranges::any_of(baseline->findings, is_its_fault))) {
      examined.push_back(&operation);
    }
  }
  for (const std::string& doubt : doubts_about_adapter(engine, examined, assessment.profile())) {
    complain(doubt);
  }
}

Batch typed_requests(const std::vector<std::string>& texts) {
  Batch batch;
  for (const std::string& text : texts) {
    try {
      Case request = read_typed_request(text, std::to_string(batch.size() + 1));
      if (std::ranges::any_of(batch.exchanges, [&](const Exchange& each) {
            return each.request.id == request.id;
          })) {
        throw InputError("a second request with the id " + excerpt(request.id));
      }
      batch.add({std::move(request), {}}, batch.size());
    } catch (const InputError& error) {
      throw InputError(std::string("--request: ") + error.what());
    }
  }
  return batch;
}

/// They are of no suite, so no baseline knows of them.
Exit check_requests(const Options& options, const Subject& subject) {
  Batch batch = typed_requests(options.requests);
  Assessment assessment(options, {.case_id = batch.exchanges.front().request.id}, std::nullopt,
                        subject.bundled(), {});
  const std::unique_ptr<Engine> engine = subject.engine(assessment.notes());
  engine->answer(batch.exchanges);
  assessment.judge_all([&] { return std::exchange(batch, {}); });
  return assessment.conclude(engine->hello(), subject.name());
}

Exit conclude_check(Assessment& assessment, const Engine& engine, const Subject& subject,
                    std::optional<ModelLeaks> model = {}) {
  const VerdictCounts verdicts = assessment.summary().verdicts();
  const Exit status = assessment.conclude(engine.hello(), subject.name(), std::move(model));
  if (subject.has_adapter() || verdicts[Verdict::exact] == verdicts.total()) return status;
  complain("the library promises more than to pass: every verdict must be exact");
  return status == Exit::pass ? Exit::findings : status;
}

Exit check_suite(Options options, const Subject& subject) {
  StoredBaseline baseline = stored_baseline(options, subject.bundled());
  options.suite.edition =
      edition_to_run(options.edition, baseline.content, options.moves_baseline());
  if (const auto note = note_on_edition(options.edition, options.suite.edition)) complain(*note);

  const Selection selection = suite_selection(options);
  Assessment assessment(options, selection, options.suite, subject.bundled(), std::move(baseline));
  const std::unique_ptr<Engine> engine = subject.engine(assessment.notes());
  SuiteStream stream(options.suite, selection);
  if (subject.has_adapter() && !selection.case_id) {
    examine_adapter(*engine, selection, options.suite.edition, assessment);
  }

  // Drawing, answering and judging each work on a batch of their own.
  ReadAhead<Batch> drawn([&stream, size = engine->batch_size()] { return stream.next(size); });
  assessment.judge_all([&] {
    Batch batch = drawn.next();
    engine->answer(batch.exchanges);
    return batch;
  });
  const bool shows_examples = !options.verdicts && !selection.case_id;
  if (shows_examples && !options.no_shrink && !assessment.notes().failed()) {
    shrink_examples(assessment.summary(), *engine, assessment.profile());
  }
  return conclude_check(assessment, *engine, subject);
}

/// Its rays are of no suite either.
Exit check_model(const Options& options, const std::string& file, const Subject& subject) {
  // A picture takes about 10 kB of a page.
  constexpr std::size_t most_pictures = 100;
  Assessment assessment(options, {}, std::nullopt, subject.bundled(), {});
  std::optional<Progress> progress(true);
  const UserModel model = read_model(file, options.mesh_shift.value_or(Point{}));
  for (const std::string& warning : model.warnings) {
    assessment.notes().warn("warnings on the model", fmt::format("{}: {}", file, warning));
  }
  const std::unique_ptr<Engine> engine = subject.engine(assessment.notes());
  ModelTrial trial(model, assessment.profile());
  trial.run(*engine, options.suite, assessment.summary(),
            [&](std::size_t rays, std::string_view family) { progress->add(rays, family); });
  if (!options.no_shrink) shrink_examples(assessment.summary(), *engine, assessment.profile());
  // Not before, since the shrinker would then hold the model to the suite's proportions.
  for (auto& [key, finding] : assessment.summary().findings) {
    finding.example.everyday = finding.everyday.count > 0;
  }
  const std::size_t pictures = options.all ? model.mesh.triangles.size() : most_pictures;
  ModelLeaks leaks = trial.leaks(options.reports.contains("--html") ? pictures : 0);
  leaks.file = file;
  leaks.shift = options.mesh_shift.value_or(Point{});
  progress.reset();
  return conclude_check(assessment, *engine, subject, std::move(leaks));
}

}  // namespace

Exit check(const Options& options) {
  const Subject subject(options, "check");
  if (!options.requests.empty()) return check_requests(options, subject);
  if (options.mesh) return check_model(options, *options.mesh, subject);
  if (const auto& bundled = subject.bundled(); bundled && bundled->recording()) {
    Options of_recording = options;  // Its replays and its report name the recording.
    of_recording.engine = subject.name();
    return judge_files(of_recording, *bundled->recording(), std::nullopt, bundled);
  }
  return check_suite(options, subject);
}

}  // namespace plumbline::cli
