#include "cli/assessment.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/replay.hpp"
#include "cli/report_files.hpp"
#include "cli/subject.hpp"
#include "conform/baseline/edition.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/findings/tally.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/report/terminal.hpp"
#include "conform/report/verdict_lines.hpp"
#include "conform/report/wording.hpp"
#include "conform/runner/cleanup.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/text/show.hpp"

namespace plumbline::cli {

namespace fs = std::filesystem;
using namespace conform;

Assessment::Assessment(const Options& options, Selection selection, std::optional<Suite> suite,
                       const std::optional<BundledEngine>& bundled, StoredBaseline baseline)
    : options_(options),
      selection_(std::move(selection)),
      baseline_(std::move(baseline)),
      page_(wants_colour()) {
  summary_.suite = suite;
  load_profile(bundled);
  if (options.update_baseline && baseline_.content) {
    require_updatable(*baseline_.content, suite, selection_);
  }
  require_report_files(options, baseline_.path);
  if (options.update_baseline) require_replaceable(baseline_.path);
}

void Assessment::load_profile(const std::optional<BundledEngine>& bundled) {
  if (options_.profile) {
    profile_ = profile_named(*options_.profile);
  } else if (bundled && !options_.no_profile && fs::exists(bundled->profile())) {
    profile_ = read_profile(bundled->profile());
  }
}

void Assessment::judge_all(const std::function<Batch()>& next) try {
  Progress progress(!options_.verdicts || !writes_to_terminal());
  VerdictLines lines;
  ReadAhead<Batch> batches(next);
  for (Batch batch; !(batch = batches.next()).empty();) {
    const std::vector<Judgement> judgements = tally(batch, profile_, summary_);
    if (options_.verdicts) {
      write_out(lines.add(batch, judgements));
    } else if (selection_.case_id) {
      write_cases(page_, batch.exchanges, judgements);
    }
    progress.add(batch.size(), batch.exchanges.back().request.operation->name);
  }
} catch (const std::exception&) {
  // They may hold the cause, such as answers under ids that we never sent.
  for (const std::string& line : notes_.lines()) complain(line);
  throw;
}

Exit Assessment::conclude(const Hello& hello, const std::string& name) {
  summary_.engine = hello.engine.empty() ? name : hello.engine;
  summary_.version = hello.version;
  for (auto& [op, operation] : summary_.operations) {
    operation.adapted = hello.adapts(*find_operation(op));
    operation.slack = slack_of(*find_operation(op), profile_);
  }
  for (auto& [key, finding] : summary_.findings) {
    finding.example.replay = replay_command(options_, finding.example);
  }
  Report report{std::move(summary_), selection_};
  if (options_.engine != BundledEngine::self) report.bundled = options_.engine;
  report.profile = digest_of(profile_);
  if (notes_.failed()) report.problems = notes_.lines();
  return publish(std::move(report));
}

void Assessment::choose_baseline(const Summary& run) {
  std::optional<StoredBaseline> other = baseline_of_version(baseline_, run.version);
  if (!other) return;
  baseline_ = std::move(*other);
  if (run.suite) edition_to_run(run.suite->edition, baseline_.content, options_.moves_baseline());
  if (options_.update_baseline) require_updatable(*baseline_.content, run.suite, selection_);
}

Exit Assessment::publish(Report report) {
  choose_baseline(report.summary);
  const std::size_t cases = report.summary.verdicts().total();
  report.comparison = compare(report.summary, selection_, baseline_.content);
  // With no case there is nothing to report, but `merge` needs even an empty shard.
  if (cases > 0 || !selection_.shard.is_whole()) write_report_files(options_, report);
  if (options_.verdicts || reports_to_stdout(options_)) {
    for (const std::string& loss : report.comparison.lost) complain(loss);
  } else if (cases > 0) {
    write_terminal(report);
  }
  for (const std::string& line : report.problems.empty() ? notes_.lines() : report.problems) {
    complain(line);
  }
  if (report.summary.verdicts().judged() == 0) {
    complain("nothing was judged: " +
             (cases == 0 ? nothing_selected(options_) : "every case was skipped"));
  }
  if (!report.complete()) {
    if (options_.update_baseline) complain("the run is incomplete, so the baseline is unchanged");
    return Exit::broken;
  }
  if (!options_.update_baseline) return report.passes() ? Exit::pass : Exit::findings;

  const Baseline updated =
      updated_baseline(baseline_.content.value_or(Baseline{}), report.summary, selection_);
  replace_file(baseline_.path, baseline_text(updated));
  if (const auto& old = baseline_.content; old && is_other_edition(old->suite, updated.suite)) {
    complain(fmt::format("moved from suite edition {} to {}; what is new or grown is now accepted",
                         old->suite->edition, updated.suite->edition));
  }
  complain(fmt::format("wrote {}, with {}", baseline_.path.string(),
                       show_count(updated.findings.size(), "finding")));
  return Exit::pass;
}

void Assessment::write_terminal(const Report& report) {
  // With --case, the page already shows that case in full.
  if (page_.text().empty()) {
    write_report(page_, report);
  } else if (!report.complete()) {
    page_.line();
    page_.line(page_.inked(Page::Ink::red, conclusion_of(report)));
  }
  write_out(page_.text());
}

}  // namespace plumbline::cli
