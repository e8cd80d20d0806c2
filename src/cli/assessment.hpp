#pragma once

#include <functional>
#include <optional>

#include "cli/options.hpp"
#include "cli/stored_baseline.hpp"
#include "conform/report/page.hpp"
#include "conform/report/report.hpp"
#include "conform/runner/batch.hpp"
#include "conform/runner/bundled.hpp"
#include "conform/runner/notes.hpp"

namespace plumbline::cli {

/// What `check`, `judge` and `merge` share: the profile and the baseline, the judging, and the
/// report.
class Assessment {
 public:
  /// Reads the profile, so that a mistake in it shows before the run. `bundled` has one if the
  /// options name none.
  Assessment(const Options& options, conform::Selection selection,
             std::optional<conform::Suite> suite,
             const std::optional<conform::BundledEngine>& bundled, StoredBaseline baseline);

  /// For whatever supplies the batches.
  conform::Notes& notes() { return notes_; }

  const conform::Profile& profile() const { return profile_; }
  const std::optional<conform::Baseline>& baseline() const { return baseline_.content; }

  /// Of what has been judged so far.
  conform::Summary& summary() { return summary_; }

  /// Judges each batch, while `next` makes another, until one is empty.
  void judge_all(const std::function<conform::Batch()>& next);

  /// `name` is the engine's if its hello has none.
  Exit conclude(const conform::Hello& hello, const std::string& name,
                std::optional<conform::ModelLeaks> model = {});

  /// Compares a finished run with the baseline, and writes all that the options ask for.
  Exit publish(conform::Report report);

 private:
  void load_profile(const std::optional<conform::BundledEngine>& bundled);
  void choose_baseline(const conform::Summary& run);
  conform::Strictness strictness_for(const conform::Summary& run) const;
  void write_terminal(const conform::Report& report);

  const Options& options_;
  conform::Selection selection_;
  conform::Profile profile_;
  StoredBaseline baseline_;
  conform::Notes notes_;
  conform::Summary summary_;
  conform::Page page_;
};

}  // namespace plumbline::cli
