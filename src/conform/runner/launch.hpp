#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "conform/runner/answer_sheet.hpp"

namespace plumbline::conform {

struct AdapterCommand {
  /// A program and its arguments. `{in}` and `{out}` stand for files that replace its stdin and its
  /// stdout (WIRE-15).
  std::vector<std::string> words;

  /// How long it may go without taking a request or giving an answer.
  std::chrono::duration<double> timeout{10};
};

/// How one launch of an adapter ended.
struct Ending {
  enum class Kind { success, failure, timeout };

  Kind kind = Kind::success;
  std::string how;       ///< What "the adapter" did, such as "exited with status 3".
  std::string output{};  ///< The last that it wrote, apart from answers.
};

/// Starts the adapter, sends it the sheet's requests, and fills the sheet in with what comes back.
/// Whatever the adapter does, this returns, and leaves no process or file behind.
Ending launch(const AdapterCommand& command, AnswerSheet& sheet);

}  // namespace plumbline::conform
