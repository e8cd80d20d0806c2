#pragma once

// The messages of spec/wire.md. Readers take a parsed line, in which a caller can find any other
// key, and throw InputError. Writers append one whole line.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "conform/operations/case.hpp"
#include "conform/wire/input_error.hpp"
#include "conform/wire/json.hpp"
#include "conform/wire/values.hpp"

namespace plumbline::conform {

/// The value of a hello's "plumbline" key.
inline constexpr int wire_format = 1;

struct Hello {
  std::string engine{};
  std::string version{};
  Precision precision = Precision::binary64;
  std::optional<std::vector<std::string>> ops{};  ///< If there is no list, any may be asked for.
  std::vector<std::string> adapted{};
  std::map<std::string, std::string> functions{};  ///< The engine's own name for an operation.
  std::map<std::string, BoxForm> box_forms{};      ///< Of the operations that ask for one.

  bool offers(const Operation& operation) const;
  bool adapts(const Operation& operation) const;

  /// `operation` in the box form that is asked for, or as it is if none is.
  const Operation& as_taken(const Operation& operation) const;
};

/// Throws InputError, which suggests the nearest name.
BoxForm box_form_named(std::string_view name);

bool is_hello(const Json& message);
Hello read_hello(const Json& message);
void write_hello(std::string& out, const Hello& hello);

/// An id as JSON, `"a7"` or `7`, which is the same for a request and its answer.
std::string id_token(const Case& request);
std::string id_token(const Json& message);

std::vector<std::string_view> operation_names();

/// Such as "cast.*".
std::set<std::string> group_names();

/// For a pair of shapes that is named in the wrong order, its operation. Otherwise null.
const Operation* find_reversed_pair(std::string_view name);

/// The message for a name that is no operation's, with a hint. With `or_group`, a name such as
/// "cast.*" would have done too.
std::string unknown_operation(std::string_view name, bool or_group = false);

/// Reads a request, or that half of a record.
Case read_request(const Json& message);

/// Whether a message has one of the keys that make an answer.
bool has_reply(const Json& message);

/// Reads an answer, or that half of a record. What is wrong with it makes it `malformed`.
Reply read_reply(const Json& message, const Operation& operation,
                 Precision precision = Precision::binary64);

/// A vector's "expect" as a result, or its "expect_error" as an error. Nothing if it has neither.
std::optional<Reply> read_expected(const Json& message, const Operation& operation);

/// Appends `,"key":"text"` to an object that is being written, unless the text is empty.
void write_label(std::string& out, std::string_view key, std::string_view text);

void write_request(std::string& out, const Case& request);

/// A reply that the wire cannot carry, such as a crash, is written as an error.
void write_answer(std::string& out, const Case& request, const Reply& reply);
void write_record(std::string& out, const Case& request, const Reply& reply);

/// The answer to a line that is no request of ours, and so has no result. `id` is a token.
void write_refusal(std::string& out, std::string_view id, const Reply& reply);

/// A request with the oracle's "expect" or "expect_error", and the "clause" that decides it.
void write_vector(std::string& out, const Case& request);

}  // namespace plumbline::conform
