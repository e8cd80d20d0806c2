#include "conform/wire/json.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "conform/wire/input_error.hpp"

namespace plumbline::conform {

const Json* Json::find(std::string_view name) const {
  if (type != Type::object) return nullptr;
  const Json* found = nullptr;
  for (const Json& member : *this) {
    if (member.key == name) found = &member;
  }
  return found;
}

std::string_view Json::text_of(std::string_view name) const {
  const Json* member = find(name);
  return member != nullptr && member->type == Type::string ? member->text : std::string_view{};
}

bool Json::has(std::string_view name) const {
  const Json* member = find(name);
  if (member == nullptr || member->type == Type::null) return false;
  return member->type != Type::boolean || member->text == "true";
}

std::string Json::describe() const {
  if (type == Type::object) return "an object";
  if (type == Type::array) return "an array of " + std::to_string(size);
  return type == Type::string ? '"' + excerpt(text, 40) + '"' : excerpt(text, 40);
}

void write_text(std::string& out, std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) {
    out += '"';
    out += text;
    out += '"';
  } else {
    // ASCII alone, so that no control character of any kind reaches a terminal.
    out += nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  }
}

void write_real(std::string& out, double real) {
  if (std::isnan(real)) {
    out += "\"nan\"";
  } else if (std::isinf(real)) {
    out += real > 0 ? "\"inf\"" : "\"-inf\"";
  } else if (real == 0 && std::signbit(real)) {
    out += "-0.0";  // Many parsers read "-0" as an integer, which has no sign.
  } else {
    std::array<char, 32> digits{};
    out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), real));
  }
}

}  // namespace plumbline::conform
