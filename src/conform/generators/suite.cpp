#include "conform/generators/suite.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <string>

#include "conform/generators/draw.hpp"

namespace plumbline::conform {
namespace {

/// Cases of one operation in one family, at each level.
constexpr std::array<std::size_t, 3> level_sizes{100, 500, 30'000};

/// A family may have fewer distinct cases than its quota. It is left after this many draws a case.
constexpr std::size_t patience = 3;

/// Ids have 13 hex digits: short enough to type, and a run of millions has no two alike by chance.
constexpr int id_digits = 13;

/// A Bloom filter remembers the cases, in the same memory at every level. It never lets one through
/// twice, and at the deep level it takes about two new cases in a million for old.
constexpr std::size_t filter_bits = std::size_t{1} << 25;
constexpr std::uint64_t filter_probes = 4;

std::uint64_t hash_text(std::uint64_t state, std::string_view text) {
  for (const char letter : text) state = mix(state, static_cast<unsigned char>(letter));
  return mix(state, text.size());
}

std::uint64_t hash_real(std::uint64_t state, double real) {
  return mix(state, std::isnan(real) ? 1 : std::bit_cast<std::uint64_t>(real));
}

std::uint64_t hash_value(std::uint64_t state, const Value& value) {
  return std::visit(
      [&]<class T>(const T& part) {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return mix(state, 0);
        } else if constexpr (std::is_same_v<T, double>) {
          return hash_real(state, part);
        } else if constexpr (std::is_same_v<T, Point>) {
          return hash_real(hash_real(hash_real(state, part.x), part.y), part.z);
        } else if constexpr (std::is_same_v<T, std::string>) {
          return hash_text(state, part);
        } else if constexpr (std::is_same_v<T, Value::Items>) {
          for (const Value& item : part) state = hash_value(state, item);
          return mix(state, part.size());
        } else {
          return mix(state, static_cast<std::uint64_t>(part));
        }
      },
      value.data);
}

std::uint64_t shortened(std::uint64_t hash) { return hash >> (64 - 4 * id_digits); }

std::string id_of(std::uint64_t hash) {
  std::string id(id_digits, '0');
  std::uint64_t rest = shortened(hash);
  for (auto digit = id.rbegin(); digit != id.rend(); ++digit, rest >>= 4) {
    *digit = "0123456789abcdef"[rest & 15];
  }
  return id;
}

/// Calls `change` on one real, or on about a third of them.
template <class Change>
void change_some(Value& args, Random& random, Change change) {
  std::size_t count = 0;
  for_each_real(args, [&count](double&) { ++count; });
  if (count == 0) return;
  const std::size_t chosen = random.index(count);
  const bool others_too = random.one_in(2);
  std::size_t index = 0;
  for_each_real(args, [&](double& real) {
    if (index++ == chosen || (others_too && random.one_in(3))) real = rounded(change(real));
  });
}

/// Moves a case off its boundary: mostly by a few steps, and sometimes by enough to pass the slack.
/// A zero moves by steps of the case's largest number, since subnormals belong to `extreme`.
void nudge(Value& args, Random& random) {
  const double largest = largest_real(args);
  const double steps = random.one_in(3) ? std::floor(random.spread(2, 15)) : random.integer(1, 4);
  change_some(args, random, [&](double real) {
    const double size = real != 0 ? real : largest != 0 ? largest : 1;
    if (!std::isfinite(size)) return real;
    return real + random.sign() * std::ldexp(steps, std::max(std::ilogb(size), -126) - 23);
  });
}

/// Gives some numbers an exponent that has nothing to do with the others'.
void scatter(Value& args, Random& random, bool non_finite_too) {
  using Limits = std::numeric_limits<float>;
  change_some(args, random, [&](double real) -> double {
    if (non_finite_too && random.one_in(2)) {
      return random.pick({Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()});
    }
    const double size = random.one_in(4)
                            ? random.pick({Limits::denorm_min(), Limits::min(), Limits::max()})
                            : random.spread(-149, 128);
    return std::copysign(size, std::isnan(real) ? 1 : real);
  });
}

/// An error that binds only the library belongs to `extreme`, which other engines get on request.
bool in_domain(const Operation& operation, const Value& args, Family family) {
  try {
    operation.rule(args);
  } catch (const oracle::Refusal& refusal) {
    return refusal.binds_other_engines || family == Family::extreme;
  } catch (const oracle::OutsideDomain&) {
    return false;
  }
  return true;
}

}  // namespace

std::size_t quota(const Operation& operation, Family family, Level level) {
  if (family == Family::seam && !operation.generate_seam) return 0;
  const std::size_t cases = level_sizes.at(static_cast<std::size_t>(level));
  // However slow an operation is, `near` has to try each of its tolerances from both sides.
  const std::size_t least = family == Family::near ? level_sizes.front() : 50;
  return std::max(cases / operation.cost, least);
}

std::vector<Value> draw_arguments(const Operation& operation, Family family, Random& random) {
  for (;;) {
    Draw draw(family, random);
    if (family == Family::seam) return operation.generate_seam(draw);
    std::vector<Value> drawn;
    Value& args = drawn.emplace_back(operation.generate(draw));
    if (family != Family::near && family != Family::extreme) return drawn;

    // Both families change numbers blindly, which can leave the domain.
    if (family == Family::near ? !random.one_in(4) : random.one_in(4)) nudge(args, random);
    if (family == Family::extreme && random.one_in(3)) {
      scatter(args, random, operation.takes_non_finite);
    }
    if (in_domain(operation, args, family)) return drawn;
  }
}

CaseStream::CaseStream(const Operation& operation, std::vector<Family> families, Level level,
                       std::uint64_t seed)
    : operation_(&operation),
      families_(std::move(families)),
      level_(level),
      name_hash_(hash_text(0, operation.name)),
      seed_(mix(name_hash_, seed)),
      seen_(filter_bits) {}

bool CaseStream::is_first(std::uint64_t hash) {
  bool first = false;
  for (std::uint64_t probe = 0; probe < filter_probes; ++probe) {
    auto bit = seen_[mix(hash, probe) % filter_bits];
    first = first || !bit;
    bit = true;
  }
  return first;
}

std::vector<Case> CaseStream::next() {
  for (; family_index_ < families_.size(); ++family_index_, drawn_ = 0, given_ = 0) {
    const Family family = families_[family_index_];
    const std::size_t wanted = quota(*operation_, family, level_);
    while (given_ < wanted && drawn_ < wanted * patience) {
      Random random(mix(mix(seed_, static_cast<std::uint64_t>(family)), drawn_++));
      std::vector<Value> drawn = draw_arguments(*operation_, family, random);
      std::uint64_t hash = name_hash_;
      for (const Value& args : drawn) hash = hash_value(hash, args);
      if (!is_first(shortened(hash))) continue;

      std::vector<Case> cases;
      for (Value& args : drawn) {
        Case& request = cases.emplace_back();
        request.id = id_of(hash);
        request.operation = operation_;
        request.args = std::move(args);
        request.family = name_of(family);
        if (family == Family::seam) {
          request.law = "watertight";
          request.group = request.id;
          request.id += "-" + std::to_string(cases.size());
        }
      }
      given_ += cases.size();
      return cases;
    }
  }
  return {};
}

}  // namespace plumbline::conform
