#pragma once

#include <string>

namespace plumbline::conform {

/// The JSON Schema of the wire format, with the arguments and the result of every operation.
/// spec/wire.schema.json is a copy of this text.
std::string wire_schema();

}  // namespace plumbline::conform
