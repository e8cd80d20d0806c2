#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "conform/probe/gauges.hpp"
#include "conform/runner/engine.hpp"

namespace plumbline::conform {

/// Whether an answer is right with no slack on its decision, nor on whether a list is empty.
bool fits_strictly(const Exchange& rung, const oracle::Conventions& conventions);

/// An engine's answers along one gauge, at both of its sizes. Its cases are strict.
class Ladder {
 public:
  /// The cases that were judged, by x.
  using Rungs = std::map<double, Exchange>;

  /// The highest rung whose answer is wrong if there are no cutoffs, and the next one up.
  struct Flip {
    Rungs::const_iterator below;
    Rungs::const_iterator above;
  };

  /// `words` are the engine's other conventions.
  Ladder(const Gauge& gauge, const Switch& which, const Operation& operation,
         const oracle::Conventions& words);

  const Switch& which() const { return *which_; }
  const Operation& operation() const { return *operation_; }
  const Rungs& rungs(std::size_t size) const { return rungs_.at(size); }
  std::optional<Flip> flip(std::size_t size) const;

  /// Whether the engine declined the least x at both sizes, which leaves a cutoff room to hide.
  bool is_cut_short() const;

  /// Tries each power of two, and then narrows each flip down to adjacent binary32 values of x.
  /// The ladders share each batch.
  friend void climb(std::span<Ladder> ladders, Engine& engine);

 private:
  std::vector<double> next_rungs(std::size_t size, bool first) const;
  Case case_at(double x, std::size_t size) const;

  const Gauge* gauge_;
  const Switch* which_;
  const Operation* operation_;
  oracle::Conventions bare_;
  std::array<Rungs, gauge_sizes.size()> rungs_;
};

void climb(std::span<Ladder> ladders, Engine& engine);

}  // namespace plumbline::conform
