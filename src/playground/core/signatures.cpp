// The operations and their types, from which the page makes its form.

#include "conform/catalog/catalog.hpp"
#include "conform/wire/values.hpp"
#include "playground/core/calls.hpp"
#include "plumbline/plumbline.h"

namespace plumbline::playground {

using namespace conform;

namespace {

std::string_view kind_of(const WireType& type) {
  using enum WireType::Kind;
  switch (type.kind) {
    case boolean:
      return "boolean";
    case integer:
      return "integer";
    case real:
    case distance:
      return "real";
    case vec:
      return "vec";
    case axis:
    case text:
      return "text";
    case list:
      return "list";
    case record:
      return "record";
    case tuple:
      return "tuple";
    case choice:
      break;
  }
  return "choice";
}

Tree described(const WireType& type) {
  const bool is_axis = type.kind == WireType::Kind::axis;
  Tree tree{{"kind", kind_of(type)},
            {"name", type.name},
            {"fields", Tree::array()},
            {"nullable", type.nullable},
            {"isLimit", type.is_limit},
            {"words", is_axis ? std::vector<std::string_view>{"x", "y", "z"} : type.words}};
  if (type.length) tree["length"] = *type.length;
  for (const Field& field : type.fields) {
    Tree& each =
        tree["fields"].emplace_back(Tree{{"name", field.name}, {"type", described(field.type)}});
    if (field.fallback.is_null()) continue;
    std::string fallback;
    write_result(fallback, field.fallback, field.type);
    each["fallback"] = fallback;
  }
  return tree;
}

}  // namespace

Tree signature_of(const Operation& operation) {
  return {{"name", operation.name},
          {"arguments", described(operation.arguments)},
          {"result", described(operation.result)}};
}

Tree catalog(const Tree& /*ask*/) {
  Tree all = Tree::array();
  for (const Operation& operation : operations()) all.push_back(signature_of(operation));
  return {{"version", PLUMBLINE_VERSION}, {"operations", std::move(all)}};
}

}  // namespace plumbline::playground
