#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <optional>

#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/subject_types.hpp"
#include "conform/wire/input_error.hpp"
#include "conform/wire/values.hpp"

namespace plumbline::conform {
namespace {

using Kind = WireType::Kind;
using Type = Json::Type;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Where a value is. It is spelled out only for an error.
struct Path {
  const Path* parent = nullptr;
  std::string_view key{};  ///< Empty for an item of an array.
  std::size_t index = 0;

  std::string spelled() const {
    if (parent == nullptr) return std::string(key);
    if (key.empty()) return fmt::format("{}[{}]", parent->spelled(), index);
    return fmt::format("{}.{}", parent->spelled(), key);
  }
};

[[noreturn]] void mismatch(const Path& path, std::string_view wanted, const Json& found) {
  throw InputError(
      fmt::format("{}: expected {}, not {}", path.spelled(), wanted, found.describe()));
}

template <class Real>
Real nearest(std::string_view token) {
  Real real = 0;
  if (std::from_chars(token.data(), token.data() + token.size(), real).ec == std::errc{}) {
    return real;
  }
  // It rounds to zero or to an infinity, and from_chars does not say which.
  const bool huge = std::abs(std::strtod(std::string(token).c_str(), nullptr)) > 1;
  const Real size = huge ? std::numeric_limits<Real>::infinity() : 0;
  return token.starts_with('-') ? -size : size;
}

/// The bits of a binary32, or a name of NaN or an infinity.
std::optional<double> real_in_string(std::string_view text) {
  const char* const end = text.data() + text.size();
  if (text.size() == 10 && (text.starts_with("0x") || text.starts_with("0X"))) {
    std::uint32_t bits = 0;
    if (std::from_chars(text.data() + 2, end, bits, 16).ptr != end) return std::nullopt;
    return std::bit_cast<float>(bits);
  }
  double real = 0;
  if (std::from_chars(text.data(), end, real).ptr != end || std::isfinite(real))
    return std::nullopt;
  return real;
}

std::string wanted_for(const WireType& type) {
  if (type.kind == Kind::vec) return "[x,y,z]";
  if (type.kind == Kind::boolean) return "a bool";
  if (!type.words.empty()) {
    return fmt::format(R"("{}" or "{}")",
                       fmt::join(type.words.begin(), type.words.end() - 1, R"(", ")"),
                       type.words.back());
  }
  if (type.kind == Kind::choice) {
    std::string forms;
    for (const Field& form : type.fields) {
      forms += (forms.empty() ? "" : " or ") + wanted_for(form.type);
    }
    return forms;
  }
  if (type.kind == Kind::tuple) return fmt::format("an array of {}", type.fields.size());
  if (type.kind == Kind::list) {
    return type.length ? fmt::format("an array of {}", *type.length) : "an array";
  }
  std::vector<std::string_view> keys;
  keys.reserve(type.fields.size());
  for (const Field& field : type.fields) keys.push_back(field.name);
  return fmt::format("{{{}}}", fmt::join(keys, ", "));
}

bool is_known(std::string_view key, const WireType& type) {
  return std::ranges::count(type.fields, key, &Field::name) > 0 ||
         std::ranges::count(type.derived, key, &WireType::Derived::name) > 0;
}

/// Names the key, and an unknown one beside it that looks like a misspelling of it.
[[noreturn]] void missing(const Path& path, const Json& object, const WireType& type,
                          std::string_view key) {
  std::vector<std::string_view> unknown;
  for (const Json& member : object) {
    if (!is_known(member.key, type)) unknown.push_back(member.key);
  }
  std::string message = fmt::format("{}: \"{}\" is missing", path.spelled(), key);
  if (const std::string_view typed = nearest_name(key, unknown); !typed.empty()) {
    message += fmt::format("; is \"{}\" meant to be \"{}\"?", excerpt(typed), key);
  }
  throw InputError(message);
}

/// A pose or a limit under another name would give way to its default, and a right answer would
/// then be called a fault. WIRE-2.
void refuse_stand_in(const Path& path, const Json& object, const WireType& type,
                     const Field& left_out) {
  const Kind kind = left_out.type.kind;
  const bool is_pose = !left_out.fallback.is_null() && (kind == Kind::vec || kind == Kind::tuple);
  if (!is_pose && !left_out.type.is_limit) return;
  for (const Json& member : object) {
    if (member.type != (is_pose ? Type::array : Type::number) || is_known(member.key, type)) {
      continue;
    }
    throw InputError(
        fmt::format(R"({0}: is "{1}" meant to be "{2}"? If it is only a note, give "{2}" too)",
                    path.spelled(), excerpt(member.key), left_out.name));
  }
}

/// How well a value suits one form of a choice: 0 for not at all, and most if nothing is missing.
std::size_t fit(const Json& json, const WireType& form) {
  constexpr std::size_t whole = std::numeric_limits<std::size_t>::max();
  if (form.kind == Kind::boolean) return json.type == Type::boolean ? whole : 0;
  if (form.kind == Kind::text) return json.type == Type::string ? whole : 0;
  if (form.kind != Kind::record) return json.type == Type::object ? 0 : 1;
  std::size_t present = 0;
  bool complete = true;
  for (const Field& field : form.fields) {
    if (json.find(field.name) != nullptr) {
      ++present;
    } else if (!field.type.nullable) {
      complete = false;
    }
  }
  return complete ? whole : present;
}

struct Reader {
  Precision precision;
  bool null_is_nan;  ///< For a real by itself. In a vec it always is.

