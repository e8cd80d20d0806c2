#pragma once

// Numbers, values and other people's words, as text for a person to read.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "conform/operations/case.hpp"

namespace plumbline::conform {

/// A binary32 value in its shortest digits, and any other double in nine.
std::string show_real(double real);

/// With commas between the thousands.
std::string show_count(std::size_t count);

/// Such as "1 case" or "2,000 cases".
std::string show_count(std::size_t count, std::string_view noun);

/// Such as "812 units", or "no size".
std::string show_size(double units);

/// A greatest looseness, such as "up to 1.37 times the smallest". JUDGE-16.
std::string show_looseness(double looseness);

std::string show_family(const std::string& family);

/// The names, if they are few, and otherwise how many there are.
std::string show_families(const std::vector<std::string>& families);
std::string show_operations(const std::vector<std::string>& operations);

/// A long list is cut short.
std::string show_value(const Value& value, const WireType& type);

/// Each argument after its name.
std::vector<std::string> show_arguments(const Case& request);

/// On one line.
std::string show_reply(const Reply& reply, const Operation& operation);

/// Text that cannot drive a terminal: control characters, line breaks among them, marks that
/// reorder text, and bytes that are not UTF-8 are all written as `\xNN`.
std::string printable(std::string_view text);

/// The same for several lines, each after the first of which is indented.
std::string printable_lines(std::string_view text, std::size_t indent);

}  // namespace plumbline::conform
