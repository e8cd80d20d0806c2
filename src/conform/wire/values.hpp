#pragma once

// Values of any WireType, to and from JSON (spec/wire.md).

#include <string>
#include <string_view>

#include "conform/operations/wire_type.hpp"
#include "conform/wire/json.hpp"

namespace plumbline::conform {

/// What the reals of a result are rounded to on reading.
enum class Precision { binary64, binary32 };

/// Each real becomes the nearest binary32. Throws InputError, which names the field.
Value read_arguments(const Json& json, const WireType& type);

/// Reads a "result" or an "expect". Throws InputError, which names the field.
Value read_result(const Json& json, const WireType& type,
                  Precision precision = Precision::binary64);

/// Appends the value, and with it each derived key.
void write_arguments(std::string& out, const Value& args, const WireType& type);

void write_result(std::string& out, const Value& result, const WireType& type);

}  // namespace plumbline::conform
