#include "conform/report/page.hpp"

namespace plumbline::conform {
namespace {

/// Where to break a text so that its start fits in `room`: after an item if possible, and otherwise
/// at a space. Its end, if it fits or has no such place.
std::size_t break_in(std::string_view text, std::size_t room) {
  if (text.size() <= room) return text.size();
  const std::string_view start = text.substr(0, room + 1);
  for (const std::string_view gap : {"}, ", "), ", " "}) {
    const std::size_t at = start.rfind(gap);
    if (at != std::string_view::npos) return at + gap.size() - 1;
  }
  return text.size();
}

}  // namespace

std::string Page::inked(Ink ink, std::string_view text) const {
  if (!colour_) return std::string(text);
  return "\x1b[" + std::to_string(static_cast<int>(ink)) + 'm' + std::string(text) + "\x1b[0m";
}

void Page::line(std::string_view text) {
  text_ += text.substr(0, text.find_last_not_of(' ') + 1);
  text_ += '\n';
}

void Page::flow(std::string_view label, const std::vector<std::string>& parts,
                std::string_view separator) {
  const std::size_t room = width - label.size() - 1;  // A separator's comma may end a line.
  std::string current(label);
  const auto start_line = [&] {
    line(current);
    current.assign(label.size(), ' ');
  };
  for (std::string_view part : parts) {
    if (current.size() > label.size()) {
      current += separator;
      if (current.size() + part.size() >= width) start_line();
    }
    for (std::size_t end = 0; (end = break_in(part, room)) < part.size(); start_line()) {
      current += part.substr(0, end);
      part.remove_prefix(end + 1);
    }
    current += part;
  }
  line(current);
}

}  // namespace plumbline::conform
