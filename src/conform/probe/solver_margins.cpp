#include "conform/probe/solver_margins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "conform/operations/digits.hpp"
#include "conform/probe/solver_figures.hpp"

namespace plumbline::conform {
namespace {

/// Two sizes confirm each other. The first two have room for any margin, and the last two are so
/// small that a tolerance of 10^-6 stands out from their rounding.
constexpr std::array<std::array<double, 2>, 2> corner_sizes{{{0.75, 3}, {0x1p-8, 0x1p-6}}};

/// The share by which the gaps of two sizes may differ.
constexpr double gap_agreement = 0.1;

/// Each round divides the range of gaps into this many parts. The last leaves it 0.1% wide.
constexpr int gap_parts = 8;
constexpr int gap_rounds = 5;
constexpr int gap_steps = 1 << 14;  ///< On each side of zero: half of 8^5.

/// The gaps run from half of the size down through this many powers of two, which is to rounding.
constexpr double gap_octaves = 20;

/// The share of a measured gap that may be the search's own error.
constexpr double gap_resolution = 0.003;

/// How far a cube's corner recedes when its edges are rounded to a radius of 1.
constexpr double corner_loss = std::numbers::sqrt3 - 1;

/// A margin doubles with a second polytope, and a tolerance stays. This is between the two.
constexpr double same_gap_share = 0.75;

/// The search for the widest gap at which one operation says that shapes of one size meet.
struct GapSearch {
  const Operation* operation;
  double size;
  int meets = -gap_steps;  ///< A step, as is `misses`. The two ends are never asked.
  int misses = gap_steps;
  bool is_lost = false;  ///< The engine gave no result for some gap.

  double gap_at(int step) const {
    const double share = std::abs(step) / static_cast<double>(gap_steps);
    return std::copysign(size / 2 * std::exp2(gap_octaves * (share - 1)), step);
  }

  int step_of(int part) const { return meets + (misses - meets) / gap_parts * part; }

  /// Takes the answers at the steps between the parts.
  void narrow(std::span<const Exchange> answers) {
    int met = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
      const std::optional<bool> meet = says_they_meet(answers[i], size);
      is_lost = is_lost || !meet;
      if (meet == true) met = static_cast<int>(i) + 1;
    }
    const int next = step_of(met + 1);
    meets = step_of(met);
    misses = next;
  }

  /// Nothing if the answer never flips, or flips within rounding of zero.
  std::optional<double> gap() const {
    if (is_lost || meets == -gap_steps || misses == gap_steps) return {};
    const double found = gap_at(meets);
    return std::abs(found) > solver_noise * 0x1p-24 * size ? std::optional(found) : std::nullopt;
  }
};

void run_gap_searches(std::span<GapSearch> searches, Engine& engine) {
  constexpr std::size_t each = gap_parts - 1;
  for (int round = 0; round < gap_rounds && !searches.empty(); ++round) {
    std::vector<Exchange> batch;
    for (const GapSearch& search : searches) {
      for (int part = 1; part < gap_parts; ++part) {
        const double gap = search.gap_at(search.step_of(part));
        batch.push_back({corner_to_corner(*search.operation, search.size, gap), {}});
        batch.back().request.id = "m" + std::to_string(batch.size());
      }
    }
    engine.answer(batch);
    for (std::size_t i = 0; i < searches.size(); ++i) {
      searches[i].narrow(std::span(batch).subspan(i * each, each));
    }
  }
}

/// Where one operation begins to say that corners meet.
struct ContactGap {
  const Operation* operation;
  double gap = 0;
  std::array<double, 2> sizes{};

