#pragma once

// Markdown as plain text for a terminal. md4c parses it.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conform/report/page.hpp"

namespace plumbline::conform {

/// Without emphasis, the targets of links, or figures. Code keeps its backticks.
struct MarkdownBlock {
  enum class Kind { heading, paragraph, item, code, table_head, table_row };

  Kind kind = Kind::paragraph;
  std::vector<std::string> cells{""};  ///< Its text; only a table's row has more than one.
  unsigned number = 0;     ///< A heading's level, or an item's number where its list has numbers.
  bool continues = false;  ///< It is in the list, the table or the code of the block before it.
};

std::vector<MarkdownBlock> parse_markdown(std::string_view markdown);

/// Wraps plain text after a label, and makes it safe to print.
void write_prose(Page& page, std::string_view label, std::string_view text);

/// A table's rows come out as the items of a list.
void write_markdown(Page& page, std::string_view indent, std::span<const MarkdownBlock> blocks);

}  // namespace plumbline::conform
