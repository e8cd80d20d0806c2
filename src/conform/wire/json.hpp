#pragma once

// The syntax of one message. Numbers stay as they were written, so that each is rounded only once.

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace plumbline::conform {

/// How deep arrays and objects may nest in a message.
inline constexpr std::size_t max_nesting = 64;

/// A parsed value. Its parts follow it in its parser's memory, so always take it by reference.
struct Json {
  enum class Type { null, boolean, number, string, array, object };

  Type type = Type::null;
  std::string_view key{};   ///< Its name, if it is a member of an object.
  std::string_view text{};  ///< A string's content, or another leaf as written.
  std::size_t size = 0;     ///< The number of its items or members.
  std::size_t extent = 1;   ///< The number of values that it spans, itself included.

  struct Iterator {
    const Json* at;

    const Json& operator*() const { return *at; }
    void operator++() { at += at->extent; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this + 1}; }
  Iterator end() const { return {this + extent}; }

  /// The last member of that name, as in JavaScript, or null if there is none.
  const Json* find(std::string_view name) const;

  /// The content of a member that is a string, and otherwise nothing.
  std::string_view text_of(std::string_view name) const;

  /// Whether a member is there and is neither null nor false.
  bool has(std::string_view name) const;

  /// A few words for an error message, such as `an array of 2`.
  std::string describe() const;
};

/// Reads JSON objects, and bare NaN and Infinity in them. Use one for many lines, on one thread.
class JsonParser {
 public:
  JsonParser();
  ~JsonParser();

  /// The result lasts until the next call. Throws InputError unless `line` is one whole object.
  const Json& parse(std::string_view line);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Appends a JSON string. Bytes that are not UTF-8 become U+FFFD.
void write_text(std::string& out, std::string_view text);

/// Appends the shortest digits that give the same double, or "nan", "inf" or "-inf" in quotes.
void write_real(std::string& out, double real);

}  // namespace plumbline::conform
