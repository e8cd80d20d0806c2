#include "conform/explain/markdown.hpp"

#include <md4c.h>

#include <new>
#include <sstream>
#include <utility>

#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

using BlockKind = MarkdownBlock::Kind;

/// Gathers blocks from md4c's events.
class BlockReader {
 public:
  std::vector<MarkdownBlock> blocks;

  void enter(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_H) {
      start(BlockKind::heading).number = static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level;
    } else if (type == MD_BLOCK_P && !in_empty_item()) {
      start(BlockKind::paragraph);
    } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
      const auto* const ordered = static_cast<const MD_BLOCK_OL_DETAIL*>(detail);
      next_numbers_.push_back(type == MD_BLOCK_OL ? ordered->start : 0);
    } else if (type == MD_BLOCK_LI) {
      unsigned& next = next_numbers_.back();
      start(BlockKind::item).number = next == 0 ? 0 : next++;
    } else if (type == MD_BLOCK_CODE) {
      start(BlockKind::code);
    } else if (type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY) {
      row_kind_ = type == MD_BLOCK_THEAD ? BlockKind::table_head : BlockKind::table_row;
    } else if (type == MD_BLOCK_TR) {
      start(row_kind_).cells.clear();
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
      blocks.back().cells.emplace_back();
    }
    ++depth_;
  }

  void leave(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) next_numbers_.pop_back();
    // Only the document is left open.
    if (--depth_ == 1) continues_ = false;
  }

  void pass_edge_of(MD_SPANTYPE type, int way) {
    if (type == MD_SPAN_IMG) figures_ += way;
    if (type == MD_SPAN_CODE) add("`");
  }

  void add(std::string_view text) {
    if (figures_ == 0) blocks.back().cells.back() += text;
  }

 private:
  MarkdownBlock& start(BlockKind kind) {
    return blocks.emplace_back(
        MarkdownBlock{.kind = kind, .continues = std::exchange(continues_, true)});
  }

  bool in_empty_item() const {
    return continues_ && blocks.back().kind == BlockKind::item && blocks.back().cells[0].empty();
  }

  std::vector<unsigned> next_numbers_;  ///< For each open list. Zero where it has bullets.
  BlockKind row_kind_ = BlockKind::table_head;
  int depth_ = 0;
  int figures_ = 0;
  bool continues_ = false;
};

BlockReader& reader_of(void* data) { return *static_cast<BlockReader*>(data); }

std::string row_as_item(const std::vector<std::string>& cells) {
  std::string item;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!cells[i].empty()) item += (i == 0 ? "" : i == 1 ? ": " : "; ") + cells[i];
  }
  return item;
}

void write_block(Page& page, const std::string& margin, const MarkdownBlock& block) {
  const std::string text = row_as_item(block.cells);
  if (block.kind == BlockKind::code) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) write_prose(page, margin + "    ", line);
  } else if (block.kind == BlockKind::item && block.number != 0) {
    write_prose(page, margin + std::to_string(block.number) + ". ", text);
  } else {
    const bool is_item = block.kind == BlockKind::item || block.kind == BlockKind::table_row;
    write_prose(page, margin + (is_item ? "- " : ""), text);
  }
}

}  // namespace

std::vector<MarkdownBlock> parse_markdown(std::string_view markdown) {
  MD_PARSER parser{};
  parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* data) {
    reader_of(data).enter(type, detail);
    return 0;
  };
  parser.leave_block = [](MD_BLOCKTYPE type, void*, void* data) {
    reader_of(data).leave(type);
    return 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void*, void* data) {
    reader_of(data).pass_edge_of(type, 1);
    return 0;
  };
  parser.leave_span = [](MD_SPANTYPE type, void*, void* data) {
    reader_of(data).pass_edge_of(type, -1);
    return 0;
  };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
    const bool is_break = type == MD_TEXT_SOFTBR || type == MD_TEXT_BR;
    reader_of(data).add(is_break ? " " : std::string_view(text, size));
    return 0;
  };
  BlockReader reader;
  // Any text is Markdown, so it can fail only for want of memory.
  if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &reader) != 0) {
    throw std::bad_alloc();
  }
  // A figure leaves an empty paragraph.
  std::erase_if(reader.blocks, [](const auto& block) { return row_as_item(block.cells).empty(); });
  return std::move(reader.blocks);
}

void write_prose(Page& page, std::string_view label, std::string_view text) {
  std::vector<std::string> words;
  std::istringstream stream(printable(text));
  for (std::string word; stream >> word;) words.push_back(word);
  page.flow(label, words, " ");
}

void write_markdown(Page& page, std::string_view indent, std::span<const MarkdownBlock> blocks) {
  for (const MarkdownBlock& block : blocks) {
    if (&block != &blocks.front() && !block.continues) page.line();
    write_block(page, std::string(indent), block);
  }
}

}  // namespace plumbline::conform
