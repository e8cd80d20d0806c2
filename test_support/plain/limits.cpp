#include "test_support/plain/limits.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "conform/operations/anatomy.hpp"
#include "conform/operations/volume_types.hpp"
#include "test_support/plain/mutation.hpp"

namespace plumbline::plain {
namespace {

using namespace conform;
using Kind = WireType::Kind;

/// The values that a byte has.
constexpr std::size_t byte_values = 256;

/// Whether to make a mistake that `shows` on this case. Only then is the mutant reached, so it must
/// be caught in just those operations whose cases can show it. The suite's own tests say which.
template <Text name>
bool errs(bool shows) {
  return shows && mutant<Mutated, name>();
}

bool is_open_list(const WireType& type) { return type.kind == Kind::list && !type.length; }

void misread_list(Value::Items& items) {
  const std::size_t size = items.size();
  if (errs<"only the first 8 items are read">(size > 8)) items.resize(8);
  if (errs<"only the first 16 items are read">(size > 16)) items.resize(16);
  if (errs<"only the first 32 items are read">(size > 32)) items.resize(32);
  if (errs<"only the first 64 items are read">(size > 64)) items.resize(64);
  if (errs<"only the first 128 items are read">(size > 128)) items.resize(128);
  if (size <= byte_values) return;
  if (mutant<Mutated, "only the first 256 items are read">()) items.resize(byte_values);
  if (mutant<Mutated, "the last of over 256 items is dropped">()) items.pop_back();
  if (mutant<Mutated, "a list's length is kept in a byte">()) items.resize(size % byte_values);
  if (mutant<Mutated, "an index into a list is kept in a byte">()) {
    for (std::size_t i = byte_values; i < size; ++i) items[i] = items[i % byte_values];
  }
}

void misread_count(std::int64_t& count) {
  constexpr auto most = static_cast<std::int64_t>(byte_values);
  if (errs<"a count is capped at 16">(count > 16)) count = 16;
  if (errs<"a count is capped at 256">(count > most)) count = most;
  if (errs<"a count is kept in a byte">(count >= most)) count %= most;
}

void misread(Value& args, const WireType& type) {
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    Value& argument = args.items()[i];
    if (is_open_list(type.item(i))) misread_list(argument.items());
    if (type.item(i).kind == Kind::record) misread(argument, type.item(i));  // A hull has a list.
    if (type.item(i).meaning == Meaning::count)
      misread_count(std::get<std::int64_t>(argument.data));
  }
}

void miswrite_list(Value::Items& items, const WireType& item) {
  if (errs<"only the first 256 items of an answer are written">(items.size() > byte_values)) {
    items.resize(byte_values);
  }
  if (item.meaning != Meaning::index) return;
  constexpr auto most = static_cast<std::int64_t>(byte_values);
  for (Value& each : items) {
    auto& index = std::get<std::int64_t>(each.data);
    if (errs<"an answer's indices are bytes">(index >= most)) index %= most;
  }
}

/// The lengths by which an engine might give up on a case. Each is zero where the case has none.
struct Distances {
  double coordinate = 0;
  double shape = 0;  ///< A radius, a size, or a triangle's edge.
  double segment = 0;
  double hit = 0;  ///< From the start of the path.
};

Distances distances_of(Value args, const Operation& operation, Value result) {
  const Anatomy parts(args, operation.arguments);
  const Anatomy answer(result, with_meaning(operation.result, Meaning::position));
  Distances found;
  for (const Point* p : parts.positions)
    found.coordinate = std::max(found.coordinate, magnitude(*p));
  for (const double* length : parts.lengths) found.shape = std::max(found.shape, *length);
  for (std::size_t i = 0; i < args.items().size(); ++i) {
    const auto point = [&](std::size_t k) { return std::get<Point>(args.items()[i + k].data); };
    const LooseShape shape = operation.arguments.fields[i].starts;
    if (shape == LooseShape::triangle) found.shape = oracle::length(point(1) - point(0));
    if (shape == LooseShape::segment) found.segment = oracle::length(point(1) - point(0));
    if ((shape == LooseShape::segment || shape == LooseShape::ray) && !answer.positions.empty()) {
      found.hit = oracle::length(*answer.positions.front() - point(0));
    }
  }
  return found;
}

/// An operation reaches these with any distance at all, so the suite must draw ones that show them.
template <Text nearer, Text farther>
bool is_beyond(double distance) {
  const bool at_nearer = errs<nearer>(distance > 0);
  const bool at_farther = errs<farther>(distance > 0);
  return (at_nearer && distance > 1e5) || (at_farther && distance > 1e6);
}

bool says_whether_they_meet(const Operation& operation) {
  return operation.result.kind == Kind::boolean || operation.group() == "classify";
}

/// For a query that says whether shapes meet, or whose answer may be a miss.
void give_up_far_away(Value& result, const Case& request) {
  const bool is_bool = says_whether_they_meet(*request.operation);
  const auto saying = [&](bool meet) {
    return request.operation->result.kind == Kind::boolean
               ? Value{meet}
               : Wire<std::variant<Containment, bool>>::pack(meet);
  };
  const auto [coordinate, shape, segment, hit] =
      distances_of(request.args, *request.operation, result);
  if (is_beyond<"a coordinate beyond 1e5 misses", "a coordinate beyond 1e6 misses">(coordinate) ||
      is_beyond<"a shape larger than 1e5 is missed", "a shape larger than 1e6 is missed">(shape) ||
      is_beyond<"a segment longer than 1e5 misses", "a segment longer than 1e6 misses">(segment) ||
      is_beyond<"a hit farther than 1e5 is missed", "a hit farther than 1e6 is missed">(hit)) {
    result = is_bool ? saying(false) : Value{};
  }
  if (is_bool &&
      is_beyond<"a coordinate beyond 1e5 hits", "a coordinate beyond 1e6 hits">(coordinate)) {
    result = saying(true);
  }
}

bool is_minus_zero(double real) { return real == 0 && std::signbit(real); }

bool has_minus_zero(const std::vector<Point*>& points) {
  return std::ranges::any_of(points, [](const Point* p) {
    return is_minus_zero(p->x) || is_minus_zero(p->y) || is_minus_zero(p->z);
  });
}

/// As by a check of the input that reads the sign bit, or that has a bound for what is finite.
bool is_refused(Value args, const WireType& type) {
  const Anatomy parts(args, type);
  const bool in_length =
      std::ranges::any_of(parts.lengths, [](const double* real) { return is_minus_zero(*real); });
  const bool in_offset =
      std::ranges::any_of(parts.offsets, [](const auto& each) { return is_minus_zero(*each.d); });
  const bool has_sizes = !parts.positions.empty() || !parts.lengths.empty() ||
                         !parts.offsets.empty() || !parts.components.empty();
  return errs<"a coordinate of -0 is refused">(has_minus_zero(parts.positions)) ||
         errs<"a -0 in a direction is refused">(has_minus_zero(parts.directions)) ||
         errs<"a length of -0 is refused">(in_length) ||
         errs<"a plane's offset of -0 is refused">(in_offset) ||
         is_beyond<"a number beyond 1e5 is refused", "a number beyond 1e6 is refused">(
             has_sizes ? largest_real(args) : 0);
}

}  // namespace

Reply ask_with_limits(const std::function<Reply(const Case&)>& engine, const Case& request) {
  const Operation& operation = *request.operation;
  // These must be caught without `extreme`, whose counts and lists may be errors as they are.
  if (request.family == "extreme") return engine(request);
  if (is_refused(request.args, operation.arguments)) return {Reply::Status::error, {}, "refused"};
  Case read = request;
  misread(read.args, operation.arguments);
  Reply reply = engine(read);
  if (reply.status != Reply::Status::result) return reply;
  if (is_open_list(operation.result)) miswrite_list(reply.result.items(), operation.result.item(0));
  if (operation.operation_class == OperationClass::geometric &&
      (operation.result.nullable || says_whether_they_meet(operation))) {
    give_up_far_away(reply.result, request);
  }
  return reply;
}

}  // namespace plumbline::plain
