#include "conform/runner/selection.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "conform/wire/codec.hpp"

namespace plumbline::conform {
namespace {

bool matches(const std::string& glob, std::string_view name) {
  return glob == name.substr(0, name.find('.')) ||
         ::fnmatch(glob.c_str(), std::string(name).c_str(), 0) == 0;
}

}  // namespace

Level level_named(std::string_view name) {
  const auto index = std::ranges::find(level_names, name) - level_names.begin();
  if (index == std::ssize(level_names)) throw InputError(unknown_name("level", name, level_names));
  return static_cast<Level>(index);
}

std::string show_suite(const Suite& suite) {
  return "edition " + std::to_string(suite.edition) + ", seed " + std::to_string(suite.seed) +
         ", level " + std::string(name_of(suite.level));
}

bool Shard::takes(const Case& request) const {
  if (is_whole()) return true;
  std::uint64_t hash = 0;
  for (const char c : request.group.empty() ? request.id : request.group) {
    hash = mix(hash, static_cast<unsigned char>(c));
  }
  return hash % count + 1 == index;
}

bool Selection::takes_operation(std::string_view name) const {
  return globs.empty() || std::any_of(globs.begin(), globs.end(),
                                      [&](const std::string& glob) { return matches(glob, name); });
}

bool Selection::takes_family(std::string_view name) const {
  return families.empty() || std::find(families.begin(), families.end(), name) != families.end();
}

void Selection::require_known_operations() const {
  const std::vector<std::string_view> names = operation_names();
  for (const std::string& glob : globs) {
    const auto is_match = [&](std::string_view name) { return matches(glob, name); };
    if (std::any_of(names.begin(), names.end(), is_match)) continue;
    throw InputError("--ops: " + unknown_operation(glob, true));
  }
}

void Selection::require_known_families() const {
  const std::vector<std::string> all = suite_families(true);
  for (const std::string& family : families) {
    if (std::find(all.begin(), all.end(), family) != all.end()) continue;
    const std::vector<std::string_view> choices(all.begin(), all.end());
    throw InputError("--family: " + unknown_name("family", family, choices));
  }
}

void Selection::require_edition(int edition) const {
  const auto refuse = [edition](const std::string& flag, const std::string& name) {
    throw InputError(flag + ": " + name + " came after suite edition " + std::to_string(edition) +
                     ", which this run keeps to; see --edition");
  };
  for (const std::string& glob : globs) {
    const auto is_drawn = [&](const Operation& operation) {
      return operation.edition() <= edition && matches(glob, operation.name);
    };
    if (std::ranges::none_of(operations(), is_drawn)) refuse("--ops", glob);
  }
  const std::vector<std::string> drawn = suite_families(true, edition);
  for (const std::string& family : families) {
    if (std::ranges::count(drawn, family) == 0) refuse("--family", family);
  }
}

std::vector<std::string> suite_families(bool with_extreme, int edition) {
  std::vector<std::string> names{std::string(strict_family)};
  for (const Family family : all_families()) {
    if (edition_of(family) > edition) continue;
    if (with_extreme || family != Family::extreme) names.emplace_back(name_of(family));
  }
  return names;
}

}  // namespace plumbline::conform
