// Writes the catalog as JSON, for refresh.py.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <exception>
#include <string>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/wire/values.hpp"

namespace {

using namespace plumbline::conform;
using Kind = WireType::Kind;

std::string spelled(const WireType& type);

std::string spelled_form(const WireType& type) {
  // The pair of closest points has no name in the spec.
  if (!type.name.empty() && type.name != "pair") return std::string(type.name);
  std::vector<std::string> parts;
  parts.reserve(type.fields.size());
  for (const Field& field : type.fields) parts.push_back(spelled(field.type));
  if (parts.empty()) return std::string(name_of(type.kind));
  // The other forms of a choice are those of WIRE-12.
  return type.kind == Kind::choice ? parts.front() : fmt::format("[{}]", fmt::join(parts, ", "));
}

/// As WIRE-11 has it.
std::string spelled(const WireType& type) {
  return spelled_form(type) + (type.nullable ? "?" : "");
}

std::string described(const Field& argument) {
  std::string fallback = argument.type.nullable ? "null" : "";
  if (argument.type.is_limit) fallback = R"("inf")";
  if (!argument.fallback.is_null()) write_result(fallback, argument.fallback, argument.type);
  return fmt::format(R"({{"name":"{}","type":"{}"{}{}}})", argument.name,
                     spelled_form(argument.type), fallback.empty() ? "" : R"(,"default":)",
                     fallback);
}

std::string described(const Operation& operation) {
  std::vector<std::string> arguments;
  arguments.reserve(operation.arguments.fields.size());
  for (const Field& argument : operation.arguments.fields) arguments.push_back(described(argument));
  return fmt::format(
      R"({{"name":"{}","number":{},"edition":{},"class":"{}","result":"{}","arguments":[{}]}})",
      operation.name, operation.number, operation.edition(),
      operation.operation_class == OperationClass::formula ? "formula" : "geometric",
      spelled(operation.result), fmt::join(arguments, ","));
}

}  // namespace

int main() try {
  std::vector<std::string> all;
  for (const Operation& operation : operations()) all.push_back(described(operation));
  fmt::print(R"({{"newest_edition":{},"operations":[{}]}})", newest_edition(), fmt::join(all, ","));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