  Value read(const Json& json, const WireType& type, const Path& path) const {
    if (json.type == Type::null && type.nullable) return {};
    switch (type.kind) {
      case Kind::boolean:
        if (json.type != Type::boolean) mismatch(path, "true or false", json);
        return {json.text == "true"};
      case Kind::integer:
        return {integer(json, path)};
      case Kind::real:
      case Kind::distance: {
        const double number =
            json.type == Type::null && null_is_nan ? not_a_number : real(json, path);
        if (type.is_limit && number == std::numeric_limits<double>::infinity()) return {};
        return {number};
      }
      case Kind::vec:
        return {vec(json, path)};
      case Kind::axis:
        if (json.type != Type::string ||
            (json.text != "x" && json.text != "y" && json.text != "z")) {
          mismatch(path, R"("x", "y" or "z")", json);
        }
        return {std::string(json.text)};
      case Kind::text:
        return {text(json, type, path)};
      case Kind::list:
      case Kind::tuple:
        return {array(json, type, path)};
      case Kind::record:
        return {record(json, type, path)};
      case Kind::choice:
        return {choice(json, type, path)};
    }
    return {};
  }

  static std::string text(const Json& json, const WireType& type, const Path& path) {
    const bool is_free = type.words.empty();
    if (json.type != Type::string || (!is_free && std::ranges::count(type.words, json.text) == 0)) {
      mismatch(path, is_free ? "a string" : wanted_for(type), json);
    }
    return std::string(json.text);
  }

  static std::int64_t integer(const Json& json, const Path& path) {
    using Limits = std::numeric_limits<std::int32_t>;
    const double number = json.type == Type::number ? nearest<double>(json.text) : not_a_number;
    if (number != std::trunc(number)) mismatch(path, "an integer", json);
    if (number < Limits::min() || number > Limits::max()) {
      mismatch(path, fmt::format("an integer from {} to {}", Limits::min(), Limits::max()), json);
    }
    return static_cast<std::int64_t>(number);
  }

  double real(const Json& json, const Path& path) const {
    if (json.type == Type::number) {
      return precision == Precision::binary32 ? nearest<float>(json.text)
                                              : nearest<double>(json.text);
    }
    if (json.type != Type::string) mismatch(path, "a number", json);
    const std::optional<double> named = real_in_string(json.text);
    if (!named) mismatch(path, R"(a number, "nan", "inf" or bits such as "0x3dcccccd")", json);
    return *named;
  }

  Point vec(const Json& json, const Path& path) const {
    if (json.type != Type::array || json.size != 3) mismatch(path, "[x,y,z]", json);
    Point point;
    std::size_t i = 0;
    for (const Json& item : json) {
      point[i] = item.type == Type::null ? not_a_number : real(item, {&path, {}, i});
      ++i;
    }
    return point;
  }

  Value::Items array(const Json& json, const WireType& type, const Path& path) const {
    const bool is_tuple = type.kind == Kind::tuple;
    const std::size_t length = is_tuple ? type.fields.size() : type.length.value_or(json.size);
    if (json.type != Type::array || json.size != length) mismatch(path, wanted_for(type), json);
    Value::Items items;
    items.reserve(length);
    for (const Json& item : json) {
      const std::size_t i = items.size();
      items.push_back(read(item, type.fields[is_tuple ? i : 0].type, {&path, {}, i}));
    }
    return items;
  }

  Value::Items record(const Json& json, const WireType& type, const Path& path) const {
    if (json.type != Type::object) mismatch(path, wanted_for(type), json);
    Value::Items items;
    items.reserve(type.fields.size());
    for (const Field& field : type.fields) {
      const Json* member = json.find(field.name);
      const bool optional = field.type.nullable || !field.fallback.is_null();
      if (optional && (member == nullptr || member->type == Type::null)) {
        if (member == nullptr) refuse_stand_in(path, json, type, field);
        items.push_back(field.fallback);
      } else if (member != nullptr) {
        items.push_back(read(*member, field.type, {&path, field.name}));
        if (is_frustum(field.type)) read_matrix(json, field.name, items.back(), path);
      } else {
        missing(path, json, type, field.name);
      }
    }
    return items;
  }

  /// The matrix beside a frustum, if `object` has one. WIRE-18.
  void read_matrix(const Json& object, std::string_view name, Value& frustum,
                   const Path& path) const {
    const std::string key = matrix_key(name);
    const Json* member = object.find(key);
    if (member == nullptr || member->type == Type::null) return;
    const Path own{&path, key};
    const Value given = read(*member, frustum_matrix_type(), own);
    if (!all_finite(given)) throw InputError(own.spelled() + ": the matrix is not finite");
    const FrustumMatrix source = Wire<FrustumMatrix>::unpack(given);
    if (const auto stray = first_stray_plane(Wire<Frustum>::unpack(frustum), source)) {
      const auto [normal, w] = planes_of(source).planes.at(*stray);
      throw InputError(fmt::format(
          R"({0}.{1}[{2}] is not the plane that "{3}" gives, which is [{4},{5},{6},{7}])",
          path.spelled(), name, *stray, key, normal.x, normal.y, normal.z, w));
    }
    carry(frustum, source);
  }

  Value::Items choice(const Json& json, const WireType& type, const Path& path) const {
    std::size_t best = 0;
    std::size_t best_fit = 0;
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
      if (const std::size_t each = fit(json, type.fields[i].type); each > best_fit) {
        best = i;
        best_fit = each;
      }
    }
    if (best_fit == 0) mismatch(path, wanted_for(type), json);
    Value::Items items(type.fields.size());
    items[best] = read(json, type.fields[best].type, path);
    return items;
  }
};

}  // namespace

Value read_arguments(const Json& json, const WireType& type) {
  return Reader{Precision::binary32, false}.read(json, type, {nullptr, json.key});
}

Value read_result(const Json& json, const WireType& type, Precision precision) {
  return Reader{precision, true}.read(json, type, {nullptr, json.key});
}

}  // namespace plumbline::conform
