#include "conform/shrink/simplify.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <tuple>

#include "conform/findings/everyday.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/digits.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/mesh_types.hpp"
#include "conform/shrink/reframe.hpp"
#include "conform/shrink/rotations.hpp"

namespace plumbline::conform {
namespace {

/// A long list is shortened first. Until then, only this many of its numbers are tried one by one.
constexpr std::size_t most_single_numbers = 48;

std::size_t complexity_of_real(double real) {
  if (!std::isfinite(real)) return 100;
  if (real == 0) return 0;
  const auto [digits, exponent] = decimal_of(real);
  const bool is_power_of_ten = std::abs(real) == to_binary32(power_of_ten(exponent));
  const int cost = 6 * digits + 2 * std::abs(exponent) - (is_power_of_ten ? 2 : 0);
  return static_cast<std::size_t>(cost) + (real < 0 ? 1 : 0);
}

std::vector<double> reals_of(const Value& value) {
  std::vector<double> reals;
  for_each_real(value, [&reals](double real) { reals.push_back(real); });
  return reals;
}

/// Counts of what makes input special. A fault on special input may have another cause.
using Oddities = std::array<std::ptrdiff_t, 8>;

std::ptrdiff_t count_repeats(const std::vector<Point*>& among) {
  std::vector<std::tuple<double, double, double>> points;
  for (const Point* p : among) {
    if (!std::isnan(dot(*p, *p))) points.emplace_back(p->x, p->y, p->z);
  }
  std::ranges::sort(points);
  return std::distance(std::unique(points.begin(), points.end()), points.end());
}

/// Each hull has its own frame, so two may well share a point.
std::ptrdiff_t count_repeats_in_hulls(Value& args, const WireType& type) {
  std::ptrdiff_t count = 0;
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    if (type.item(i).name != "hull") continue;
    count += count_repeats(Anatomy(args.items()[i], type.item(i)).hull_points);
  }
  return count;
}

/// An engine compares a radius with a plane's equation, and so needs that to have a unit normal.
bool has_sphere(const WireType& type) {
  return type.name == "sphere" || std::ranges::any_of(type.fields, has_sphere, &Field::type);
}

Oddities oddities(Value args, const WireType& type) {
  const Anatomy parts(args, type);
  return {count_repeats(parts.positions),
          count_repeats_in_hulls(args, type),
          std::ranges::count_if(parts.lengths, [](const double* real) { return !(*real > 0); }),
          std::ranges::count_if(parts.directions, [](const Point* v) { return *v == Point{}; }),
          std::ranges::count_if(parts.directions, [](const Point* v) { return !is_unit(*v); }),
          std::ranges::count_if(parts.quaternions,
                                [](const Anatomy::Quaternion& q) {
                                  return !is_unit({q.norm(), 0, 0});
                                }),
          count_flat_shapes(args, type),
          has_sphere(type)
              ? std::ranges::count_if(parts.half_spaces, std::not_fn(is_unit), normal_of)
              : 0};
}

bool is_no_odder(const Value& args, const WireType& type, const Oddities& allowed) {
  return std::ranges::equal(oddities(args, type), allowed, std::less_equal<>{});
}

/// Those of `candidates` that are simplifications of `args`, once each and the simplest first.
std::vector<Value> sifted(std::vector<Value> candidates, const Value& args, const WireType& type) {
  const std::size_t limit = complexity(args);
  const Oddities allowed = oddities(args, type);
  const bool is_finite = all_finite(args);
  std::vector<std::pair<std::size_t, std::size_t>> ranks;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const std::size_t cost = complexity(candidates[i]);
    if (cost < limit && (!is_finite || all_finite(candidates[i])) &&
        is_no_odder(candidates[i], type, allowed)) {
      ranks.emplace_back(cost, i);
    }
  }
  std::ranges::sort(ranks);
  std::vector<Value> kept;
  std::ptrdiff_t first_as_simple = 0;
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    if (i > 0 && ranks[i].first != ranks[i - 1].first) first_as_simple = std::ssize(kept);
    Value& candidate = candidates[ranks[i].second];
    if (std::none_of(kept.begin() + first_as_simple, kept.end(),
                     [&](const Value& other) { return same(other, candidate); })) {
      kept.push_back(std::move(candidate));
    }
  }
  return kept;
}

/// Each way to drop half of a list or less, to drop a limit, or to lower an integer, anywhere in
/// `value`.
std::vector<Value> with_less(const Value& value, const WireType& type) {
  std::vector<Value> lesser;
  if (type.is_limit && !value.is_null()) lesser.emplace_back();
  if (const auto* count = std::get_if<std::int64_t>(&value.data)) {
    for (std::int64_t cut = *count; cut != 0; cut /= 2) lesser.emplace_back().data = *count - cut;
  }
  const auto* items = std::get_if<Value::Items>(&value.data);
  // A mesh's lists hang together, so meshes.cpp shortens them.
  if (items == nullptr || (!type.fields.empty() && is_mesh(type.item(0)))) return lesser;
  if (type.kind == WireType::Kind::list) {
    const auto size = type.length ? 0 : std::ssize(*items);
    for (auto run = size / 2; run > 0 && lesser.size() < most_single_numbers; run /= 2) {
      for (std::ptrdiff_t first = 0; first + run <= size; first += run) {
        Value::Items& rest = lesser.emplace_back(value).items();
        rest.erase(rest.begin() + first, rest.begin() + first + run);
      }
    }
    return lesser;
  }
  for (std::size_t i = 0; i < items->size(); ++i) {
    for (Value& part : with_less((*items)[i], type.fields[i].type)) {
      lesser.emplace_back(value).items()[i] = std::move(part);
    }
  }
  return lesser;
}

