#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "conform/catalog/catalog.hpp"
#include "conform/report/baseline.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::conform {
namespace {

using Document = nlohmann::ordered_json;

/// A value in a baseline, and the way to it.
class Place {
 public:
  Place(const Document& value, std::string path) : value_(&value), path_(std::move(path)) {}

  [[noreturn]] void refuse(const std::string& why) const {
    throw InputError(path_.empty() ? why : path_ + ": " + why);
  }

  bool is_null() const { return value_->is_null(); }

  Place operator[](const std::string& key) const {
    require(value_->is_object(), "an object");
    if (!value_->contains(key)) refuse('"' + key + "\" is missing");
    return {value_->at(key), path_.empty() ? key : path_ + '.' + key};
  }

  /// Refuses an object with any other key.
  void allow(const std::vector<std::string_view>& keys) const {
    require(value_->is_object(), "an object");
    for (const auto& member : value_->items()) {
      if (std::count(keys.begin(), keys.end(), member.key()) == 0) {
        refuse(unknown_name("key", member.key(), keys));
      }
    }
  }

  std::vector<Place> items() const {
    require(value_->is_array(), "an array");
    std::vector<Place> all;
    for (const Document& item : *value_) {
      all.emplace_back(item, fmt::format("{}[{}]", path_, all.size()));
    }
    return all;
  }

  std::string text() const {
    require(value_->is_string(), "a string");
    return value_->get<std::string>();
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> all;
    for (const Place& item : items()) all.push_back(item.text());
    return all;
  }

  template <class Whole = std::size_t>
  Whole whole() const {
    // A tool that holds every number as a double writes 3 as 3.0.
    const double real = value_->is_number_float() ? value_->get<double>() : -1;
    require(
        value_->is_number_unsigned() || (real >= 0 && real <= 0x1p53 && real == std::trunc(real)),
        "a whole number that is not negative");
    return static_cast<Whole>(value_->get<std::uint64_t>());
  }

  double size() const {
    if (is_null()) return oracle::unbounded;
    require(value_->is_number() && value_->get<double>() >= 0, "a size in units, or null");
    return value_->get<double>();
  }

  /// The index of this word among `names`.
  std::size_t one_of(std::string_view what, std::span<const std::string_view> names) const {
    const auto found = std::find(names.begin(), names.end(), text());
    if (found == names.end()) refuse(unknown_name(what, text(), names));
    return static_cast<std::size_t>(found - names.begin());
  }

  std::string operation() const {
    one_of("operation", operation_names());
    return text();
  }

 private:
  void require(bool holds, const std::string& wanted) const {
    if (!holds) refuse("expected " + wanted);
  }

  const Document* value_;
  std::string path_;
};

FaultKind kind_at(const Place& place) {
  std::vector<std::string_view> names;
  for (int i = 0; i <= static_cast<int>(FaultKind::timeout); ++i) {
    names.push_back(name_of(static_cast<FaultKind>(i)));
  }
  return static_cast<FaultKind>(place.one_of("kind", names));
}

Baseline baseline_at(const Place& root) {
  if (root["format"].whole() != baseline_format) {
    root.refuse(fmt::format("this version of Plumbline reads only format {}", baseline_format));
  }
  root.allow({"format", "engine", "version", "suite", "families", "operations", "findings"});
  Baseline baseline;
  baseline.engine = root["engine"].text();
  baseline.version = root["version"].text();
  if (const Place suite = root["suite"]; !suite.is_null()) {
    suite.allow({"edition", "seed", "level"});
    baseline.suite = {suite["edition"].whole<int>(), suite["seed"].whole<std::uint64_t>(),
                      static_cast<Level>(suite["level"].one_of("level", level_names))};
  }
  baseline.families = root["families"].texts();
  std::sort(baseline.families.begin(), baseline.families.end());
  for (const Place& entry : root["operations"].items()) {
    entry.allow({"op", "judged", "fields"});
    baseline.operations[entry["op"].operation()] = {entry["judged"].whole(),
                                                    entry["fields"].texts()};
  }
  for (const Place& entry : root["findings"].items()) {
    entry.allow({"op", "kind", "family", "clause", "count", "units"});
    const FindingKey key{entry["op"].operation(), kind_at(entry["kind"]), entry["family"].text()};
    baseline.findings[key] = {entry["count"].whole(), entry["units"].size(),
                              entry["clause"].text()};
  }
  return baseline;
}

Document parse(const std::string& text) {
  const auto limit_depth = [](int depth, Document::parse_event_t, const Document&) {
    if (static_cast<std::size_t>(depth) <= max_nesting) return true;
    throw InputError(fmt::format("nested deeper than the limit of {}", max_nesting));
  };
  try {
    return Document::parse(text, limit_depth);
  } catch (const Document::exception& error) {
    // What follows the library's own code for the error gives the line and the column.
    const std::string_view what = error.what();
    throw InputError(excerpt(what.substr(what.find("] ") + 2), 200));
  }
}

std::string on_one_line(const Document& value) {
  return value.dump(-1, ' ', true, Document::error_handler_t::replace);
}

std::string on_a_line_each(const std::vector<std::string>& entries) {
  return entries.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(entries, ",\n    "));
}

Document size_entry(double units) {
  if (!std::isfinite(units)) return nullptr;
  return std::strtod(fmt::format("{:.4g}", units).c_str(), nullptr);
}

}  // namespace

Baseline read_baseline(const std::filesystem::path& path) {
  const std::string text = read_text_file(path);
  try {
    return baseline_at({parse(text), ""});
  } catch (const InputError& error) {
    throw InputError(path.string() + ": " + error.what());
  }
}

std::string baseline_text(const Baseline& baseline) {
  Document suite;
  if (baseline.suite) {
    suite = {{"edition", baseline.suite->edition},
             {"seed", baseline.suite->seed},
             {"level", name_of(baseline.suite->level)}};
  }
  std::vector<std::string> operations;
  for (const auto& [name, coverage] : baseline.operations) {
    operations.push_back(
        on_one_line({{"op", name}, {"judged", coverage.judged}, {"fields", coverage.fields}}));
  }
  std::vector<std::string> findings;
  for (const auto& [key, known] : baseline.findings) {
    findings.push_back(on_one_line({{"op", key.operation},
                                    {"kind", name_of(key.kind)},
                                    {"family", key.family},
                                    {"clause", known.clause},
                                    {"count", known.count},
                                    {"units", size_entry(known.largest)}}));
  }
  return fmt::format(R"({{
  "format": {},
  "engine": {},
  "version": {},
  "suite": {},
  "families": {},
  "operations": {},
  "findings": {}
}}
)",
                     baseline_format, on_one_line(baseline.engine), on_one_line(baseline.version),
                     on_one_line(suite), on_one_line(baseline.families), on_a_line_each(operations),
                     on_a_line_each(findings));
}

}  // namespace plumbline::conform
