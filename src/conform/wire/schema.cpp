#include "conform/wire/schema.hpp"

#include <cstddef>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "conform/boxes/forms.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {
namespace {

using Schema = nlohmann::ordered_json;
using Kind = WireType::Kind;

/// What does not depend on the operations. The rest is added to it.
constexpr std::string_view frame = R"json({
"$schema": "https://json-schema.org/draft/2020-12/schema",
"title": "A message of the Plumbline wire format, version 1",
"description": "One line: a hello, a request, an answer, a record or a vector. See wire.md.",
"$comment": "Written by `plumbline schema` from the declarations of the operations.",
"type": "object",
"if": {"required": ["id"]},
"then": {
  "if": {"required": ["op"]}, "then": {"$ref": "#/$defs/request"},
  "else": {"$ref": "#/$defs/answer"}},
"else": {"$ref": "#/$defs/hello"},
"$defs": {
  "hello": {
    "description": "WIRE-6", "type": "object", "required": ["plumbline"],
    "properties": {
      "plumbline": {"const": 1},
      "engine": {"type": "string"},
      "version": {"type": "string"},
      "precision": {"enum": ["binary32", "binary64"]},
      "ops": {"type": "array", "items": {"type": "string"}},
      "adapted": {"type": "array", "items": {"type": "string"}},
      "box_form": {"anyOf": [
        {"$ref": "#/$defs/box_form"},
        {"type": "object", "additionalProperties": {"$ref": "#/$defs/box_form"}}]},
      "functions": {"type": "object", "additionalProperties": {"type": "string"}}}},
  "request": {
    "description": "WIRE-2. A result or an expected result beside it must suit its operation.",
    "type": "object", "required": ["id", "op", "args"],
    "properties": {
      "id": {"$ref": "#/$defs/id"},
      "op": {"enum": []},
      "box_form": {"$ref": "#/$defs/box_form"},
      "family": {"type": "string"},
      "strict": {"type": "boolean"},
      "law": {"type": "string"},
      "group": {"type": "string"}},
    "allOf": []},
  "answer": {
    "description": "WIRE-3. It names no operation, so its result may be of any type.",
    "type": "object", "required": ["id"],
    "properties": {
      "id": {"$ref": "#/$defs/id"},
      "error": {"type": "string"},
      "unsupported": {"const": true},
      "declined": {"type": "string"}},
    "oneOf": [
      {"required": ["result"]}, {"required": ["error"]},
      {"required": ["unsupported"]}, {"required": ["declined"]}]},
  "record": {
    "description": "WIRE-5",
    "allOf": [{"$ref": "#/$defs/request"}, {"$ref": "#/$defs/answer"}]},
  "vector": {
    "description": "A request with its expected answer. See vectors/README.md.",
    "type": "object", "$ref": "#/$defs/request",
    "properties": {
      "clause": {"type": "string", "pattern": "^[A-Z]+-[1-9][0-9]*$"},
      "why": {"type": "string"},
      "source": {"type": "string"},
      "scale": {"type": "number", "minimum": 0},
      "library_only": {"type": "boolean"},
      "edition": {"type": "integer", "minimum": 1},
      "expect_error": {"const": true},
      "expect_distance": {"type": "number", "minimum": 0},
      "expect_volume": {"type": "number", "minimum": 0},
      "expect_vertices": {"type": "integer", "minimum": 0},
      "expect_polygon": {"type": "array", "items": {"$ref": "#/$defs/vec"}},
      "expect_points": {"type": "array", "items": {"$ref": "#/$defs/vec"}},
      "expect_contains": {"type": "array", "items": {"$ref": "#/$defs/vec"}}},
    "oneOf": [
      {"required": ["expect"]}, {"required": ["expect_error"]}, {"required": ["expect_distance"]},
      {"required": ["expect_volume", "expect_vertices"]}, {"required": ["expect_polygon"]},
      {"required": ["expect_points"]}, {"required": ["expect_contains"]}]},
  "id": {
    "description": "WIRE-4",
    "anyOf": [
      {"type": "string"},
      {"type": "integer", "minimum": -9007199254740992, "maximum": 9007199254740992}]},
  "box_form": {"description": "WIRE-17", "enum": []},
  "int": {"type": "integer", "minimum": -2147483648, "maximum": 2147483647},
  "real": {
    "description": "WIRE-7 to WIRE-9",
    "anyOf": [
      {"type": "number"}, {"type": "string", "pattern": "^(nan|-?inf|0x[0-9a-fA-F]{8})$"}]},
  "vec": {
    "type": "array", "minItems": 3, "maxItems": 3,
    "items": {"anyOf": [{"$ref": "#/$defs/real"}, {"type": "null"}]}},
  "axis": {"enum": ["x", "y", "z"]}}
})json";

static_assert(wire_format == 1, "the frame above is that of version 1");

Schema reference(std::string_view name) { return {{"$ref", "#/$defs/" + std::string(name)}}; }

Schema of_type(std::string_view type) { return {{"type", type}}; }

/// Turns wire types into schemas, and gives each named record one definition.
class Definitions {
 public:
  explicit Definitions(Schema& all) : all_(&all) {}

  Schema define(const std::string& name, const Schema& schema) const {
    Schema& known = (*all_)[name];
    if (known.is_null()) known = schema;
    if (known != schema) throw std::logic_error("two wire types are named " + name);
    return reference(name);
  }

