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

std::string_view name_of(WireType::Kind kind) {
  using Kind = WireType::Kind;
  switch (kind) {
    case Kind::boolean:
      return "bool";
    case Kind::integer:
      return "int";
    case Kind::real:
    case Kind::distance:
      return "real";
    case Kind::vec:
      return "vec";
    case Kind::axis:
      return "axis";
    case Kind::text:
      return "string";
    default:
      return {};
  }
}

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
