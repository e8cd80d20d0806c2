// Holds each error bound of the library to the worst real error that a search can find.
//
// PLUMBLINE_BOUND_EFFORT=N searches N times as long. Each test records its worst ratio as a
// property, which `./run assurance bounds` reads.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <set>
#include <sstream>

#include "tests/error_bounds/search.hpp"
#include "tests/error_bounds/simd_paths.hpp"

namespace plumbline::error_bounds {

void PrintTo(const Measurement& measurement, std::ostream* out) {
  *out << measurement.bound.file << ": " << measurement.bound.name;
}

namespace {

std::vector<Measurement> every_measurement() {
  Measurements list;
  for (const auto add : {add_boxes, add_delaunay, add_filtered, add_mesh, add_segments, add_solver,
                         add_spheres, add_stretch, add_triangles}) {
    add(list);
  }
  return list.all;
}

int effort() {
  const char* given = std::getenv("PLUMBLINE_BOUND_EFFORT");
  return given == nullptr ? 1 : std::stoi(given);
}

bool can_flush_to_zero() {
  volatile float least = std::numeric_limits<float>::min();
  return Input{{}, true}.run([&] { return least / 2; }) == 0;
}

std::string text_of(const Finding& found, std::size_t numbers) {
  std::ostringstream text;
  text << "on the input" << std::hexfloat;
  for (std::size_t i = 0; i < numbers; ++i) text << ' ' << found.input.numbers.at(i);
  return text.str();
}

std::string text_of(double number) {
  return (std::ostringstream() << std::setprecision(9) << number).str();
}

using ErrorBound = testing::TestWithParam<Measurement>;

TEST_P(ErrorBound, HoldsAndIsApproached) {
  const Measurement& measurement = GetParam();
  if (measurement.flush_to_zero && !can_flush_to_zero()) {
    GTEST_SKIP() << "this processor has no known way to flush";
  }
  const Finding worst = find_worst(measurement, effort());
  RecordProperty("path", measurement.bound.file);
  RecordProperty("bound", measurement.bound.name);
  RecordProperty("claim", measurement.claim.name);
  RecordProperty("simd_path", measurement.claim.path);
  RecordProperty("underflow", measurement.flush_to_zero ? "flushed" : "gradual");
  RecordProperty("within", text_of(measurement.within));
  RecordProperty("ratio", text_of(worst.ratio));
  EXPECT_LE(worst.ratio, 1) << "The bound is too small "
                            << text_of(worst, measurement.claim.numbers);
  EXPECT_GE(worst.ratio, 1 / measurement.within) << "The search is too weak to test this bound.";
}

std::string name_of(const testing::TestParamInfo<Measurement>& info) {
  const Measurement& each = info.param;
  std::string name = std::filesystem::path(each.bound.file).stem().string() + ' ' +
                     each.bound.name + ' ' + each.claim.name + ' ' + each.claim.path +
                     (each.flush_to_zero ? " flushed" : "");
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Every, ErrorBound, testing::ValuesIn(every_measurement()), name_of);

/// "file: name" for the constant after each tag.
std::multiset<std::string> tagged_bounds() {
  const std::filesystem::path library = PLUMBLINE_LIBRARY_DIR;
  const std::string tag = "Filter bound:";
  std::multiset<std::string> bounds;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(library)) {
    if (!entry.is_regular_file()) continue;
    const std::string text = (std::ostringstream() << std::ifstream(entry.path()).rdbuf()).str();
    for (auto at = text.find(tag); at != std::string::npos; at = text.find(tag, at + 1)) {
      const std::size_t end = text.find(" =", at);
      const std::size_t start = text.rfind(' ', end - 1) + 1;
      bounds.insert(entry.path().lexically_relative(library).generic_string() + ": " +
                    text.substr(start, end - start));
    }
  }
  return bounds;
}

// Two bounds of one file cannot share a name, or one could hide behind the other's measurement.
TEST(ErrorBounds, EachTagInTheLibraryHasAMeasurement) {
  std::set<std::string> measured;
  for (const Measurement& each : every_measurement()) measured.insert(testing::PrintToString(each));
  std::multiset<std::string> tagged = tagged_bounds();
  if (simd_paths().empty()) {
    std::erase_if(tagged, [](const auto& bound) { return bound.starts_with(simd_estimates); });
  }
  EXPECT_EQ(tagged, std::multiset(measured.begin(), measured.end()));
}

/// A float product, held to a bound of so many roundings.
Measurement product_within(double roundings) {
  const auto measure = [roundings](const Input& input) {
    const float product = input.numbers[0] * input.numbers[1];
    if (!std::isnormal(product)) return Sample{};
    return compare(product, Big(input.numbers[0]) * input.numbers[1],
                   roundings * 0x1p-24 * std::abs(product));
  };
  return {{}, {"product", 2, measure}, 1};
}

TEST(ErrorBounds, TheSearchExposesABoundThatIsSlightlyTooSmall) {
  EXPECT_LE(find_worst(product_within(1), 1).ratio, 1);
  EXPECT_GT(find_worst(product_within(0.99), 1).ratio, 1);
}

TEST(ErrorBounds, TheSearchKeepsANaN) {
  int calls = 0;
  const auto measure = [&calls](const Input&) {
    const double value = ++calls == 100 ? std::numeric_limits<double>::quiet_NaN() : 0.5;
    return worse(compare(value, 0, 1), compare(0.75, 0, 1));
  };
  EXPECT_TRUE(std::isnan(find_worst({{}, {"once NaN", 1, measure}, 1}, 1).ratio));
}

}  // namespace
}  // namespace plumbline::error_bounds
