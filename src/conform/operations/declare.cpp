#include "conform/operations/declare.hpp"

#include <stdexcept>

namespace plumbline::conform {

Operation begin_operation(Identity identity, OperationClass operation_class,
                          std::initializer_list<const std::vector<Field>*> arguments,
                          WireType result) {
  Operation operation;
  operation.number = identity.number;
  operation.name = std::move(identity.name);
  operation.operation_class = operation_class;
  operation.result = std::move(result);
  for (const std::vector<Field>* group : arguments) {
    for (const Field& field : *group) {
      if (!is_meaningful(field.type)) {
        throw std::logic_error(operation.name + " does not say what its argument " +
                               std::string(field.name) + " means");
      }
      operation.arguments.fields.push_back(field);
    }
  }
  return operation;
}

}  // namespace plumbline::conform
