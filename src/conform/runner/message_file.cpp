#include "conform/runner/message_file.hpp"

#include "conform/runner/answer_sheet.hpp"

namespace plumbline::conform {

const Json* MessageFile::next() {
  while (const std::optional<Line> line = reader_.next()) {
    line_ = *line;
    const Json* message = parse();
    if (message == nullptr) continue;
    if (!is_hello(*message)) return message;
    try {
      *hello_ = read_hello(*message);
    } catch (const InputError& error) {
      throw InputError(where() + ": " + error.what());
    }
    note_misspelt_operations(*hello_, *notes_);
  }
  if (reader_.in_array() && !line_.at_end) {
    notes_->fail("truncated files", name() + ": the file is cut short: its array has no ]");
  }
  return nullptr;
}

const Json* MessageFile::parse() {
  if (!line_.is_message() && !line_.too_long) {
    // An id in it means a message that has lost its start, or has a log's prefix before it.
    if (line_.text.find("\"id\":") != std::string_view::npos) {
      reject("a message must start with {, not " + excerpt(line_.text, 40));
    } else {
      notes_->warn("skipped lines", where() + ": skipped a line that does not start with {");
    }
    return nullptr;
  }
  try {
    return &parse_line(parser_, line_);
  } catch (const InputError& error) {
    // A line past the limit may never end, so there is no reading on.
    if (line_.too_long) throw InputError(where() + ": " + error.what());
    const bool cut_short = line_.at_end && !line_.text.ends_with('}');
    reject(cut_short ? "the file is cut short in this line" : error.what());
    return nullptr;
  }
}

void MessageFile::reject(const std::string& why) {
  notes_->fail("lines that cannot be used", where() + ": " + why);
}

}  // namespace plumbline::conform
