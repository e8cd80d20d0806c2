// The readers of files. Each either refuses its input with an InputError, or gives something that
// the rest of the kit can use, and that comes back the same from being written and read again.

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "conform/judge/profile_file.hpp"
#include "conform/report/report.hpp"
#include "conform/report/terminal.hpp"
#include "conform/runner/answer_file.hpp"
#include "conform/text/show.hpp"
#include "fuzz/harnesses.hpp"

namespace plumbline::fuzz {
namespace {

using namespace conform;

std::string_view text_of(Input input) {
  return {reinterpret_cast<const char*>(input.data()), input.size()};
}

void require(bool holds, std::string_view otherwise, std::string_view evidence = {}) {
  if (!holds) throw Finding(std::string(otherwise) + "\n" + printable_lines(evidence, 0));
}

/// For the readers that take a path.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view text) {
    const int descriptor = ::mkstemp(path_.data());
    if (descriptor < 0) throw std::runtime_error("cannot create " + path_);
    const bool is_whole = ::write(descriptor, text.data(), text.size()) == std::ssize(text);
    ::close(descriptor);
    if (!is_whole) throw std::runtime_error("cannot write " + path_);
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { ::unlink(path_.c_str()); }

  const std::string& path() const { return path_; }

 private:
  std::string path_ = (std::filesystem::temp_directory_path() / "plumbline-XXXXXX").string();
};

/// What `read` gives, or nothing if it refuses with a message that starts with `name`.
template <class Read>
auto unless_refused(std::string_view name, Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    require(message.starts_with(name), "an error does not name its file", message);
    return std::nullopt;
  }
}

/// False for a builder's count that is allowed and large, which takes the oracle minutes.
bool is_cheap(const Case& request) {
  return std::ranges::none_of(request.args.items(), [](const Value& argument) {
    const auto* count = std::get_if<std::int64_t>(&argument.data);
    const auto* list = std::get_if<Value::Items>(&argument.data);
    // A hull's list is its first field.
    if (list != nullptr && !list->empty()) {
      const auto* points = std::get_if<Value::Items>(&list->front().data);
      if (points != nullptr && points->size() > list->size()) list = points;
    }
    return (count != nullptr && *count > 16 && *count <= 1 << 20) ||
           (list != nullptr && list->size() > 24);
  });
}

/// A line for each that the splitter finds, when it is fed `piece` bytes at a time.
std::string split(std::string_view text, std::size_t piece) {
  LineSplitter splitter;
  std::string lines;
  while (!splitter.finished()) {
    text.empty() ? splitter.finish() : splitter.feed(text.substr(0, piece));
    text.remove_prefix(std::min(piece, text.size()));
    while (const std::optional<Line> line = splitter.next()) {
      lines += std::to_string(line->number) + ": " + std::string(line->text) + "\n";
    }
  }
  return lines;
}

std::string record_of(const Json& message) {
  const Case request = read_request(message);
  std::string record;
  write_record(record, request, read_reply(message, *request.operation));
  return record;
}

void use_message(const Json& message, const Hello& hello, AnswerFile& answers) {
  const Case request = read_request(message);
  if (!answers.was_asked(id_token(request))) answers.reply_to(request);
  if (is_cheap(request)) judge(request, read_reply(message, *request.operation, hello.precision));

  const std::string record = record_of(message);
  JsonParser parser;
  const auto again = unless_refused("", [&] {
    return record_of(parser.parse(std::string_view(record).substr(0, record.size() - 1)));
  });
  require(again == record, "a record does not read back as it was written", record);
  read_expected(message, *request.operation);
}

bool is_size(double units) { return std::isfinite(units) && units >= 0; }

void require_usable(const Terms& terms) {
  require(is_size(terms.slack.value_or(0)), "a profile has a slack that is no size");
  for (const Switch& each : switches()) {
    const double value = each.get(terms.conventions);
    require(is_size(value) &&
                (each.choices.empty() || value < static_cast<double>(each.choices.size())),
            "a profile has a switch out of range", each.name);
  }
}

void require_printable(std::string text, std::string_view otherwise) {
  std::erase(text, '\n');
  require(printable(text) == text, otherwise, text);
}

}  // namespace

void wire(Input input) {
  const std::string_view text = text_of(input);
  const auto lines = [&](std::size_t piece) {
    return unless_refused("", [&] { return split(text, piece); });
  };
  require(lines(1 + text.size() % 5) == lines(text.size()),
          "the lines depend on how the bytes arrive", text);

  // As `judge` reads a file of requests and a file of answers, here the same one.
  const ScratchFile file(text);
  unless_refused(file.path(), [&] {
    Hello hello;
    Notes notes;
    MessageFile requests(file.path(), hello, notes);
    AnswerFile answers(file.path(), hello, notes);
    while (const Json* message = requests.next()) {
      try {
        use_message(*message, hello, answers);
      } catch (const InputError& error) {
        requests.reject(error.what());
      }
    }
    answers.finish();
    return notes.lines();
  });
}

void profile(Input input) {
  const ScratchFile file(text_of(input));
  const auto read = unless_refused(file.path(), [&] { return read_profile(file.path()); });
  if (!read) return;
  require_usable(read->everywhere);
  for (const auto& [operation, terms] : read->by_operation) require_usable(terms);
  require(!digest_of(*read).empty(), "a profile has no digest");
}

void baseline(Input input) {
  const auto rewritten = [](std::string_view text) {
    const ScratchFile file(text);
    return unless_refused(file.path(), [&] { return baseline_text(read_baseline(file.path())); });
  };
  const std::optional<std::string> written = rewritten(text_of(input));
  if (!written) return;
  require(rewritten(*written) == written, "a baseline does not read back as it was written",
          *written);
}

void report(Input input) {
  const auto read = [](std::string_view text) {
    return unless_refused("report", [&] { return read_report(text, "report"); });
  };
  const std::optional<Report> first = read(text_of(input));
  if (!first) return;
  for (const auto& [key, finding] : first->summary.findings) {
    for (const Exchange& exchange : finding.example.group) {
      if (!is_cheap(exchange.request)) return;
    }
  }
  const std::string written = json_report(*first);
  const std::optional<Report> second = read(written);
  require(second && json_report(*second) == written,
          "a report does not read back as it was written", written);

  // What `merge` does with it.
  const auto whole = unless_refused("", [&] { return merge_shards({{"report", *first}}); });
  if (whole) compare(whole->summary, whole->selection, {});
  Page page(false);
  write_report(page, *first);
  require_printable(page.text(), "a report can drive the terminal");
  for (const auto write : {html_report, junit_report, markdown_report}) {
    const std::string markup = write(*first);
    // No writer has this element, and the seeds have it in each text.
    require(markup.find("<script") == std::string::npos || write == markdown_report,
            "text has become markup", markup);
  }
}

}  // namespace plumbline::fuzz
