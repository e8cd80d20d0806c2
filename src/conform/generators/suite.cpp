#include "conform/generators/suite.hpp"

#include <bit>
#include <cmath>
#include <string>

#include "conform/operations/frustum_matrix.hpp"

namespace plumbline::conform {
namespace {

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
  if (matrix_of(value)) state = hash_value(state, *value.source);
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

}  // namespace

std::size_t quota(const Operation& operation, Family family, Level level) {
  std::size_t sum = 0;
  for (const Drawing& drawing : drawings_of(operation, {&family, 1}, every_edition)) {
    sum += drawing.quota(level);
  }
  return sum;
}

CaseStream::CaseStream(const Operation& operation, const std::vector<Family>& families, Level level,
                       std::uint64_t seed, int edition)
    : drawings_(drawings_of(operation, families, edition)),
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
  for (; drawing_index_ < drawings_.size(); ++drawing_index_, drawn_ = 0, given_ = 0) {
    const Drawing& drawing = drawings_[drawing_index_];
    const std::size_t wanted = drawing.quota(level_);
    while (given_ < wanted && drawn_ < wanted * patience) {
      Random random(mix(mix(seed_, drawing.stream()), drawn_++));
      std::vector<Value> drawn = drawing.arguments(random, given_);
      std::uint64_t hash = name_hash_;
      for (const Value& args : drawn) hash = hash_value(hash, args);
      if (!is_first(shortened(hash))) continue;
      given_ += drawn.size();
      return drawing.cases(std::move(drawn), id_of(hash));
    }
  }
  return {};
}

}  // namespace plumbline::conform