  Schema schema_of(const WireType& type) const {
    Schema schema = spelled_out(type);
    if (!type.name.empty() && type.kind != Kind::list)
      schema = define(std::string(type.name), schema);
    if (!type.nullable) return schema;
    if (type.kind != Kind::choice) schema = {{"anyOf", Schema::array({schema})}};
    schema["anyOf"].push_back(of_type("null"));
    return schema;
  }

  Schema spelled_out(const WireType& type) const {
    switch (type.kind) {
      case Kind::boolean:
        return of_type("boolean");
      case Kind::integer:
        return reference("int");
      case Kind::real:
      case Kind::distance:
        return reference("real");
      case Kind::vec:
        return reference("vec");
      case Kind::axis:
        return reference("axis");
      case Kind::text:
        return type.words.empty() ? of_type("string") : Schema{{"enum", type.words}};
      case Kind::list:
      case Kind::tuple:
        return array(type);
      case Kind::record:
        return record(type);
      case Kind::choice:
        return choice(type);
    }
    return {};
  }

 private:
  Schema array(const WireType& type) const {
    Schema schema = of_type("array");
    const bool is_tuple = type.kind == Kind::tuple;
    if (is_tuple || type.length) {
      schema["minItems"] = type.length.value_or(type.fields.size());
      schema["maxItems"] = type.length.value_or(type.fields.size());
    }
    if (!is_tuple) {
      schema["items"] = schema_of(type.fields.front().type);
      return schema;
    }
    for (const Field& field : type.fields) schema["prefixItems"].push_back(schema_of(field.type));
    return schema;
  }

  Schema record(const WireType& type) const {
    Schema required = Schema::array();
    Schema properties = Schema::object();
    for (const Field& field : type.fields) {
      Schema property = schema_of(field.type);
      if (!field.fallback.is_null()) {
        std::string text;
        write_result(text, field.fallback, field.type);
        property["default"] = Schema::parse(text);
      } else if (field.type.is_limit) {
        property["default"] = "inf";
      } else if (!field.type.nullable) {
        required.push_back(field.name);
      }
      properties[std::string(field.name)] = std::move(property);
      if (is_frustum(field.type)) {
        properties[matrix_key(field.name)] = schema_of(frustum_matrix_type());
      }
    }
    for (const WireType::Derived& derived : type.derived) {
      properties[std::string(derived.name)] = reference("vec");
    }
    return {{"type", "object"}, {"required", required}, {"properties", properties}};
  }

  /// The forms of a result (WIRE-12) are written in place: their names are not unique.
  Schema choice(const WireType& type) const {
    Schema schema;
    for (const Field& form : type.fields) schema["anyOf"].push_back(spelled_out(form.type));
    return schema;
  }

  Schema* all_;
};

/// What a request of this operation asks of its arguments and its result.
Schema types_of(const Operation& operation, const Definitions& definitions) {
  std::string name = operation.name;
  if (operation.box_form) name += "." + std::string(name_of(*operation.box_form));
  const Schema args =
      definitions.define(name + ".args", definitions.spelled_out(operation.arguments));
  const Schema result =
      definitions.define(name + ".result", definitions.schema_of(operation.result));
  return {{"properties", {{"args", args}, {"result", result}, {"expect", result}}}};
}

Schema types_in_any_form(const Operation& declared, const Definitions& definitions) {
  Schema types = types_of(declared, definitions);
  for (const BoxForm form : box_forms) {
    const Operation& derived = in_form(declared, form);
    if (&derived == &declared) continue;
    Schema branch;
    branch["if"]["required"] = Schema::array({"box_form"});
    branch["if"]["properties"]["box_form"]["const"] = name_of(form);
    branch["then"] = types_of(derived, definitions);
    branch["else"] = std::move(types);
    types = std::move(branch);
  }
  return types;
}

/// Appends `schema` on one line if that is short, and otherwise with a line for each member.
void write_indented(std::string& out, const Schema& schema, std::size_t depth) {
  constexpr std::size_t longest_line = 120;
  const std::string line = schema.dump();
  if (line.size() <= longest_line || !schema.is_structured()) {
    out += line;
    return;
  }
  out += schema.is_object() ? '{' : '[';
  for (auto member = schema.begin(); member != schema.end(); ++member) {
    out += member == schema.begin() ? "\n" : ",\n";
    out.append(2 * (depth + 1), ' ');
    if (schema.is_object()) out += Schema(member.key()).dump() + ": ";
    write_indented(out, *member, depth + 1);
  }
  out += '\n';
  out.append(2 * depth, ' ');
  out += schema.is_object() ? '}' : ']';
}

}  // namespace

std::string wire_schema() {
  Schema schema = Schema::parse(frame);
  schema["$defs"]["box_form"]["enum"] = box_form_names;
  const Definitions definitions(schema["$defs"]);
  for (const Operation& operation : operations()) {
    const std::string name(operation.name);
    Schema rule;
    rule["if"]["properties"]["op"]["const"] = name;
    rule["then"] = types_in_any_form(operation, definitions);
    Schema& request = schema["$defs"]["request"];
    request["properties"]["op"]["enum"].push_back(name);
    request["allOf"].push_back(std::move(rule));
  }
  std::string text;
  write_indented(text, schema, 0);
  return text + '\n';
}

}  // namespace plumbline::conform
