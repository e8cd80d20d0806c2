#include "conform/operations/wire_type.hpp"

#include <algorithm>
#include <utility>

namespace plumbline::conform {
namespace {

bool lacks_meaning(const WireType& type) {
  using Kind = WireType::Kind;
  const bool is_number = type.kind == Kind::integer || type.kind == Kind::real ||
                         type.kind == Kind::distance || type.kind == Kind::vec;
  return is_number && type.meaning == Meaning::none;
}

}  // namespace

WireType named(std::string_view name, WireType type) {
  type.name = name;
  return type;
}

WireType with_meaning(WireType type, Meaning meaning) {
  if (lacks_meaning(type)) type.meaning = meaning;
  for (Field& field : type.fields) field.type = with_meaning(std::move(field.type), meaning);
  return type;
}

bool is_meaningful(const WireType& type) {
  return !lacks_meaning(type) && std::ranges::all_of(type.fields, is_meaningful, &Field::type);
}

}  // namespace plumbline::conform
