#include "cli/assessment.hpp"

#include <fmt/format.h>

#include <set>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/replay.hpp"
#include "cli/report_files.hpp"
#include "cli/subject.hpp"
#include "conform/baseline/edition.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/explain/spec_text.hpp"
#include "conform/findings/tally.hpp"
#include "conform/judge/allowances.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/report/asides.hpp"
#include "conform/report/terminal.hpp"
#include "conform/report/verdict_lines.hpp"
#include "conform/report/wording.hpp"
#include "conform/runner/cleanup.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/text/show.hpp"

namespace plumbline::cli {

namespace fs = std::filesystem;
using namespace conform;

namespace {

/// A report can do without the rules, where PLUMBLINE_DATA has no pages of the spec.
void add_rules(Summary& run) try {
  if (run.findings.empty()) return;
  const SpecText spec;
  for (auto& [key, finding] : run.findings) {
    if (const SpecClause* clause = spec.clause(finding.example.judgement.clause)) {
      finding.example.rule = clause->gist();
    }
  }
} catch (const InputError&) {
  return;
}

/// What must be seen even where stdout has no report for a person.
void complain_in_place_of(const Report& report) {
  if (const std::string notice = version_notice(report); !notice.empty()) complain(notice);
  for (const std::string& loss : report.comparison.lost) complain(loss);
  for (const std::string& loss : report.comparison.waived) complain("waived: " + loss);
  for (const std::string& setting : allowances_in(report.summary)) {
    if (setting.starts_with("slack")) complain("allowed: " + setting);
  }
}

std::size_t count_findings(const Baseline& baseline) {
  std::set<std::pair<std::string_view, FaultKind>> findings;
  for (const auto& [key, known] : baseline.findings) findings.emplace(key.operation, key.kind);
  return findings.size();
}

}  // namespace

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

Exit Assessment::conclude(const Hello& hello, const std::string& name,
                          std::optional<ModelLeaks> model) {
  summary_.engine = hello.engine.empty() ? name : hello.engine;
  summary_.version = hello.version;
  for (auto& [op, operation] : summary_.operations) {
    operation.adapted = hello.adapts(*find_operation(op));
    operation.slack = slack_of(*find_operation(op), profile_);
    operation.allowances = allowances(*find_operation(op), profile_);
    if (const auto named = hello.functions.find(op); named != hello.functions.end()) {
      operation.function = named->second;
    }
  }
  for (auto& [key, finding] : summary_.findings) {
    finding.example.replay = replay_command(options_, finding.example);
  }
  Report report{std::move(summary_), selection_};
  if (options_.engine != BundledEngine::self) report.bundled = options_.engine;
  report.profile = digest_of(profile_);
  report.model = std::move(model);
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

Strictness Assessment::strictness_for(const Summary& run) const {
  Strictness strictness{options_.fail_on};
  // A user's own baseline is there to hold a new version of their engine to the old one.
  if (baseline_.is_bundled && !options_.update_baseline && !run.version.empty() &&
      run.version != baseline_.content->version) {
    strictness.other_version = baseline_.content->version;
  }
  return strictness;
}

Exit Assessment::publish(Report report) {
  choose_baseline(report.summary);
  const std::size_t cases = report.summary.verdicts().total();
  report.comparison =
      compare(report.summary, selection_, baseline_.content, strictness_for(report.summary));
  report.is_accepted = options_.update_baseline;
  add_rules(report.summary);
  // With no case there is nothing to report, but `merge` needs even an empty shard.
  if (cases > 0 || !selection_.shard.is_whole()) write_report_files(options_, report);
  if (options_.verdicts || reports_to_stdout(options_)) {
    complain_in_place_of(report);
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
                       show_count(count_findings(updated), "finding")));
  return Exit::pass;
}

void Assessment::write_terminal(const Report& report) {
  const Extent extent = options_.all ? Extent::all : Extent::one_screen;
  // With --case, the page already shows that case in full.
  if (page_.text().empty()) {
    write_report(page_, report, extent);
  } else {
    write_caveats(page_, report, extent);
    if (!report.complete()) page_.line(page_.inked(Page::Ink::red, conclusion_of(report)));
  }
  write_out(page_.text());
}

}  // namespace plumbline::cli
