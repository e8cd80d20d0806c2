#include "conform/wire/encoding.hpp"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <utility>

namespace plumbline::conform {
namespace {

/// In bytes: the longest byte order mark, and the widest character.
constexpr std::size_t widest_unit = 4;

void require_success(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

/// Text without a byte order mark starts in ASCII, so the zeros in its first character show its
/// encoding. ICU's own guess is statistical, and needs more than the first bytes of a pipe.
const char* unmarked_encoding(std::string_view start) {
  std::string pattern;
  for (const char byte : start.substr(0, widest_unit)) {
    pattern += byte == 0 ? '0' : static_cast<unsigned char>(byte) < 0x80 ? 'a' : '?';
  }
  if (pattern == "a000") return "UTF-32LE";
  if (pattern == "000a") return "UTF-32BE";
  if (pattern.starts_with("a0")) return "UTF-16LE";
  return pattern.starts_with("0a") ? "UTF-16BE" : "UTF-8";
}

/// The encoding that a byte order mark names, and the mark's size, which is zero if there is none.
std::pair<const char*, std::size_t> mark_at(std::string_view start) {
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark_size = 0;
  const auto size = static_cast<std::int32_t>(std::min(start.size(), widest_unit));
  const char* const marked = ucnv_detectUnicodeSignature(start.data(), size, &mark_size, &status);
  // ICU also knows the marks of UTF-7 and others, which here are just the start of a banner.
  const std::set<std::string_view> read{"UTF-8", "UTF-16BE", "UTF-16LE", "UTF-32BE", "UTF-32LE"};
  return {marked, marked != nullptr && read.contains(marked) ? mark_size : 0};
}

}  // namespace

bool has_byte_order_mark(std::string_view start) { return mark_at(start).second > 0; }

struct TextDecoder::Converter {
  explicit Converter(const char* encoding) {
    UErrorCode status = U_ZERO_ERROR;
    from.adoptInstead(ucnv_open(encoding, &status));
    to.adoptInstead(ucnv_open("UTF-8", &status));
    require_success(status);
  }

  /// ICU keeps a character that is cut off, and gives U+FFFD for one that is not valid.
  void convert(std::string_view bytes, std::string& out) {
    const char* source = bytes.data();
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (!bytes.empty() && status == U_BUFFER_OVERFLOW_ERROR) {
      char* target = block.data();
      status = U_ZERO_ERROR;
      ucnv_convertEx(to.getAlias(), from.getAlias(), &target, block.data() + block.size(), &source,
                     bytes.data() + bytes.size(), pivot.data(), &pivot_source, &pivot_target,
                     pivot.data() + pivot.size(), false, false, &status);
      out.append(block.data(), target);
      if (status != U_BUFFER_OVERFLOW_ERROR) require_success(status);
    }
  }

  icu::LocalUConverterPointer from;
  icu::LocalUConverterPointer to;
  std::array<char, 4096> block{};
  std::array<UChar, 1024> pivot{};
  UChar* pivot_source = pivot.data();
  UChar* pivot_target = pivot.data();
};

void TextDecoder::decode(std::string_view bytes, bool last, std::string& out) {
  if (converter_) return converter_->convert(bytes, out);
  (started_ ? out : start_) += bytes;
  if (started_ || (start_.size() < widest_unit && !last)) return;
  started_ = true;
  const auto [marked, mark_size] = mark_at(start_);
  const char* const encoding = mark_size > 0 ? marked : unmarked_encoding(start_);
  if (std::string_view(encoding) != "UTF-8") converter_ = std::make_shared<Converter>(encoding);
  decode(std::exchange(start_, {}).substr(mark_size), last, out);
}

}  // namespace plumbline::conform
