#include "conform/text/show.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "conform/operations/frustum_matrix.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

using Kind = WireType::Kind;

constexpr std::size_t most_items_shown = 12;
constexpr std::size_t most_message_bytes = 400;
constexpr std::size_t most_family_bytes = 40;

// So that the names fit on a line or two.
constexpr std::size_t most_families_named = 16;
constexpr std::size_t most_operations_named = 3;

std::vector<std::string> show_fields(const Value& record, const WireType& type) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    const Value& item = record.items()[i];
    const Field& field = type.fields[i];
    // A shape that is neither turned nor moved need not say so. The arguments have no type name.
    if (item.is_null() || (!type.name.empty() && same(item, field.fallback))) continue;
    parts.push_back(fmt::format("{} {}", field.name, show_value(item, field.type)));
    if (matrix_of(item)) {
      parts.push_back(fmt::format("{} {}", matrix_key(field.name),
                                  show_value(*item.source, frustum_matrix_type())));
    }
  }
  return parts;
}

std::string show_items(const Value::Items& items, const WireType& type) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < std::min(items.size(), most_items_shown); ++i) {
    parts.push_back(show_value(items[i], type.fields[type.kind == Kind::tuple ? i : 0].type));
  }
  if (parts.size() < items.size()) parts.push_back(fmt::format("... {} in all", items.size()));
  return fmt::format("[{}]", fmt::join(parts, ", "));
}

/// The length of the UTF-8 character that `text` starts with, or 0 if it is not safe to print.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return lead >= ' ' && lead != 0x7f ? 1 : 0;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  char32_t code = lead & (0x7fU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    const auto bits = static_cast<unsigned char>(byte);
    if ((bits & 0xc0U) != 0x80) return 0;
    code = code << 6U | (bits & 0x3fU);
  }
  const char32_t least = length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000;
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  // XML has no place for U+FFFE or U+FFFF.
  const bool is_character =
      code < 0xd800 || (code > 0xdfff && code < 0xfffe) || (code > 0xffff && code <= 0x10ffff);
  return code >= least && is_character && !reorders ? length : 0;
}

}  // namespace

std::string show_real(double real) {
  if (std::isnan(real)) return "nan";
  if (std::abs(real) <= std::numeric_limits<float>::max() && static_cast<float>(real) == real) {
    return fmt::format("{}", static_cast<float>(real));
  }
  return fmt::format("{:.9g}", real);
}

std::string show_count(std::size_t count) {
  if (count < 1000) return std::to_string(count);
  return fmt::format("{},{:03}", show_count(count / 1000), count % 1000);
}

std::string show_count(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", show_count(count), noun, count == 1 ? "" : "s");
}

std::string show_size(double units) {
  if (!std::isfinite(units)) return "no size";
  if (units < 100 || units >= 1e6) return fmt::format("{:.3g} units", units);
  return show_count(static_cast<std::size_t>(std::round(units)), "unit");
}

std::string show_looseness(double looseness) {
  if (!(looseness > 1)) return "by padding alone";
  // Rounded up, so that a profile may declare this very figure.
  return fmt::format("up to {:g} times the smallest", std::ceil(looseness * 1000) / 1000);
}

std::string show_family(const std::string& family) {
  return family.empty() ? "no family" : printable(excerpt(family, most_family_bytes));
}

std::string show_families(const std::vector<std::string>& families) {
  if (families.size() > most_families_named) return show_count(families.size()) + " families";
  std::vector<std::string> names(families.size());
  std::ranges::transform(families, names.begin(), show_family);
  return fmt::to_string(fmt::join(names, ", "));
}

std::string show_operations(const std::vector<std::string>& operations) {
  if (operations.size() > most_operations_named) return show_count(operations.size(), "operation");
  return fmt::to_string(fmt::join(operations, ", "));
}

std::string show_value(const Value& value, const WireType& type) {
  if (value.is_null()) return "null";
  switch (type.kind) {
    case Kind::boolean:
      return std::get<bool>(value.data) ? "true" : "false";
    case Kind::integer:
      return std::to_string(std::get<std::int64_t>(value.data));
    case Kind::real:
    case Kind::distance:
      return show_real(std::get<double>(value.data));
    case Kind::vec: {
      const auto& [x, y, z] = std::get<Point>(value.data);
      return fmt::format("({}, {}, {})", show_real(x), show_real(y), show_real(z));
    }
    case Kind::axis:
    case Kind::text:
      return '"' + printable(excerpt(std::get<std::string>(value.data), most_message_bytes)) + '"';
    case Kind::list:
    case Kind::tuple:
      return show_items(value.items(), type);
    case Kind::record:
      return fmt::format("{{{}}}", fmt::join(show_fields(value, type), ", "));
    case Kind::choice:
      for (std::size_t i = 0; i < type.fields.size(); ++i) {
        if (!value.items()[i].is_null()) return show_value(value.items()[i], type.fields[i].type);
      }
  }
  return {};
}

std::vector<std::string> show_arguments(const Case& request) {
  return show_fields(request.args, request.operation->arguments);
}

std::string show_reply(const Reply& reply, const Operation& operation) {
  std::string words = excerpt(reply.message, most_message_bytes);
  std::replace_if(
      words.begin(), words.end(), [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  words = printable(words);
  switch (reply.status) {
    case Reply::Status::result:
      return show_value(reply.result, operation.result);
    case Reply::Status::error:
      return words.empty() ? "an error" : "an error: " + words;
    case Reply::Status::unsupported:
      return "unsupported";
    case Reply::Status::declined:
      return "declined: " + words;
    case Reply::Status::malformed:
      return "a malformed answer: " + words;
    default:
      return words.empty() ? "no answer" : words;
  }
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length > 0) {
      safe += text.substr(0, length);
    } else {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

std::string printable_lines(std::string_view text, std::size_t indent) {
  const std::size_t end = text.find('\n');
  std::string line(text.substr(0, end));
  std::erase(line, '\r');
  std::replace(line.begin(), line.end(), '\t', ' ');
  if (end == std::string_view::npos) return printable(line);
  return printable(line) + '\n' + std::string(indent, ' ') +
         printable_lines(text.substr(end + 1), indent);
}

}  // namespace plumbline::conform
