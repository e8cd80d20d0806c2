#include "conform/runner/launch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <optional>

#include "conform/runner/process.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::conform {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t block_bytes = 1U << 16U;

/// An answer file may have room for one longest line, and this many bytes for each request.
constexpr std::size_t answer_file_bytes_per_request = 8192;

/// How often to look for an exit, and at the answer file.
constexpr auto tick = 10ms;

/// How long a child of the adapter may keep its pipes open and silent, once the adapter has exited.
constexpr auto linger = 500ms;

/// The requests as text, a block at a time.
class RequestText {
 public:
  explicit RequestText(std::span<Exchange* const> asked) : unwritten_(asked) {}

  /// Empty at the end.
  std::string_view pending() {
    if (sent_ == block_.size()) {
      block_.clear();
      sent_ = 0;
      for (; !unwritten_.empty() && block_.size() < block_bytes;
           unwritten_ = unwritten_.subspan(1)) {
        write_request(block_, unwritten_.front()->request);
      }
    }
    return std::string_view(block_).substr(sent_);
  }

  void consume(std::size_t count) { sent_ += count; }

 private:
  std::span<Exchange* const> unwritten_;
  std::string block_;
  std::size_t sent_ = 0;
};

/// The end of all that an adapter writes besides its answers.
class OutputTail {
 public:
  void add(std::string_view text) {
    kept_ += text;
    if (kept_.size() > block_bytes) kept_.erase(0, kept_.size() - 2 * most_bytes);
  }

  std::string text() const {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = kept_.find_first_not_of(space);
    if (first == std::string::npos) return {};
    const std::size_t end = kept_.find_last_not_of(space) + 1;
    std::size_t start = end;
    for (std::size_t lines = 1; start > first && end - start < most_bytes; --start) {
      if (kept_[start - 1] == '\n' && ++lines > most_lines) break;
    }
    return (start > first ? "..." : "") + kept_.substr(start, end - start);
  }

 private:
  // Enough for a message and its stack trace.
  static constexpr std::size_t most_bytes = 2000;
  static constexpr std::size_t most_lines = 20;

  std::string kept_;
};

class Launch {
 public:
  Launch(const AdapterCommand& command, AnswerSheet& sheet)
      : command_(command), sheet_(sheet), requests_(sheet.asked()) {}

  Ending run() {
    std::vector<std::string> words = command_.words;
    const std::optional<fs::path> request_file = fill_in(words, "{in}", "requests.jsonl");
    answer_file_ = fill_in(words, "{out}", "answers.jsonl");
    if (request_file) write_request_file(*request_file);

    Ending ending = converse(words);
    lines_.finish();
    take_lines();
    if (answer_file_ && answer_file_size_ <= answer_file_limit()) read_answer_file(ending);
    if (overlong_) {
      ending = {Ending::Kind::failure, fmt::format("wrote a line longer than the limit of {} MiB",
                                                   max_answer_bytes >> 20U)};
    }
    ending.output = output_.text();
    return ending;
  }

 private:
  /// Puts the path of a temporary file in place of `mark`, if the command has one.
  std::optional<fs::path> fill_in(std::vector<std::string>& words, std::string_view mark,
                                  std::string_view file) {
    std::optional<fs::path> path;
    for (std::string& word : words) {
      for (std::size_t at = 0; (at = word.find(mark, at)) != std::string::npos;) {
        if (!folder_) folder_.emplace();
        path = folder_->path() / file;
        word.replace(at, mark.size(), path->native());
        at += path->native().size();
      }
    }
    return path;
  }

  void write_request_file(const fs::path& path) {
    std::ofstream file(path, std::ios::binary);
    for (std::string_view text; !(text = requests_.pending()).empty();) {
      file << text;
      requests_.consume(text.size());
    }
    file.close();
    if (!file) {
      throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    }
  }

