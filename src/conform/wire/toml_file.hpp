#pragma once

// Brings in toml++: include it only from a .cpp file that reads TOML.

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "conform/wire/input_error.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::conform {

/// A TOML file with a `format` key. Every error is an InputError that names the file and the line.
class TomlFile {
 public:
  /// `keys` are all that it may have at the top.
  TomlFile(const std::filesystem::path& path, int format, const std::vector<std::string_view>& keys)
      : name_(path.string()) {
    try {
      root_ = toml::parse(read_text_file(path));
    } catch (const toml::parse_error& error) {
      refuse(error.source(), std::string(error.description()));
    }
    const toml::node* stated = root_.get("format");
    if (stated != nullptr && stated->value_exact<std::int64_t>() != format) {
      refuse(stated->source(),
             "this version of Plumbline reads only format = " + std::to_string(format));
    }
    for (const auto& [key, value] : root_) {
      if (std::find(keys.begin(), keys.end(), key.str()) == keys.end()) {
        refuse(key.source(), unknown_name("key", key.str(), keys));
      }
    }
    if (stated == nullptr) {
      refuse(root_.source(), "it must start with format = " + std::to_string(format));
    }
  }

  const toml::table& root() const { return root_; }

  [[noreturn]] void refuse(const toml::source_region& where, const std::string& why) const {
    throw InputError(name_ + ':' + std::to_string(std::max(where.begin.line, 1U)) + ": " + why);
  }

 private:
  std::string name_;
  toml::table root_;
};

}  // namespace plumbline::conform
