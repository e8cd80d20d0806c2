#include <fmt/format.h>

#include <algorithm>

#include "conform/binding/binding.hpp"
#include "conform/binding/detail/signature.hpp"
#include "conform/boxes/forms.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::binding::detail {

using namespace conform;

namespace {

bool is_frustum_matrix(const WireType& type) { return type.name == frustum_matrix_type().name; }

/// A function takes a limit that is left out as +∞, and may take a frustum as its matrix.
Value call_as_taken(const Function& function, const Case& request) {
  const std::vector<Field>& fields = request.operation->arguments.fields;
  if (std::ranges::none_of(fields, &WireType::is_limit, &Field::type) &&
      std::ranges::none_of(function.parameters, is_frustum_matrix)) {
    return function.call(request.args);
  }
  Value args = request.args;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Value& argument = args.items()[i];
    if (fields[i].type.is_limit) argument = Wire<float>::pack(Wire<Limit>::unpack(argument));
    if (is_frustum(fields[i].type) && is_frustum_matrix(function.parameters[i])) {
      const std::optional<FrustumMatrix> source = matrix_of(argument);
      if (!source) throw Declined("the frustum comes with no matrix");
      argument = Wire<FrustumMatrix>::pack(*source);
    }
  }
  return function.call(args);
}

}  // namespace

const Mapping& mapping_of(const Engine& engine) { return engine.mapping_; }

void Mapping::add(std::string_view name, Entry entry) {
  const Operation* operation = find_operation(name);
  if (operation == nullptr) {
    throw std::invalid_argument(unknown_operation(name));
  }
  if (entries.contains(name)) throw std::invalid_argument(fmt::format("{} is bound twice", name));
  entry.operation = &operation_for(*operation, entry.function.parameters, entry.function.result);
  entries.emplace(name, std::move(entry));
}

std::string Mapping::title(std::string_view name) const {
  const auto found = entries.find(name);
  if (found == entries.end() || found->second.own_name.empty()) return std::string(name);
  return fmt::format("{} ({})", printable(found->second.own_name), name);
}

Hello Mapping::hello() const {
  Hello greeting{.engine = engine, .version = version, .ops = std::vector<std::string>{}};
  for (const auto& [name, entry] : entries) {
    greeting.ops->push_back(name);
    if (entry.adapted) greeting.adapted.push_back(name);
    if (!entry.own_name.empty()) greeting.functions[name] = entry.own_name;
    if (const auto form = entry.operation->box_form) greeting.box_forms[name] = *form;
  }
  return greeting;
}

Case Mapping::as_taken(Case request) const {
  const auto found = entries.find(request.operation->name);
  if (found == entries.end()) return request;
  const std::optional<BoxForm> form = found->second.operation->box_form;
  return form ? in_form(std::move(request), *form) : request;
}

Reply Mapping::ask(const Case& request) const {
  const auto found = entries.find(request.operation->name);
  if (found == entries.end()) return {Reply::Status::unsupported};
  // To convert here would round, and the engine would be blamed for that.
  if (request.operation != found->second.operation) {
    return {Reply::Status::declined, {}, "it takes its boxes in another form"};
  }
  const Function& function = found->second.function;
  try {
    return {Reply::Status::result, converted(call_as_taken(function, request), function.result,
                                             request.operation->result)};
  } catch (const Declined& declined) {
    return {Reply::Status::declined, {}, declined.what()};
  } catch (const std::exception& error) {
    return {Reply::Status::error, {}, error.what()};
  } catch (...) {
    return {Reply::Status::error, {}, "an exception that is not a std::exception"};
  }
}

}  // namespace plumbline::binding::detail
