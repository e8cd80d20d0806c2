#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "conform/runner/answer_file.hpp"
#include "conform/runner/batch.hpp"
#include "conform/runner/message_file.hpp"
#include "conform/runner/selection.hpp"

namespace plumbline::conform {

/// What an engine answered somewhere else: a file of records, or one of requests and one of
/// answers.
class Recording {
 public:
  /// Throws InputError if a file cannot be read. What is wrong within one goes to `notes`.
  Recording(const std::filesystem::path& requests,
            const std::optional<std::filesystem::path>& answers, Selection selection, Notes& notes);

  /// Empty at the end. Linked cases may be anywhere in a file, so they all come last.
  Batch next();

  const Hello& hello() const { return hello_; }

 private:
  std::optional<Exchange> read(const Json& message);
  bool takes(const Json& message) const;
  void note_unknown_families();
  void release_groups(Batch& batch);

  Hello hello_;
  Selection selection_;
  MessageFile requests_;
  Notes* notes_;
  std::vector<std::string> unmet_families_;
  std::optional<AnswerFile> answers_;
  std::map<std::pair<std::string_view, std::string>, Batch> groups_;  ///< By operation and group.
  std::size_t place_ = 0;
  bool ended_ = false;
};

}  // namespace plumbline::conform
