#pragma once

#include <filesystem>
#include <string>

#include "conform/runner/notes.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::conform {

/// The requests, answers or records of a file that may be messy. It passes over banners, hellos and
/// lines that are not JSON, and notes what a user should know of them.
class MessageFile {
 public:
  /// A hello in the file replaces `hello`.
  MessageFile(const std::filesystem::path& path, Hello& hello, Notes& notes)
      : reader_(path), hello_(&hello), notes_(&notes) {}

  /// The next message, which lasts until the next call. Null at the end.
  const Json* next();

  const std::string& name() const { return reader_.name(); }

  // Of the last message.
  std::string_view text() const { return line_.text; }
  std::string where() const { return reader_.where(line_); }

  /// Notes that the last message cannot be used, which leaves the run incomplete.
  void reject(const std::string& why);

 private:
  const Json* parse();

  LineReader reader_;
  JsonParser parser_;
  Line line_;
  Hello* hello_;
  Notes* notes_;
};

}  // namespace plumbline::conform
