#include "test_support/shell.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace plumbline::tests {

namespace fs = std::filesystem;

void Shell::SetUp() {
  const char* const program = std::getenv("PLUMBLINE_PROGRAM");
  ASSERT_NE(program, nullptr) << "set PLUMBLINE_PROGRAM to the path of plumbline";
  fs::create_directory(folder_.path() / "tmp");
  fs::create_directory(folder_.path() / "bin");
  fs::create_symlink(fs::absolute(program), folder_.path() / "bin" / "plumbline");
}

void Shell::TearDown() { EXPECT_TRUE(fs::is_empty(folder_.path() / "tmp")); }

Outcome Shell::run(const std::string& script) const {
  write(".script", script);
  ::setenv("TEST_FOLDER", folder_.path().c_str(), 1);
  const int status = std::system(R"(cd "$TEST_FOLDER" && PATH="$PWD/bin:$PATH" TMPDIR="$PWD/tmp" )"
                                 "sh .script </dev/null >.out 2>.err");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
}

std::string Shell::output_of(const std::string& script) const {
  const Outcome outcome = run(script);
  EXPECT_THAT(outcome, Ends(0, "")) << script;
  return outcome.out;
}

void Shell::write(const std::string& name, std::string_view content) const {
  fs::create_directories((folder_.path() / name).parent_path());
  std::ofstream(folder_.path() / name, std::ios::binary) << content;
}

std::string Shell::read(const std::string& name) const {
  std::ostringstream content;
  content << std::ifstream(folder_.path() / name, std::ios::binary).rdbuf();
  return content.str();
}

Outcome Shell::replay(const std::string& report) const {
  constexpr std::string_view label = "  replay  ";
  for (const std::string& line : lines_of(report)) {
    if (line.starts_with(label)) return run(line.substr(label.size()));
  }
  ADD_FAILURE() << "no replay command in:\n" << report;
  return {};
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::size_t count_lines(const std::string& text, std::string_view part) {
  const std::vector<std::string> lines = lines_of(text);
  const auto has_it = [&](const std::string& line) { return line.find(part) != std::string::npos; };
  return static_cast<std::size_t>(std::count_if(lines.begin(), lines.end(), has_it));
}

std::string id_in(const std::string& line) {
  constexpr std::size_t start = std::string_view(R"({"id":")").size();
  return line.substr(start, line.find('"', start) - start);
}

}  // namespace plumbline::tests
