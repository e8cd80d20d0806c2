#include "conform/binding/detail/signature.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "conform/boxes/forms.hpp"
#include "conform/operations/frustum_matrix.hpp"

namespace plumbline::binding::detail {
namespace {

using namespace conform;
using Kind = WireType::Kind;

Kind kind_of(const WireType& type) { return type.kind == Kind::distance ? Kind::real : type.kind; }

/// Whether the values of one are those of the other, as an argument's and a parameter's must be.
bool alike(const WireType& a, const WireType& b) {
  if (a.is_limit) return b.is_limit || (kind_of(b) == Kind::real && !b.nullable);
  if (is_frustum(a) && b.name == frustum_matrix_type().name) return !b.nullable;
  return kind_of(a) == kind_of(b) && a.nullable == b.nullable && a.length == b.length &&
         a.words == b.words &&
         std::ranges::equal(a.fields, b.fields, [&a](const Field& x, const Field& y) {
           return (a.kind != Kind::record || x.name == y.name) && alike(x.type, y.type);
         });
}

/// A contact may be given as its bool alone, a hit as its position, and a separation as its
/// distance. A real may not stand for {t}: it is as likely to be a distance.
bool abbreviates(const WireType& given, const WireType& record) {
  if (kind_of(given) == Kind::real) return record.name == "separation";
  return (given.kind == Kind::boolean || given.kind == Kind::vec) && record.kind == Kind::record &&
         record.fields.front().type.kind == given.kind &&
         std::all_of(record.fields.begin() + 1, record.fields.end(),
                     [](const Field& field) { return field.type.nullable; });
}

const Field* field_named(const WireType& record, std::string_view name) {
  const auto found = std::ranges::find(record.fields, name, &Field::name);
  return found == record.fields.end() ? nullptr : &*found;
}

bool fits(const WireType& given, const WireType& declared);

/// Whether every value of `given`, other than null, has a form in `declared`.
bool form_fits(const WireType& given, const WireType& declared) {
  if (given.kind == Kind::choice) {
    return std::ranges::all_of(given.fields,
                               [&](const Field& form) { return fits(form.type, declared); });
  }
  if (declared.kind == Kind::choice) {
    return std::ranges::any_of(declared.fields,
                               [&](const Field& form) { return form_fits(given, form.type); });
  }
  if (abbreviates(given, declared)) return true;
  if (kind_of(given) != kind_of(declared) || given.words != declared.words) return false;
  if (given.kind == Kind::record) {
    const auto is_wanted = [&](const Field& field) {
      const Field* wanted = field_named(declared, field.name);
      return wanted != nullptr && fits(field.type, wanted->type);
    };
    const auto is_supplied = [&](const Field& field) {
      return field.type.nullable || field_named(given, field.name) != nullptr;
    };
    return std::ranges::all_of(given.fields, is_wanted) &&
           std::ranges::all_of(declared.fields, is_supplied);
  }
  return (!declared.length || declared.length == given.length) &&
         std::ranges::equal(given.fields, declared.fields, fits, &Field::type, &Field::type);
}

bool fits(const WireType& given, const WireType& declared) {
  return (declared.nullable || !given.nullable) && form_fits(given, declared);
}

std::string spelled(const WireType& type);

/// In the words of spec/wire.md.
std::string spelled_form(const WireType& type) {
  std::vector<std::string> parts;
  parts.reserve(type.fields.size());
  for (const Field& field : type.fields) {
    parts.push_back(type.kind == Kind::record
                        ? std::string(field.name) + (field.type.nullable ? "?" : "")
                        : spelled(field.type));
  }
  switch (type.kind) {
    case Kind::list:
      return type.length ? fmt::format("[{} of {}]", *type.length, parts.front())
                         : fmt::format("[{}]", parts.front());
    case Kind::tuple:
      return fmt::format("{}[{}]", type.name, fmt::join(parts, ", "));
    case Kind::record:
      return fmt::format("{}{{{}}}", type.name, fmt::join(parts, ", "));
    case Kind::choice:
      return fmt::format("{}", fmt::join(parts, " or "));
    default:
      return std::string(type.words.empty() ? name_of(type.kind) : type.name);
  }
}

std::string spelled(const WireType& type) {
  return spelled_form(type) + (type.nullable && !type.is_limit ? " or null" : "");
}

bool takes(const Operation& operation, std::span<const WireType> parameters) {
  return std::ranges::equal(operation.arguments.fields, parameters, alike, &Field::type);
}

void require_signature(const Operation& operation, std::span<const WireType> parameters,
                       const WireType& result) {
  const std::vector<Field>& arguments = operation.arguments.fields;
  if (!takes(operation, parameters)) {
    std::vector<std::string> wanted;
    std::vector<std::string> taken;
    wanted.reserve(arguments.size());
    taken.reserve(parameters.size());
    for (const Field& each : arguments) {
      wanted.push_back(fmt::format("{}: {}", each.name, spelled(each.type)));
    }
    for (const WireType& each : parameters) taken.push_back(spelled(each));
    throw std::invalid_argument(fmt::format("{} takes ({}), but its function takes ({})",
                                            operation.name, fmt::join(wanted, ", "),
                                            fmt::join(taken, ", ")));
  }
  if (!fits(result, operation.result)) {
    throw std::invalid_argument(fmt::format("{} returns {}, but its function returns {}",
                                            operation.name, spelled(operation.result),
                                            spelled(result)));
  }
}

}  // namespace

const Operation& operation_for(const Operation& declared, std::span<const WireType> parameters,
                               const WireType& result) {
  if (takes(declared, parameters) && fits(result, declared.result)) return declared;
  const Operation* nearest = &declared;
  for (const BoxForm form : box_forms) {
    const Operation& derived = in_form(declared, form);
    if (!takes(derived, parameters)) continue;
    // With no box among its arguments, the form of its result decides.
    if (nearest == &declared || (is_box(result) && has_form(result, form))) nearest = &derived;
  }
  require_signature(*nearest, parameters, result);
  return *nearest;
}

Value converted(const Value& result, const WireType& given, const WireType& declared) {
  if (result.is_null()) return {};
  if (given.kind == Kind::choice) {
    const std::size_t form = result.items().front().is_null() ? 1 : 0;
    return converted(result.items()[form], given.fields[form].type, declared);
  }
  if (declared.fields.empty()) return result;

  Value::Items items(declared.kind == Kind::list ? result.items().size() : declared.fields.size());
  if (declared.kind == Kind::choice) {
    std::size_t form = 0;
    while (!form_fits(given, declared.item(form))) ++form;
    items[form] = converted(result, given, declared.fields[form].type);
  } else if (abbreviates(given, declared)) {
    items.front() = result;
  } else {
    for (std::size_t i = 0; i < result.items().size(); ++i) {
      const Field& from = given.fields[given.kind == Kind::list ? 0 : i];
      const Field& to =
          given.kind == Kind::tuple ? declared.fields[i] : *field_named(declared, from.name);
      const auto place = static_cast<std::size_t>(&to - declared.fields.data());
      items[given.kind == Kind::list ? i : place] =
          converted(result.items()[i], from.type, to.type);
    }
  }
  return {std::move(items)};
}

}  // namespace plumbline::binding::detail