  std::string shown() const {
    return fmt::format("in {}, corners meet at {} of {:.3g}, with shapes of size {:.2g} and {:.2g}",
                       operation->name, gap > 0 ? "a gap" : "an overlap", std::abs(gap), sizes[0],
                       sizes[1]);
  }
};

/// `searches` are in the order of corner_sizes.
ContactGap confirmed_gap(std::span<const GapSearch> searches) {
  for (std::size_t i = 0; i < corner_sizes.size(); ++i) {
    const std::optional<double> small = searches[2 * i].gap();
    const std::optional<double> large = searches[2 * i + 1].gap();
    if (small && large && std::abs(*small - *large) <= gap_agreement * std::abs(*small)) {
      return {searches.front().operation, *small, corner_sizes.at(i)};
    }
  }
  return {searches.front().operation};
}

/// The gap that does not come from the polytopes: that of round shapes, one that a second
/// polytope does not widen, or one that a single polytope does not have.
ContactGap common_gap(const std::vector<ContactGap>& gaps) {
  std::map<std::size_t, ContactGap> widest;
  for (const ContactGap& each : gaps) {
    ContactGap& held = widest.try_emplace(polytopes_in(*each.operation), each).first->second;
    if (std::abs(each.gap) > std::abs(held.gap)) held = each;
  }
  if (widest.contains(1) && widest.contains(2) &&
      (widest.at(1).gap == 0 ||
       std::abs(widest.at(1).gap) >= same_gap_share * std::abs(widest.at(2).gap))) {
    return std::ranges::max(gaps, {}, [](const ContactGap& each) { return std::abs(each.gap); });
  }
  return widest.contains(0) ? widest.at(0) : ContactGap{gaps.front().operation};
}

Measured measured_length(double length, std::string sentence, const ContactGap& shown_by) {
  if (length == 0) return {};
  const double value = rounded_up(length * (1 - gap_resolution), 2);
  if (value > greatest_number) return {0, {"it would be above its ceiling.", shown_by.shown()}};
  return {value, {std::move(sentence), shown_by.shown()}};
}

void read_gaps(SolverGroup& group, const std::vector<ContactGap>& gaps) {
  const ContactGap common = common_gap(gaps);
  group.tolerance = measured_length(tolerance_headroom * std::abs(common.gap),
                                    "twice the gap that counts as touching.", common);
  double widest = 0;
  for (const ContactGap& each : gaps) {
    const std::size_t polytopes = polytopes_in(*each.operation);
    if (polytopes == 0 || std::abs(each.gap) <= std::abs(common.gap) * (1 + gap_agreement))
      continue;
    const double growth = (each.gap - common.gap) / static_cast<double>(polytopes);
    const double margin = growth > 0 ? growth : -growth / corner_loss;
    if (margin <= widest * (1 + gap_resolution)) continue;
    widest = margin;
    group.margin = measured_length(
        margin,
        growth > 0 ? "polytopes are padded by this." : "corners are rounded to this radius.", each);
  }
}

}  // namespace

oracle::Conventions SolverGroup::added_to(oracle::Conventions conventions) const {
  conventions.solver_margin = static_cast<float>(margin.value);
  conventions.solver_tolerance = static_cast<float>(tolerance.value);
  conventions.solver_relative_tolerance = static_cast<float>(relative_tolerance.value);
  return conventions;
}

std::vector<Setting> SolverGroup::settings_of(const Operation& operation) const {
  std::vector<Setting> settings;
  const auto add = [&](std::string_view name, const Measured& measured) {
    const Switch& which = *std::ranges::find(switches(), name, &Switch::name);
    if (!which.bears_on(operation)) return;
    settings.push_back({&which, &operation, measured.value, measured.evidence});
    if (measured.value == 0 && !measured.evidence.empty()) settings.back().value.reset();
  };
  add("solver_margin", margin);
  add("solver_tolerance", tolerance);
  add("solver_relative_tolerance", relative_tolerance);
  return settings;
}

std::vector<SolverGroup> solver_groups(std::span<const Operation* const> operations) {
  std::map<std::string, std::vector<const Operation*>> by_query;
  for (const Operation* operation : operations) {
    if (may_be_solved(*operation)) by_query[operation->wildcard()].push_back(operation);
  }
  std::vector<SolverGroup> groups;
  groups.reserve(by_query.size());
  for (auto& [query, members] : by_query) groups.push_back({std::move(members)});
  return groups;
}

double rounded_up(double real, int digits) {
  const double place = power_of_ten(static_cast<int>(std::floor(std::log10(real))) + 1 - digits);
  return to_digits(std::ceil(real / place) * place, digits);
}

void measure_margins(std::span<SolverGroup> groups, Engine& engine) {
  std::vector<GapSearch> searches;
  for (const SolverGroup& group : groups) {
    for (const Operation* operation : group.operations) {
      for (const auto& sizes : corner_sizes) {
        for (const double size : sizes) searches.push_back({operation, size});
      }
    }
  }
  run_gap_searches(searches, engine);

  constexpr std::size_t each = 2 * corner_sizes.size();
  std::span<const GapSearch> rest = searches;
  for (SolverGroup& group : groups) {
    std::vector<ContactGap> gaps;
    for (; gaps.size() < group.operations.size(); rest = rest.subspan(each)) {
      gaps.push_back(confirmed_gap(rest.first(each)));
    }
    read_gaps(group, gaps);
  }
}

}  // namespace plumbline::conform
