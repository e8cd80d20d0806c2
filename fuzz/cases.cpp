#include "fuzz/cases.hpp"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/steered.hpp"
#include "conform/operations/layout.hpp"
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
  if (!type.words.empty()) return {std::string(type.words[count() % type.words.size()])};
  if (type.kind == WireType::Kind::text) return {std::string("G")};
  const bool is_list = type.kind == WireType::Kind::list;
  Value::Items items(type.length ? *type.length : is_list ? count() : type.fields.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = read_verbatim(bytes, type.item(i));
  }
  return {std::move(items)};
}

/// `rest` follows the way of drawing: with no `drawing`, it spells the arguments out.
Decoded decode_rest(Input rest, const Operation& operation, const std::optional<Drawing>& drawing) {
  Bytes bytes(rest);
  const std::uint8_t choice = bytes.next();
  const std::size_t wanted = bytes.next() % (most_edits + 1);
  const Input body = bytes.rest();
  const Input edits = body.last(edit_bytes * std::min(wanted, body.size() / edit_bytes));
  const Input script = body.first(body.size() - edits.size());

  // An edited case is in no family.
  Case request;
  request.id = "fuzzed";
  request.operation = &operation;
  if (drawing) {
    Random random(0, script);
    // The library is exact on each half of a seam by itself.
    request.args = std::move(drawing->arguments(random).back());
  } else {
    Bytes spelled(script);
    request.args = read_verbatim(spelled, operation.arguments);
  }
  return {std::move(request), edits, choice};
}

/// As the wire's reader does, at any depth.
void leave_out_infinite_limits(Value& value, const WireType& type) {
  if (type.is_limit) value = Wire<Limit>::pack(Wire<Limit>::unpack(value));
  auto* items = std::get_if<Value::Items>(&value.data);
  if (items == nullptr) return;
  for (std::size_t i = 0; i < items->size(); ++i) {
    leave_out_infinite_limits((*items)[i], type.item(i));
  }
}

}  // namespace

Operations first_operations() {
  static const std::vector<const Operation*> all = [] {
    std::vector<const Operation*> first;
    for (const Operation& operation : operations()) {
      if (operation.edition() == 1) first.push_back(&operation);
    }
    std::ranges::sort(first, {}, &Operation::number);
    return first;
  }();
  return all;
}

Decoded decode(Input input, Operations operations) {
  constexpr auto first_families = static_cast<std::size_t>(Family::extreme) + 1;
  Bytes bytes(input);
  const Operation& operation = *operations[bytes.next() % operations.size()];
  const std::uint8_t family = bytes.next();
  if (family == verbatim) return decode_rest(bytes.rest(), operation, std::nullopt);
  Drawing drawing{&operation, 0, static_cast<Family>(family % first_families)};
  if (!drawing.draws()) drawing.family = Family::boundary;
  return decode_rest(bytes.rest(), operation, drawing);
}

std::optional<Decoded> decode_addressed(Input input, Operations otherwise) {
  const std::optional<Address> address = Address::take_from(input);
  if (!address) return decode(input, otherwise);
  const auto all = operations();
  const auto operation = std::ranges::find(all, address->operation, &Operation::number);
  if (operation == all.end() || address->generator >= operation->generators.size()) return {};
  if (address->family == verbatim) return decode_rest(input, *operation, std::nullopt);
  const Drawing drawing{&*operation, address->generator, static_cast<Family>(address->family)};
  if (address->family >= family_facts.size() || !drawing.draws()) return {};
  return decode_rest(input, *operation, drawing);
}

Case Decoded::edited(Numbers numbers) const {
  Case changed = request;
  apply_edits(edits, changed.args, changed.operation->arguments, numbers);
  leave_out_infinite_limits(changed.args, changed.operation->arguments);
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
