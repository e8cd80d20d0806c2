#include "fuzz/cases.hpp"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::fuzz {

using namespace conform;

namespace {

/// More would leave nothing of the contact that was drawn.
constexpr std::size_t most_edits = 15;

/// In place of a family: the script is the arguments themselves, so that a seed can be any case.
constexpr std::uint8_t verbatim = 255;

/// A real is its four bytes, the highest first. A count is one byte, and stays small.
Value read_verbatim(Bytes& bytes, const WireType& type) {
  const auto real = [&bytes] {
    std::uint32_t bits = 0;
    for (int i = 0; i < 4; ++i) bits = bits << 8U | bytes.next();
    return double{std::bit_cast<float>(bits)};
  };
  const auto count = [&bytes] { return std::size_t{bytes.next()} % longest_grown_list; };
  if (type.kind == WireType::Kind::real) return {real()};
  if (type.kind == WireType::Kind::vec) return {Point{real(), real(), real()}};
  if (type.kind == WireType::Kind::integer) return {static_cast<std::int64_t>(count())};
  if (type.kind == WireType::Kind::axis) return {std::string(1, "xyz"[count() % 3])};
  if (type.kind == WireType::Kind::text) return {std::string("G")};
  const bool is_list = type.kind == WireType::Kind::list;
  Value::Items items(type.length ? *type.length : is_list ? count() : type.fields.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = read_verbatim(bytes, type.fields[is_list ? 0 : i].type);
  }
  return {std::move(items)};
}

Value arguments_from(Input script, const Operation& operation, std::uint8_t which_family) {
  if (Bytes bytes(script); which_family == verbatim) {
    return read_verbatim(bytes, operation.arguments);
  }
  Family family = all_families().at(which_family % all_families().size());
  if (quota(operation, family, Level::quick) == 0) family = Family::boundary;
  Random random(0, script);
  // The library is exact on each half of a seam by itself.
  return std::move(draw_arguments(operation, family, random).back());
}

}  // namespace

Operations every_operation() {
  static const std::vector<const Operation*> all = [] {
    std::vector<const Operation*> pointers;
    for (const Operation& operation : operations()) pointers.push_back(&operation);
    return pointers;
  }();
  return all;
}

Decoded decode(Input input, Operations operations) {
  Bytes bytes(input);
  const Operation& operation = *operations[bytes.next() % operations.size()];
  const std::uint8_t family = bytes.next();
  const std::uint8_t choice = bytes.next();
  const std::size_t wanted = bytes.next() % (most_edits + 1);

  const Input body = bytes.rest();
  const Input edits = body.last(edit_bytes * std::min(wanted, body.size() / edit_bytes));
  // An edited case is in no family.
  Case request;
  request.id = "fuzzed";
  request.operation = &operation;
  request.args = arguments_from(body.first(body.size() - edits.size()), operation, family);
  return {std::move(request), edits, choice};
}

Case Decoded::edited(Numbers numbers) const {
  Case changed = request;
  apply_edits(edits, changed.args, changed.operation->arguments, numbers);
  announce(changed);
  return changed;
}

void announce(const Case& request) {
  if (!shows_requests) return;
  std::string line;
  write_request(line, request);
  std::fputs(line.c_str(), stderr);
}

void announce(const Case& request, const Reply& reply) {
  if (!shows_requests) return;
  std::string line;
  write_record(line, request, reply);
  std::fputs(line.c_str(), stderr);
}

void complain(std::string_view words, const Case& request, const Reply& reply) {
  std::string record;
  std::string vector;
  std::string bare;
  write_record(record, request, reply);
  write_vector(vector, request);
  write_request(bare, request);
  // All three lines start with the request's keys, and end in a brace and a line break.
  record.resize(record.size() - 2);
  throw Finding(std::string(words) + "\n" + record + vector.substr(bare.size() - 2));
}

}  // namespace plumbline::fuzz
