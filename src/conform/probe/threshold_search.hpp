#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "conform/probe/cutoff_probes.hpp"
#include "conform/runner/engine.hpp"

namespace plumbline::conform {

/// Whether an answer is right with no slack on its decision, nor on whether a list is empty.
bool fits_strictly(const Exchange& sample, const oracle::Conventions& conventions);

/// An engine's answers along one probe, at both of its sizes. Its cases are strict.
class ThresholdSearch {
 public:
  /// The cases that were judged, by x.
  using Samples = std::map<double, Exchange>;

  /// The highest sample whose answer is wrong if there are no cutoffs, and the next one up.
  struct Flip {
    Samples::const_iterator below;
    Samples::const_iterator above;
  };

  /// `choices` are the engine's other conventions.
  ThresholdSearch(const CutoffProbe& cutoff_probe, const Switch& which, const Operation& operation,
                  const oracle::Conventions& choices);

  const Switch& which() const { return *which_; }
  const Operation& operation() const { return *operation_; }
  const Samples& samples(std::size_t size) const { return samples_.at(size); }
  std::optional<Flip> flip(std::size_t size) const;

  /// Whether the engine declined the least x at both sizes, which leaves a cutoff room to hide.
  bool is_cut_short() const;

  /// Tries each power of two, and then narrows each flip down to adjacent binary32 values of x.
  /// The searches share each batch.
  friend void run_searches(std::span<ThresholdSearch> searches, Engine& engine);

 private:
  std::vector<double> next_samples(std::size_t size, bool first) const;
  Case case_at(double x, std::size_t size) const;

  const CutoffProbe* probe_;
  const Switch* which_;
  const Operation* operation_;
  oracle::Conventions bare_;
  std::array<Samples, probe_sizes.size()> samples_;
};

void run_searches(std::span<ThresholdSearch> searches, Engine& engine);

}  // namespace plumbline::conform
