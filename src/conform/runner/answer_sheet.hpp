#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <unordered_map>

#include "conform/judge/judge.hpp"
#include "conform/runner/notes.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_splitter.hpp"

namespace plumbline::conform {

/// The longest line that a running adapter may write, in bytes. Generated cases are small.
inline constexpr std::size_t max_answer_bytes = std::size_t{16} << 20U;

/// Matches the lines of one launch of an adapter to the requests that it was sent.
class AnswerSheet {
 public:
  /// The replies start as `missing`. A hello among the lines replaces `hello`.
  AnswerSheet(std::span<Exchange* const> asked, Hello& hello, Notes& notes);

  /// Takes a line that starts with `{`. Throws InputError for a hello that cannot be used.
  void take(const Line& line);

  std::span<Exchange* const> asked() const { return asked_; }
  std::size_t answered() const { return answered_; }
  bool complete() const { return answered_ == asked_.size(); }

 private:
  void take_hello(const Json& message);
  void take_answer(const Json& message);
  void take_unreadable(const Line& line, const std::string& why);
  void record(Exchange& exchange, Reply reply);

  std::span<Exchange* const> asked_;
  Hello* hello_;
  Notes* notes_;
  std::unordered_map<std::string, Exchange*> by_id_;
  std::size_t answered_ = 0;
  JsonParser parser_;
};

/// Warns of each name in a hello's lists that looks like a misspelt operation. Other unknown names
/// may be those of a later edition.
void note_misspelt_operations(const Hello& hello, Notes& notes);

}  // namespace plumbline::conform
