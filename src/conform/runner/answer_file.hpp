#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

#include "conform/runner/message_file.hpp"

namespace plumbline::conform {

/// A file of answers in any order. It is read only as far as is needed, and an answer is held only
/// until its request comes: so answers in nearly the order of the requests take little memory.
class AnswerFile {
 public:
  AnswerFile(const std::filesystem::path& path, Hello& hello, Notes& notes)
      : file_(path, hello, notes), hello_(&hello), notes_(&notes) {}

  /// Whether a request with this id token has come before.
  bool was_asked(const std::string& id) const { return asked_.contains(hash(id)); }

  Reply reply_to(const Case& request);

  /// Says that nobody will ask for the answer with this id token.
  void pass_over(const std::string& id);

  /// Reads the rest, and notes what was missing and what was left over.
  void finish();

 private:
  struct Early {
    std::string text;
    std::string where;
    std::size_t order;
  };

  static std::size_t hash(std::string_view text) { return std::hash<std::string_view>{}(text); }

  /// Reads on to the answer with this id token. Null if the file ends first.
  const Json* read_until(const std::string& wanted);
  void note_repeat(const std::string& id, std::size_t first_hash);

  MessageFile file_;
  Hello* hello_;
  Notes* notes_;
  JsonParser parser_;
  std::unordered_map<std::string, Early> early_;
  std::size_t answers_ = 0;

  /// For the hash of each request's id, that of its answer's text; or 0 if that was passed over.
  std::unordered_map<std::size_t, std::size_t> asked_;
  std::size_t missing_ = 0;
  std::string first_missing_;
};

}  // namespace plumbline::conform
