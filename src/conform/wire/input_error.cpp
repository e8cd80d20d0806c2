#include "conform/wire/input_error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace plumbline::conform {
namespace {

constexpr std::size_t longest_name = 100;  // Bytes. Keeps the quadratic search below short.
constexpr std::size_t longest_list = 16;   // Names. More would bury the message.

bool same_letter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// The fewest insertions, deletions and substitutions that turn `a` into `b`, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t substituted = diagonal + (same_letter(letter, b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({substituted, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names) {
  if (typed.size() > longest_name) return {};
  std::string_view nearest;
  std::size_t least = std::min(typed.size(), std::max<std::size_t>(3, typed.size() / 3 + 1));
  for (const std::string_view name : names) {
    const std::size_t distance = edit_distance(typed, name);
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  if (!nearest.empty() || typed.size() < 3) return nearest;
  const auto longer = std::find_if(names.begin(), names.end(), [&](std::string_view name) {
    return name.find(typed) != std::string_view::npos;
  });
  return longer == names.end() ? nearest : *longer;
}

std::string unknown_name(std::string_view what, std::string_view typed,
                         std::span<const std::string_view> names) {
  std::string message = fmt::format("unknown {} \"{}\"", what, excerpt(typed));
  if (const std::string_view nearest = nearest_name(typed, names); !nearest.empty()) {
    message += fmt::format("; did you mean \"{}\"?", nearest);
  } else if (!names.empty() && names.size() <= longest_list) {
    message += fmt::format("; the choices are {}", fmt::join(names, ", "));
  }
  return message;
}

std::string excerpt(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return std::string(text);
  while (most_bytes > 0 && (static_cast<unsigned char>(text[most_bytes]) & 0xc0U) == 0x80) {
    --most_bytes;
  }
  return std::string(text.substr(0, most_bytes)) + "...";
}

}  // namespace plumbline::conform
