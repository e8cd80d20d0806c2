#include "conform/explain/spec_text.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <sstream>

#include "conform/runner/installation.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::conform {
namespace {

namespace fs = std::filesystem;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? ""
                                    : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

SpecRow cells_of(std::string_view line) {
  SpecRow cells;
  std::string cell;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] == '|' && line[i - 1] != '\\') {
      cells.push_back(trimmed(std::exchange(cell, {})));
    } else {
      cell += line[i];
    }
  }
  return cells;
}

/// A table's row as an item of a list.
std::string item_of(const SpecRow& row) {
  std::string item;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!row[i].empty()) item += (i == 0 ? "" : i == 1 ? ": " : "; ") + row[i];
  }
  return item;
}

}  // namespace

SpecText::SpecText() {
  const fs::path folder = data_directory() / "spec";
  std::vector<fs::path> pages;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  if (pages.empty()) {
    throw InputError("there is no spec in " + folder.string() +
                     "; set PLUMBLINE_DATA to the folder that holds spec/");
  }
  std::ranges::sort(pages);
  for (const fs::path& page : pages) read_page(page.filename().string(), read_text_file(page));
}

void SpecText::read_page(const std::string& name, const std::string& text) {
  std::vector<SpecRow>* const table = name == "tolerances.md" ? &tolerances_
                                      : name == "profiles.md" ? &switches_
                                      : name == "wire.md"     ? &operations_
                                                              : nullptr;
  std::string introduction;  // It defines symbols and domains for every section.
  SpecSection section;
  std::string* body = nullptr;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    if (line.starts_with("# ")) {
      body = &introduction;
    } else if (line.starts_with("## ")) {
      section = {line.substr(3), introduction};
      body = &section.text;
    } else if (line.starts_with("### ") && is_digit(line.back())) {
      body = &clauses_.emplace_back(SpecClause{line.substr(4), "spec/" + name, {}, section}).text;
    } else if (line.starts_with('#')) {
      body = nullptr;
    } else if (body != nullptr) {
      *body += line + '\n';
    }
    if (table != nullptr && line.starts_with("| `")) {
      SpecRow row = cells_of(line);
      if (row.empty()) continue;
      std::erase(row.front(), '`');
      table->push_back(std::move(row));
    }
  }
}

const SpecClause* SpecText::clause(std::string_view id) const {
  const auto found = std::ranges::find_if(clauses_, [id](const SpecClause& each) {
    return std::ranges::equal(each.id, id, {}, {},
                              [](char c) { return std::toupper(static_cast<unsigned char>(c)); });
  });
  return found == clauses_.end() ? nullptr : &*found;
}

bool cites(std::string_view text, std::string_view clause) {
  for (std::size_t at = 0; (at = text.find(clause, at)) != std::string_view::npos;) {
    at += clause.size();
    if (at == text.size() || !is_digit(text[at])) return true;
  }
  return false;
}

std::string plain_text(std::string_view markdown) {
  std::string text;
  for (std::size_t i = 0; i < markdown.size(); ++i) {
    const std::string_view rest = markdown.substr(i);
    const std::size_t close = rest.find(']');
    const std::size_t end = rest.find(')', close);
    if (rest.front() == '[' && end != std::string_view::npos && rest[close + 1] == '(') {
      text += plain_text(rest.substr(1, close - 1));
      i += end;
    } else if (rest.front() != '*' && !rest.starts_with("\\|")) {
      text += rest.front();
    }
  }
  return printable(text);
}

void write_prose(Page& page, std::string_view label, std::string_view markdown) {
  std::vector<std::string> words;
  std::istringstream text(plain_text(markdown));
  for (std::string word; text >> word;) words.push_back(word);
  page.flow(label, words, " ");
}

void write_markdown(Page& page, std::string_view indent, std::string_view markdown) {
  std::string label;
  std::string paragraph;
  bool wants_gap = false;
  bool has_written = false;
  const auto start = [&](std::string_view mark, std::string text) {
    if (!paragraph.empty()) write_prose(page, label, paragraph);
    if (!text.empty() && std::exchange(wants_gap, false) && has_written) page.line();
    has_written = has_written || !text.empty();
    label = std::string(indent) + std::string(mark);
    paragraph = std::move(text);
  };
  std::istringstream lines{std::string(markdown)};
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line.starts_with("![")) {
      start("", "");
      wants_gap = true;
    } else if (line.starts_with("| ---")) {
      label = indent;  // The row before was the heading.
    } else if (line.starts_with('|')) {
      start("- ", item_of(cells_of(line)));
    } else if (line.starts_with("- ")) {
      start("- ", line.substr(2));
    } else if (line.size() > 2 && is_digit(line[0]) && line.substr(1, 2) == ". ") {
      start(line.substr(0, 3), line.substr(3));
    } else if (paragraph.empty() || line.starts_with("    ")) {
      start(line.starts_with("    ") ? "    " : "", line);
    } else {
      paragraph += ' ' + line;
    }
  }
  start("", "");
}

}  // namespace plumbline::conform
