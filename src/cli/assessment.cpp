#include "cli/assessment.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/replay.hpp"
#include "cli/subject.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/report/tally.hpp"
#include "conform/report/terminal.hpp"
#include "conform/report/text.hpp"
#include "conform/report/verdict_lines.hpp"
#include "conform/runner/cleanup.hpp"
#include "conform/runner/parallel.hpp"

namespace plumbline::cli {

namespace fs = std::filesystem;
using namespace conform;

Assessment::Assessment(const Options& options, Selection selection, std::optional<Suite> suite,
                       const std::optional<BundledEngine>& bundled)
    : options_(options), selection_(std::move(selection)), page_(wants_colour()) {
  summary_.suite = suite;
  load_profile(bundled);
  load_baseline(bundled);
}

void Assessment::load_profile(const std::optional<BundledEngine>& bundled) {
  if (options_.profile) {
    profile_ = profile_named(*options_.profile);
  } else if (bundled && !options_.no_profile && fs::exists(bundled->profile())) {
    profile_ = read_profile(bundled->profile());
  }
}

void Assessment::load_baseline(const std::optional<BundledEngine>& bundled) {
  if (options_.baseline) {
    baseline_path_ = *options_.baseline;
  } else if (bundled && !options_.no_baseline) {
    baseline_path_ = bundled->baseline();
  } else if (options_.update_baseline) {
    throw InputError("--update-baseline needs --baseline FILE, to say where");
  } else {
    return;
  }
  if (fs::exists(baseline_path_)) {
    baseline_ = read_baseline(baseline_path_);
    if (options_.update_baseline) require_updatable(*baseline_, summary_.suite, selection_);
  } else if (options_.baseline && !options_.update_baseline) {
    throw InputError("there is no baseline " + *options_.baseline +
                     "; --update-baseline writes one");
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
  }
  if (summary_.verdicts().judged() == 0) notes_.fail("nothing judged", why_nothing_was_judged());
  const bool complete = !notes_.failed();
  const Comparison comparison = compare(summary_, selection_, profile_, baseline_);

  if (options_.verdicts) {
    for (const std::string& loss : comparison.lost) complain(loss);
  } else if (summary_.verdicts().total() > 0) {
    write_report(comparison, complete);
  }
  for (const std::string& line : notes_.lines()) complain(line);
  if (!complete) {
    if (options_.update_baseline) complain("the run is incomplete, so the baseline is unchanged");
    return Exit::broken;
  }
  if (!options_.update_baseline) return comparison.fails() ? Exit::findings : Exit::pass;

  const Baseline updated = updated_baseline(baseline_.value_or(Baseline{}), summary_, selection_);
  replace_file(baseline_path_, baseline_text(updated));
  complain(fmt::format("wrote {}, with {}", baseline_path_.string(),
                       show_count(updated.findings.size(), "finding")));
  return Exit::pass;
}

void Assessment::write_report(const Comparison& comparison, bool complete) {
  if (!selection_.case_id) {
    write_overview(page_, summary_);
    write_findings(page_, summary_, comparison,
                   [&](const Example& example) { return replay_command(options_, example); });
    if (complete) write_conclusion(page_, comparison);
  }
  if (!complete) {
    page_.line();
    page_.line(page_.inked(Page::Ink::red, "The run is incomplete."));
  }
  write_out(page_.text());
}

std::string Assessment::why_nothing_was_judged() const {
  const std::size_t cases = summary_.verdicts().total();
  return "nothing was judged: " +
         (cases == 0 ? nothing_selected(options_) : "every case was skipped");
}

}  // namespace plumbline::cli
