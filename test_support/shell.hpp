#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "conform/runner/cleanup.hpp"

namespace plumbline::tests {

using testing::HasSubstr;
using testing::Not;

struct Outcome {
  int status = -1;
  std::string out;
  std::string err;
};

/// Runs the real program from a shell, in a folder of the test's own. The program is on the PATH
/// there, and its temporary files go to tmp/, which must be empty at the end.
class Shell : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  Outcome run(const std::string& script) const;

  /// The stdout of a script that must succeed.
  std::string output_of(const std::string& script) const;

  void write(const std::string& name, std::string_view content) const;
  std::string read(const std::string& name) const;

  /// Runs the first replay command in a report.
  Outcome replay(const std::string& report) const;

 private:
  conform::TemporaryFolder folder_;
};

std::vector<std::string> lines_of(const std::string& text);

/// How many lines have `part` in them.
std::size_t count_lines(const std::string& text, std::string_view part);

/// The id of a message whose first key that is.
std::string id_in(const std::string& line);

/// Holds for a run that ended with `status` and has `message` on stderr.
MATCHER_P2(Ends, status, message, "") {
  *result_listener << "status " << arg.status << "\nstdout:\n" << arg.out << "stderr:\n" << arg.err;
  return arg.status == status && arg.err.find(message) != std::string::npos;
}

inline void PrintTo(const Outcome&, std::ostream* stream) { *stream << "a run"; }

}  // namespace plumbline::tests
