#include "conform/generators/steered.hpp"

#include <algorithm>

namespace plumbline::conform {
namespace {

/// An input of release 1.0 may start with any bytes, and has these by one chance in 2^32.
constexpr std::array<std::uint8_t, 4> address_mark{'P', 'L', 'B', '#'};

std::vector<Case> steered_cases(const Drawing& drawing, Random& random) {
  return drawing.cases(drawing.arguments(random), "drawn");
}

}  // namespace

Address Address::of(const Drawing& drawing) {
  return {drawing.operation->number, static_cast<std::uint8_t>(drawing.generator_index),
          static_cast<std::uint8_t>(drawing.family)};
}

std::optional<Address> Address::take_from(std::span<const std::uint8_t>& input) {
  constexpr std::size_t size = std::tuple_size_v<Bytes>;
  if (input.size() < size || !std::ranges::equal(input.first(address_mark.size()), address_mark)) {
    return std::nullopt;
  }
  const Address address{input[4] * 256U + input[5], input[6], input[7]};
  input = input.subspan(size);
  return address;
}

Address::Bytes Address::bytes() const {
  const auto [p, l, b, sign] = address_mark;
  const auto high = static_cast<std::uint8_t>(operation / 256);
  const auto low = static_cast<std::uint8_t>(operation % 256);
  return {p, l, b, sign, high, low, generator, family};
}

Steering::Steering(std::span<const Operation* const> operations, std::span<const Family> families,
                   int edition) {
  for (const Operation* operation : operations) {
    const std::vector<Drawing> own = drawings_of(*operation, families, edition);
    drawings_.insert(drawings_.end(), own.begin(), own.end());
    if (operation->edition() == 1) first_operations_.push_back(operation);
  }
  for (const Family family : families) {
    if (edition_of(family) == 1) first_families_.push_back(family);
  }
}

std::vector<Case> Steering::cases(std::span<const std::uint8_t> input) const {
  const std::optional<Address> address = Address::take_from(input);
  Random random(0, input);
  if (address) {
    const auto found = std::ranges::find(drawings_, *address, Address::of);
    return found == drawings_.end() ? std::vector<Case>{} : steered_cases(*found, random);
  }
  if (first_operations_.empty()) return {};
  const Operation* operation = first_operations_[random.index(first_operations_.size())];
  const Drawing drawing{operation, 0, first_families_[random.index(first_families_.size())]};
  return drawing.draws() ? steered_cases(drawing, random) : std::vector<Case>{};
}

}  // namespace plumbline::conform
