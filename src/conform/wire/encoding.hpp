#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace plumbline::conform {

bool has_byte_order_mark(std::string_view start);

/// Turns a stream of text into UTF-8, piece by piece, with ICU. A byte order mark names the
/// encoding, and is dropped. UTF-8 passes as it is, even where it is not valid.
class TextDecoder {
 public:
  /// Appends to `out` what is complete so far, or with `last`, all that there is.
  void decode(std::string_view bytes, bool last, std::string& out);

 private:
  struct Converter;

  std::string start_;  ///< The first bytes, until there are enough to tell the encoding by.
  bool started_ = false;
  std::shared_ptr<Converter> converter_;  ///< None for UTF-8.
};

}  // namespace plumbline::conform
