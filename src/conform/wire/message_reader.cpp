#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>

#include "conform/boxes/forms.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/subject_types.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {
namespace {

using Type = Json::Type;
using Status = Reply::Status;

const Json& required(const Json& message, std::string_view key) {
  if (const Json* member = message.find(key)) return *member;
  std::vector<std::string_view> keys;
  for (const Json& member : message) keys.push_back(member.key);
  std::string text = '"' + std::string(key) + "\" is missing";
  if (const std::string_view typed = nearest_name(key, keys); !typed.empty()) {
    text += "; is \"" + excerpt(typed) + "\" meant to be \"" + std::string(key) + "\"?";
  }
  throw InputError(text);
}

[[noreturn]] void mismatch(const Json& member, const std::string& wanted) {
  throw InputError(std::string(member.key) + ": expected " + wanted + ", not " + member.describe());
}

/// A key that labels something: a string, or a number taken as its digits.
std::string label(const Json& message, std::string_view key) {
  const Json* member = message.find(key);
  if (member == nullptr || member->type == Type::null) return {};
  if (member->type != Type::string && member->type != Type::number) mismatch(*member, "a string");
  return std::string(member->text);
}

/// The digits of a number that is an integer. An engine that holds ids as doubles may write `7.0`.
std::optional<std::string> integer_digits(const Json& json) {
  if (json.type != Type::number) return std::nullopt;
  const std::string_view digits = json.text.substr(json.text.starts_with('-') ? 1 : 0);
  if (!digits.starts_with('0') && digits.find_first_not_of("0123456789") == std::string::npos) {
    return std::string(json.text);
  }
  double number = NAN;
  std::from_chars(json.text.data(), json.text.data() + json.text.size(), number);
  if (number != std::trunc(number) || std::abs(number) > 0x1p53) return std::nullopt;
  return std::to_string(static_cast<std::int64_t>(number));
}

void read_id(const Json& message, Case& request) {
  const Json& id = required(message, "id");
  request.id_is_integer = id.type != Type::string;
  std::optional<std::string> text =
      request.id_is_integer ? integer_digits(id) : std::string(id.text);
  if (!text) mismatch(id, "a string or an integer");
  request.id = std::move(*text);
}

std::vector<std::string> names_in(const Json& list) {
  if (list.type != Type::array) mismatch(list, "an array of operation names");
  std::vector<std::string> names;
  for (const Json& name : list) {
    if (name.type != Type::string) mismatch(list, "an array of operation names");
    names.emplace_back(name.text);
  }
  return names;
}

/// The words of an "error" or a "declined", which may also be just `true`, or an object.
std::string words_of(const Json& message, std::string_view key) {
  const Json& member = *message.find(key);
  if (member.type == Type::boolean) return {};
  return std::string(member.type == Type::object ? member.text_of("message") : member.text);
}

bool contains(const std::vector<std::string>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

BoxForm box_form_in(const Json& member) {
  if (member.type != Type::string) mismatch(member, "the name of a box form");
  return box_form_named(member.text);
}

/// One form for every operation, or an object with a form for each of some.
std::map<std::string, BoxForm> box_forms_in(const Json& member) {
  std::map<std::string, BoxForm> forms;
  if (member.type == Type::object) {
    for (const Json& each : member) forms[std::string(each.key)] = box_form_in(each);
  } else {
    for (const Operation& each : operations()) forms[each.name] = box_form_in(member);
  }
  return forms;
}

/// An engine that builds such a frustum from its matrix must round, so it needs slack. WIRE-18.
bool has_rounded_planes(const Value& argument) {
  const std::optional<FrustumMatrix> source = matrix_of(argument);
  return source && oracle::frustum::agreement(Wire<Frustum>::unpack(argument), source->matrix,
                                              source->depth) != oracle::frustum::Agreement::exact;
}

}  // namespace

BoxForm box_form_named(std::string_view name) {
  const auto index = std::ranges::find(box_form_names, name) - box_form_names.begin();
  if (index == std::ssize(box_form_names)) {
    throw InputError(unknown_name("box form", name, box_form_names));
  }
  return static_cast<BoxForm>(index);
}

const Operation& Hello::as_taken(const Operation& operation) const {
  const auto asked = box_forms.find(operation.name);
  return asked == box_forms.end() ? operation : in_form(operation, asked->second);
}

bool Hello::offers(const Operation& operation) const {
  return !ops || contains(*ops, operation.name);
}

bool Hello::adapts(const Operation& operation) const { return contains(adapted, operation.name); }

bool is_hello(const Json& message) {
  return message.find("plumbline") != nullptr && message.find("id") == nullptr;
}

Hello read_hello(const Json& message) {
  const Json& format = required(message, "plumbline");
  if (integer_digits(format) != std::to_string(wire_format)) {
    mismatch(format, "wire format " + std::to_string(wire_format));
  }
  Hello hello{label(message, "engine"), label(message, "version")};
  if (message.has("precision")) {
    constexpr std::array<std::string_view, 2> precisions{"binary32", "binary64"};
    const std::string precision = label(message, "precision");
    if (precision == precisions[0]) {
      hello.precision = Precision::binary32;
    } else if (precision != precisions[1]) {
      throw InputError(unknown_name("precision", precision, precisions));
    }
  }
  if (message.has("ops")) hello.ops = names_in(*message.find("ops"));
  if (message.has("adapted")) hello.adapted = names_in(*message.find("adapted"));
  if (message.has("box_form")) hello.box_forms = box_forms_in(*message.find("box_form"));
  // Release 1.0 let this key carry any note, so what is not a name is passed over.
  if (const Json* names = message.find("functions"); names && names->type == Type::object) {
    for (const Json& name : *names) {
      if (name.type != Type::string || name.text.empty()) continue;
      hello.functions[std::string(name.key)] = name.text;
    }
  }
  return hello;
}

std::string id_token(const Json& message) {
  Case request;
  read_id(message, request);
  return id_token(request);
}

std::vector<std::string_view> operation_names() {
  std::vector<std::string_view> names;
  for (const Operation& operation : operations()) names.push_back(operation.name);
  return names;
}

std::set<std::string> group_names() {
  std::set<std::string> names;
  for (const Operation& each : operations()) {
    names.insert({fmt::format("{}.*", each.group()), each.wildcard()});
  }
  return names;
}

const Operation* find_reversed_pair(std::string_view name) {
  const std::size_t first = name.find('.') + 1;
  const std::size_t joint = name.find('_', first);
  if (joint == std::string_view::npos) return nullptr;
  return find_operation(fmt::format("{}{}_{}", name.substr(0, first), name.substr(joint + 1),
                                    name.substr(first, joint - first)));
}

std::string unknown_operation(std::string_view name, bool or_group) {
  if (const Operation* pair = find_reversed_pair(name)) {
    return fmt::format(R"(unknown operation "{}"; that pair is named in the other order, as "{}")",
                       name, pair->name);
  }
  const std::set<std::string> groups = group_names();
  const std::string as_group = fmt::format("{}.*", name);
  if (or_group && groups.contains(as_group)) {
    return fmt::format(R"(unknown operation "{}"; the whole group is "{}")", name, as_group);
  }
  std::vector<std::string_view> names = operation_names();
  if (or_group) names.insert(names.end(), groups.begin(), groups.end());
  return unknown_name("operation", name, names);
}

Case read_request(const Json& message) {
  Case request;
  read_id(message, request);
  const Json& op = required(message, "op");
  if (op.type != Type::string) mismatch(op, "a string");
  request.operation = find_operation(op.text);
  if (request.operation == nullptr) {
    throw InputError(unknown_operation(op.text));
  }
  if (message.has("box_form")) {
    request.operation = &in_form(*request.operation, box_form_in(*message.find("box_form")));
  }
  request.args = read_arguments(required(message, "args"), request.operation->arguments);
  request.family = label(message, "family");
  if (request.family.empty()) request.family = message.text_of("tag");
  if (message.has("strict")) {
    const Json& strict = *message.find("strict");
    if (strict.type != Type::boolean) mismatch(strict, "true or false");
    request.strict = std::ranges::none_of(request.args.items(), has_rounded_planes);
  }
  request.law = label(message, "law");
  request.group = label(message, "group");
  return request;
}

bool has_reply(const Json& message) {
  return message.find("result") != nullptr || message.has("error") || message.has("unsupported") ||
         message.has("declined");
}

Reply read_reply(const Json& message, const Operation& operation, Precision precision) {
  // An adapter that fills in every key writes an empty "error" beside its result.
  const auto says = [&](std::string_view key) {
    if (!message.has(key)) return false;
    const Json& member = *message.find(key);
    return member.type != Type::string || !member.text.empty() || message.find("result") == nullptr;
  };
  // Beside a result, only `true` counts: a 0 or a "false" must not get a wrong answer skipped.
  const bool is_unsupported =
      message.has("unsupported") &&
      (message.find("result") == nullptr || message.find("unsupported")->type == Type::boolean);
  if (is_unsupported) return {Status::unsupported};
  if (says("declined")) return {Status::declined, {}, words_of(message, "declined")};
  if (says("error")) return {Status::error, {}, words_of(message, "error")};
  try {
    return {Status::result, read_result(required(message, "result"), operation.result, precision)};
  } catch (const InputError& error) {
    return {Status::malformed, {}, error.what()};
  }
}

std::optional<Reply> read_expected(const Json& message, const Operation& operation) {
  if (message.has("expect_error")) {
    return Reply{Status::error, {}, words_of(message, "expect_error")};
  }
  const Json* expect = message.find("expect");
  if (expect == nullptr) return std::nullopt;
  return Reply{Status::result, read_result(*expect, operation.result)};
}

}  // namespace plumbline::conform
