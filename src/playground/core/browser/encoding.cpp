// In place of the kit's wire/encoding.cpp, which needs ICU. The browser has decoded the file.

#include "conform/wire/encoding.hpp"

namespace plumbline::conform {

void TextDecoder::decode(std::string_view bytes, bool /*last*/, std::string& out) { out += bytes; }

}  // namespace plumbline::conform
