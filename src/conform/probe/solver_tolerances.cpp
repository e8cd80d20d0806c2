#include "conform/probe/solver_tolerances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "conform/probe/solver_figures.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

using oracle::Conventions;

/// At the first size only a relative tolerance shows. An absolute one is the same at the others.
constexpr std::array<double, 3> tie_sizes{1024, 1, 0.0625};

/// An error that grows with the shapes is 16 times larger at the second size than at the third.
constexpr double most_growth = 4;

/// Near ties of one group at one size, shared among its operations.
constexpr std::size_t ties_per_group = 240;

/// An error that needs a larger tolerance than this is gross. No engine's is as loose.
constexpr double loosest_tolerance = 1.0 / 32;

/// The tolerance that an error needs is sought in steps of 19%, down to 2^-32 of the loosest.
constexpr double need_steps_per_octave = 4;
constexpr int need_steps = 128;

/// A tolerance shows as at least this many errors within a factor of 2 of each other.
constexpr std::size_t smallest_crowd = 4;

/// Where there are many errors, fewer than one in this many may be scattered above the crowd.
constexpr std::size_t errors_per_outlier = 10;

/// An operation says nothing of its solver's tolerance if one in this many of its errors is gross.
constexpr std::size_t ties_per_gross_error = 4;

/// A smaller absolute tolerance may be lost in the rounding of the second size.
constexpr double least_seen_twice = 1e-4;

/// A relative tolerance below this is within the slack of a solver.
constexpr double least_relative_tolerance = 0x1p-15;

using Number = float Conventions::*;
using ChoicesOf = std::function<Conventions(const Operation&)>;

/// The least value of `number` that passes an answer: 0 if it passes as it is, and +∞ if it is
/// gross.
double need_of(const Exchange& tie, Conventions conventions, Number number) {
  const auto passes = [&] {
    return judge_under(tie.request, tie.reply, {conventions, solver_noise}).verdict !=
           Verdict::fault;
  };
  if (passes()) return 0;
  const auto value_at = [](int step) {
    return loosest_tolerance * std::exp2(-step / need_steps_per_octave);
  };
  int enough = -1;
  for (int too_small = need_steps; too_small - enough > 1;) {
    const int step = (enough + too_small) / 2;
    conventions.*number = static_cast<float>(value_at(step));
    (passes() ? enough : too_small) = step;
  }
  return enough < 0 ? oracle::unbounded : value_at(enough);
}

/// What the errors at one size say of a tolerance.
struct Crowd {
  double top = 0;  ///< The largest need in it. Zero if there is no crowd, or if it has no top.
  std::size_t errors = 0;  ///< Up to `top`.
  std::size_t beyond = 0;
  bool has_no_top = false;
};

/// A tolerance is a ceiling: errors crowd up to it, and the few that are above it are far above.
Crowd crowd_in(std::vector<double> needs) {
  std::erase(needs, 0.0);
  std::ranges::sort(needs, std::greater{});
  const auto is_near = [&](std::size_t above, std::size_t below) {
    return needs[above] < oracle::unbounded && needs[above] <= 2 * needs[below];
  };
  std::size_t top = 0;
  while (top + smallest_crowd <= needs.size() && !is_near(top, top + smallest_crowd - 1)) ++top;
  if (top + smallest_crowd > needs.size()) return {.beyond = needs.size()};
  while (top > 0 && is_near(top - 1, top)) --top;
  const auto outliers =
      std::count_if(needs.begin(), needs.begin() + static_cast<std::ptrdiff_t>(top),
                    [](double need) { return need < oracle::unbounded; });
  if (2 * needs[top] > loosest_tolerance ||
      static_cast<std::size_t>(outliers) >=
          std::max(smallest_crowd, needs.size() / errors_per_outlier)) {
    return {.beyond = needs.size(), .has_no_top = true};
  }
  return {needs[top], needs.size() - top, top};
}

/// The near ties of one group, and the engine's answers.
class Ties {
 public:
  Ties(SolverGroup& group, std::span<const Exchange> answers, const ChoicesOf& choices_of)
      : group_(group), answers_(answers), choices_of_(choices_of) {}