  /// Only progress holds the timeout off, and it is finite: so noise cannot keep this going.
  Ending converse(const std::vector<std::string>& words) {
    Process process(words);
    Clock::time_point last_progress = Clock::now();
    std::optional<Process::Exit> exit;
    while (!overlong_) {
      const bool silent = !process.output.is_open() && !process.errors.is_open();
      process.wait(silent ? 1ms : tick);
      const bool sent = send(process.input);
      const bool received = receive(process);
      const bool grew = answer_file_grew();
      const bool exited_now = !exit && (exit = process.exit()).has_value();
      if (sent || received || grew || exited_now) last_progress = Clock::now();

      const auto idle = Clock::now() - last_progress;
      if (exit && (silent || idle > linger)) {
        return {exit->success ? Ending::Kind::success : Ending::Kind::failure, exit->how};
      }
      if (answer_file_size_ > answer_file_limit()) {
        return {Ending::Kind::failure, fmt::format("wrote an answer file of more than {} MiB",
                                                   answer_file_limit() >> 20U)};
      }
      if (!exit && idle > command_.timeout) {
        return {Ending::Kind::timeout,
                fmt::format("{} for {} s", process.input.is_open() ? "read no request" : "hung",
                            command_.timeout.count())};
      }
    }
    return {};
  }

  bool send(PipeEnd& input) {
    if (!input.is_open()) return false;
    const std::size_t count = requests_.pending().empty() ? 0 : input.write(requests_.pending());
    requests_.consume(count);
    if (requests_.pending().empty()) input.close();
    return count > 0;
  }

  bool receive(Process& process) {
    const std::size_t before = sheet_.answered();
    if (answer_file_) {
      output_.add(process.output.read());
    } else if (const std::string_view bytes = process.output.read(); !bytes.empty()) {
      lines_.feed(bytes);
      take_lines();
    }
    output_.add(process.errors.read());
    return sheet_.answered() > before;
  }

  void take_lines() {
    while (const std::optional<Line> line = lines_.next()) take(*line);
  }

  /// The first message may follow a banner that did not end its line.
  std::optional<Line> message_in(Line line) const {
    if (line.is_message()) return line;
    const std::size_t start = line.text.find("{\"");
    if (has_spoken_ || start == std::string_view::npos || !line.text.ends_with('}')) {
      return std::nullopt;
    }
    line.text.remove_prefix(start);
    const auto has = [&](std::string_view key) {
      return line.text.find(key) != std::string_view::npos;
    };
    const bool is_answer = has("\"id\"") && !has("\"args\"");
    return is_answer || has("\"plumbline\"") ? std::optional(line) : std::nullopt;
  }

  void take(const Line& line) {
    if (line.too_long) {
      overlong_ = true;
    } else if (const std::optional<Line> message = message_in(line)) {
      has_spoken_ = true;
      sheet_.take(*message);
    } else {
      output_.add(line.text);
      output_.add("\n");
    }
  }

  std::uintmax_t answer_file_limit() const {
    return max_answer_bytes + answer_file_bytes_per_request * sheet_.asked().size();
  }

  bool answer_file_grew() {
    if (!answer_file_) return false;
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(*answer_file_, absent);
    if (absent || size <= answer_file_size_) return false;
    answer_file_size_ = size;
    return true;
  }

  void read_answer_file(Ending& ending) {
    if (!fs::is_regular_file(*answer_file_)) {
      ending.how += ", leaving no {out} file";
      return;
    }
    LineReader reader(*answer_file_, max_answer_bytes);
    for (std::optional<Line> line; !overlong_ && (line = reader.next());) take(*line);
  }

  const AdapterCommand& command_;
  AnswerSheet& sheet_;
  RequestText requests_;
  LineSplitter lines_{max_answer_bytes};
  std::optional<TemporaryFolder> folder_;
  std::optional<fs::path> answer_file_;
  std::uintmax_t answer_file_size_ = 0;
  OutputTail output_;
  bool has_spoken_ = false;
  bool overlong_ = false;
};

}  // namespace

Ending launch(const AdapterCommand& command, AnswerSheet& sheet) {
  return Launch(command, sheet).run();
}

}  // namespace plumbline::conform
