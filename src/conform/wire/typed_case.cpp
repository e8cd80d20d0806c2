#include "conform/wire/typed_case.hpp"

#include <cmath>
#include <memory>

#include "conform/boxes/stored_box.hpp"
#include "conform/operations/digits.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {
namespace {

Value with_typed_reals(Value value) {
  for_each_real(value, [](double& real) { real = std::isfinite(real) ? as_typed(real) : real; });
  return value;
}

}  // namespace

std::string typed_request(const Case& request) {
  Value args = with_typed_reals(request.args);
  for (Value& each : args.items()) {
    if (each.source) each.source = std::make_shared<const Value>(with_typed_reals(*each.source));
  }
  std::string text = R"({"op":)";
  write_text(text, request.operation->name);
  if (const auto form = request.operation->box_form) write_label(text, "box_form", name_of(*form));
  text += R"(,"args":)";
  write_result(text, args, request.operation->arguments);  // Which leaves the derived keys out.
  write_label(text, "law", request.law);
  write_label(text, "group", request.group.empty() ? "" : "1");
  return text + '}';
}

Case read_typed_request(std::string_view text, const std::string& id) {
  JsonParser parser;
  if (const Json& message = parser.parse(text);
      message.find("id") != nullptr || message.size == 0) {
    return read_request(message);
  }
  std::string whole = R"({"id":)";
  write_text(whole, id);
  return read_request(parser.parse(whole + ',' + std::string(text.substr(text.find('{') + 1))));
}

}  // namespace plumbline::conform
