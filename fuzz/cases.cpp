#include "fuzz/cases.hpp"

#include <algorithm>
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
  Family family = all_families().at(bytes.next() % all_families().size());
  if (quota(operation, family, Level::quick) == 0) family = Family::boundary;
  const std::uint8_t choice = bytes.next();
  const std::size_t wanted = bytes.next() % (most_edits + 1);

  const Input body = bytes.rest();
  const Input edits = body.last(edit_bytes * std::min(wanted, body.size() / edit_bytes));
  Random random(0, body.first(body.size() - edits.size()));
  // An edited case is in no family, and the library is exact on each half of a seam by itself.
  Case request;
  request.id = "fuzzed";
  request.operation = &operation;
  request.args = std::move(draw_arguments(operation, family, random).back());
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
