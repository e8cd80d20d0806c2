#include "conform/wire/encoding.hpp"

namespace plumbline::conform {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement = 0xfffd;
constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

bool is_high_surrogate(char32_t unit) { return unit >= 0xd800 && unit < 0xdc00; }
bool is_low_surrogate(char32_t unit) { return unit >= 0xdc00 && unit < 0xe000; }

void append_utf8(std::string& out, char32_t code) {
  if (code > 0x10ffff || is_high_surrogate(code) || is_low_surrogate(code)) code = replacement;
  if (code < 0x80) {
    out += static_cast<char>(code);
    return;
  }
  const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  out += static_cast<char>((0xff80U >> trailing) | (code >> (6 * trailing)));
  for (unsigned i = trailing; i-- > 0;)
    out += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3fU));
}

/// Whether these first bytes are too few to tell the encoding by.
bool is_undecided(std::string_view start) {
  const auto is_ascii = [](char c) { return c != 0 && static_cast<unsigned char>(c) < 0x80; };
  return start.size() < 4 && !(start.size() >= 2 && is_ascii(start[0]) && is_ascii(start[1]));
}

}  // namespace

char32_t TextDecoder::unit_at(std::size_t offset) const {
  char32_t unit = 0;
  for (std::size_t i = 0; i < unit_size_; ++i) {
    const char byte = held_[offset + (big_endian_ ? i : unit_size_ - 1 - i)];
    unit = unit << 8U | static_cast<unsigned char>(byte);
  }
  return unit;
}

void TextDecoder::detect() {
  for (const std::size_t size : {4U, 2U}) {
    for (const bool big_endian : {false, true}) {
      if (held_.size() < size) continue;
      unit_size_ = size;
      big_endian_ = big_endian;
      const char32_t first = unit_at(0);
      if (first == byte_order_mark) held_.erase(0, size);
      if (first == byte_order_mark || (first > 0 && first < 0x80)) return;
    }
  }
  unit_size_ = 1;
  if (held_.starts_with(utf8_mark)) held_.erase(0, utf8_mark.size());
}

void TextDecoder::decode(std::string_view bytes, bool last, std::string& out) {
  if (unit_size_ == 1) {
    out += bytes;
    return;
  }
  held_ += bytes;
  if (unit_size_ == 0) {
    if (!last && is_undecided(held_)) return;
    detect();
    if (unit_size_ == 1) return decode(held_, last, out);
  }
  std::size_t at = 0;
  for (; at + unit_size_ <= held_.size(); at += unit_size_) {
    char32_t code = unit_at(at);
    if (is_high_surrogate(code)) {
      if (at + 2 * unit_size_ > held_.size()) break;
      if (const char32_t low = unit_at(at + unit_size_); is_low_surrogate(low)) {
        code = 0x10000 + ((code - 0xd800) << 10U) + (low - 0xdc00);
        at += unit_size_;
      }
    }
    append_utf8(out, code);
  }
  held_.erase(0, at);
}

}  // namespace plumbline::conform
