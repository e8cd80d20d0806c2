#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace plumbline::conform {

/// Turns a stream of text into UTF-8, piece by piece. It tells UTF-8, UTF-16 and UTF-32 apart by
/// the byte order mark, which it drops, or by the zero bytes of a first character in ASCII.
class TextDecoder {
 public:
  /// Appends to `out` what is complete so far, or with `last`, all that there is.
  void decode(std::string_view bytes, bool last, std::string& out);

 private:
  void detect();
  char32_t unit_at(std::size_t offset) const;

  std::string held_;
  std::size_t unit_size_ = 0;  ///< In bytes; zero until it is known.
  bool big_endian_ = false;
};

}  // namespace plumbline::conform