  void measure_relative() const {
    const Switch& which =
        *std::ranges::find(switches(), "solver_relative_tolerance", &Switch::name);
    if (!which.bears_on(*group_.operations.front())) return;
    const Crowd crowd = crowd_at(0, &Conventions::solver_relative_tolerance);
    if (crowd.has_no_top) group_.relative_tolerance = {0, {no_top}};
    if (crowd.top >= least_relative_tolerance) group_.relative_tolerance = measured(crowd);
  }

  /// It only widens the tolerance that the corners showed.
  void measure_absolute() const {
    const Crowd large = crowd_at(1, &Conventions::solver_tolerance);
    const Crowd small = crowd_at(2, &Conventions::solver_tolerance);
    // Errors that only the smallest shapes have are failures on small shapes, and no tolerance.
    const bool is_small_confirmed =
        small.top <= std::max(least_seen_twice, most_growth * large.top);
    const bool grows = !small.has_no_top && large.top > most_growth * small.top;
    const Crowd& widest = is_small_confirmed && small.top > large.top ? small : large;
    if (!large.has_no_top && !grows && widest.top > 0) {
      group_.tolerance = measured(widest);
    } else if ((large.has_no_top || small.has_no_top || grows || small.top > 0) &&
               group_.tolerance.value == 0 && group_.relative_tolerance.evidence.empty()) {
      group_.tolerance = {0, {no_top}};
    }
  }

 private:
  static constexpr const char* no_top =
      "some near ties are wrong, but no one value bounds their errors.";

  static Measured measured(const Crowd& crowd) {
    return {rounded_up(tolerance_headroom * crowd.top, 1),
            {fmt::format(
                "twice the {:.2g} that {} need{}.", crowd.top, show_count(crowd.errors, "near tie"),
                crowd.beyond == 0 ? "" : fmt::format(", with {} far beyond it", crowd.beyond))}};
  }

  Crowd crowd_at(std::size_t size, Number number) const {
    const std::size_t count = answers_.size() / tie_sizes.size();
    const std::span<const Exchange> ties = answers_.subspan(size * count, count);
    std::vector<double> needs(count);
    parallel_for(count, [&](std::size_t i) {
      needs[i] = need_of(ties[i], group_.added_to(choices_of_(*ties[i].request.operation)), number);
    });
    const std::size_t each = count / group_.operations.size();
    for (std::size_t first = 0; first < count; first += each) {
      const std::span<double> own = std::span(needs).subspan(first, each);
      const auto gross = static_cast<std::size_t>(std::ranges::count(own, oracle::unbounded));
      if (gross * ties_per_gross_error >= each) std::ranges::fill(own, 0.0);
    }
    return crowd_in(std::move(needs));
  }

  SolverGroup& group_;
  std::span<const Exchange> answers_;  ///< By size, and then by operation.
  const ChoicesOf& choices_of_;
};

void add_near_ties(const SolverGroup& group, std::vector<Exchange>& batch) {
  for (const double size : tie_sizes) {
    for (const Operation* operation : group.operations) {
      // The same figures at each size, so that only the size can change an error.
      Random random(operation->number);
      for (std::size_t i = 0; i < ties_per_group / group.operations.size(); ++i) {
        batch.push_back({near_tie(*operation, size, random), {}});
        batch.back().request.id = "t" + std::to_string(batch.size());
      }
    }
  }
}

}  // namespace

void measure_tolerances(std::span<SolverGroup> groups, Engine& engine,
                        const ChoicesOf& choices_of) {
  std::vector<Exchange> batch;
  std::vector<std::size_t> starts{0};
  for (const SolverGroup& group : groups) {
    // A bool has no error but at the contact, which the corners have shown.
    if (query_of(*group.operations.front()) != "overlap") add_near_ties(group, batch);
    starts.push_back(batch.size());
  }
  if (batch.empty()) return;
  engine.answer(batch);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (starts[i] == starts[i + 1]) continue;
    const Ties ties(groups[i], std::span(batch).subspan(starts[i], starts[i + 1] - starts[i]),
                    choices_of);
    ties.measure_relative();
    ties.measure_absolute();
  }
}

}  // namespace plumbline::conform