std::vector<double> rounder_than(double real) {
  if (!std::isfinite(real)) return {0, 1};
  const auto [digits, exponent] = decimal_of(real);
  const double first = to_digits(real, 1);
  const double neighbour =
      to_digits(first + std::copysign(power_of_ten(exponent), real - first), 1);
  std::vector<double> rounder{0,
                              std::copysign(1, real),
                              first,
                              neighbour,
                              to_digits(std::copysign(power_of_ten(exponent), real), 1),
                              to_digits(exponent < 0 ? 10 * real : real / 10, 1),
                              to_digits(real, 2),
                              to_digits(real, std::max(1, digits - 2))};
  const std::size_t limit = complexity_of_real(real);
  std::erase_if(rounder, [limit](double each) { return complexity_of_real(each) >= limit; });
  return rounder;
}

/// Changes each number that is `from`, and gives each that is its negative the negative of `to`.
void replace(Value& args, double from, double to) {
  for_each_real(args, [&](double& real) {
    if (real == from || (std::isnan(real) && std::isnan(from))) {
      real = to;
    } else if (real == -from) {
      real = 0 - to;
    }
  });
}

void add_single_changes(std::vector<Value>& candidates, const Value& args) {
  const std::vector<double> reals = reals_of(args);
  for (std::size_t i = 0; i < std::min(reals.size(), most_single_numbers); ++i) {
    const auto is_alike = [&](double real) { return std::abs(real) == std::abs(reals[i]); };
    const bool is_shared = std::ranges::count_if(reals, is_alike) > 1;
    for (const double rounder : rounder_than(reals[i])) {
      replace(candidates.emplace_back(args), reals[i], rounder);
      if (!is_shared || (rounder != 0 && std::abs(rounder) != 1)) continue;
      // Two numbers may also be equal by chance.
      std::size_t index = 0;
      for_each_real(candidates.emplace_back(args), [&](double& real) {
        if (index++ == i) real = rounder;
      });
    }
  }
}

void take_simpler(Value& args, const Value& other) {
  const std::vector<double> offered = reals_of(other);
  if (offered.size() != reals_of(args).size()) return;
  auto next = offered.begin();
  for_each_real(args, [&next](double& real) {
    if (complexity_of_real(*next) < complexity_of_real(real)) real = *next;
    ++next;
  });
}

std::vector<Value> systematic_changes(const Value& args, const WireType& type) {
  std::vector<Value> candidates = with_less(args, type);
  if (all_finite(args)) {
    std::ranges::move(reframings(args, type), std::back_inserter(candidates));
    std::ranges::move(simpler_rotations(args, type), std::back_inserter(candidates));
  }
  add_single_changes(candidates, args);
  return sifted(std::move(candidates), args, type);
}

std::vector<Value> random_changes(const Value& args, const WireType& type, std::size_t count,
                                  Random& random) {
  std::vector<std::pair<double, std::vector<double>>> choices;
  for (const double real : reals_of(args)) {
    if (auto rounder = rounder_than(real); !rounder.empty()) {
      choices.emplace_back(real, std::move(rounder));
    }
  }
  const Oddities allowed = oddities(args, type);
  std::vector<Value> candidates(count, args);
  for (Value& candidate : candidates) {
    random.shuffle(choices);
    const std::size_t changes = choices.size() / random.pick<std::size_t>({1, 2, 3, 4, 6});
    for (std::size_t i = 0; i < std::min({changes + 1, choices.size(), most_single_numbers}); ++i) {
      const auto& [real, rounder] = choices[i];
      Value changed = candidate;
      replace(changed, real, rounder[random.index(rounder.size())]);
      if (is_no_odder(changed, type, allowed)) candidate = std::move(changed);
    }
  }
  return sifted(std::move(candidates), args, type);
}

std::vector<Value> blended_changes(const Value& args, const WireType& type,
                                   const std::vector<Value>& others) {
  std::vector<Value> candidates;
  Value all = args;
  for (const Value& other : others) {
    take_simpler(candidates.emplace_back(args), other);
    take_simpler(all, other);
    candidates.push_back(all);
  }
  return sifted(std::move(candidates), args, type);
}

std::vector<Value> with_planes(const MatrixForm& form, std::vector<Value> candidates) {
  for (Value& candidate : candidates) candidate = form.to_planes(std::move(candidate));
  return candidates;
}

}  // namespace

std::size_t complexity(const Value& value) {
  if (matrix_of(value)) return complexity(*value.source);
  std::size_t sum = 0;
  if (const auto* count = std::get_if<std::int64_t>(&value.data)) {
    sum = static_cast<std::size_t>(std::abs(*count));
  } else if (const auto* items = std::get_if<Value::Items>(&value.data)) {
    for (const Value& item : *items) sum += 12 + complexity(item);
  } else {
    for_each_real(value, [&sum](double real) { sum += complexity_of_real(real); });
  }
  return sum;
}

std::vector<Value> simplifications(const Value& args, const WireType& type) {
  const MatrixForm form(args, type);
  return with_planes(form, systematic_changes(form.from_planes(args), form.type()));
}

std::vector<Value> random_simplifications(const Value& args, const WireType& type,
                                          std::size_t count, Random& random) {
  const MatrixForm form(args, type);
  return with_planes(form, random_changes(form.from_planes(args), form.type(), count, random));
}

std::vector<Value> blends(const Value& args, const WireType& type, std::vector<Value> others) {
  const MatrixForm form(args, type);
  for (Value& other : others) other = form.from_planes(std::move(other));
  return with_planes(form, blended_changes(form.from_planes(args), form.type(), others));
}

}  // namespace plumbline::conform
