// The ranges that spec/suite.md states are reached, and not passed.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <regex>
#include <set>
#include <string>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/runner/selection.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing {
namespace {

struct StatedRanges {
  std::size_t longest_list;
  std::size_t largest_count;
  double largest_size;
};

/// The last three cells of the level's row in the table of levels.
StatedRanges stated_for(Level level) {
  const std::string page = read_text_file(source_root() / "spec/suite.md");
  const std::string name(level_names.at(static_cast<std::size_t>(level)));
  std::smatch cells;
  const std::regex row("\\| `" + name + "` \\|.* ([\\d,]+) \\| ([\\d,]+) \\| ([\\d,]+) \\|\n");
  if (!std::regex_search(page, cells, row)) throw std::runtime_error("no row for " + name);
  const auto number = [&cells](std::size_t i) {
    std::string digits = cells.str(i);
    std::erase(digits, ',');
    return std::stoul(digits);
  };
  return {number(1), number(2), static_cast<double>(number(3))};
}

template <class Visit>
void for_each_case(const Operation& operation, const std::vector<Family>& families, Level level,
                   Visit visit) {
  CaseStream stream(operation, families, level, test_seed());
  for (auto group = stream.next(); !group.empty(); group = stream.next()) visit(group.front());
}

/// The largest coordinate, length, or distance of a plane from the origin.
/// A matrix counts as the planes that it gives.
double size_of_input(const Case& request) {
  const Operation& operation = *request.operation;
  const bool is_matrix = operation.name == "frustum.from_matrix";
  Value value = is_matrix ? ask_library(request).result : request.args;
  const Anatomy parts(value, is_matrix ? operation.result : operation.arguments);
  double size = 0;
  for (const Point* position : parts.positions) size = std::max(size, magnitude(*position));
  for (const double* real : parts.lengths) size = std::max(size, std::abs(*real));
  for (const double* real : parts.components) size = std::max(size, std::abs(*real));
  for (const auto& [d, normal] : parts.offsets) {
    if (normal != Point{}) size = std::max(size, std::abs(*d) / oracle::length(normal));
  }
  return size;
}

/// The lengths that a list has in `many`, or the values that a count has.
std::set<std::size_t> item_counts(const Operation& operation, std::size_t argument, Level level) {
  std::set<std::size_t> counts;
  for_each_case(operation, {Family::many}, level, [&](const Case& request) {
    const Value& value = request.args.items()[argument];
    const auto* count = std::get_if<std::int64_t>(&value.data);
    const bool is_hull = operation.arguments.item(argument).name == "hull";
    counts.insert(count != nullptr ? static_cast<std::size_t>(*count)
                                   : (is_hull ? value.items().front() : value).items().size());
  });
  return counts;
}

/// By the path to a number, with all the items of a list as one: the signs that its zeros have.
using ZeroSigns = std::map<std::string, std::set<bool>>;

void note_zeros(const Value& value, const WireType& type, const std::string& path,
                ZeroSigns& signs) {
  if (const auto* items = std::get_if<Value::Items>(&value.data)) {
    for (std::size_t i = 0; i < items->size(); ++i) {
      const Field& field = type.fields[type.kind == WireType::Kind::list ? 0 : i];
      note_zeros((*items)[i], field.type, path + "." + std::string(field.name), signs);
    }
    return;
  }
  char axis = 'x';
  for_each_real(value, [&](double real) {
    const std::string place = path + "." + axis++;
    // Whether a length or a ratio may be zero is for each operation to say.
    if (type.meaning != Meaning::length && type.meaning != Meaning::ratio) signs[place];
    if (real == 0) signs[place].insert(std::signbit(real));
  });
}

ZeroSigns zeros_in(const Operation& operation, const std::vector<Family>& families, Level level) {
  ZeroSigns signs;
  for_each_case(operation, families, level, [&](const Case& request) {
    note_zeros(request.args, operation.arguments, "args", signs);
  });
  return signs;
}

std::vector<bool> sign_bits(const Value& value) {
  std::vector<bool> bits;
  for_each_real(value, [&bits](double real) { bits.push_back(std::signbit(real)); });
  return bits;
}

constexpr std::array every_level{Level::quick, Level::standard, Level::deep};

class Ranges : public ::testing::TestWithParam<const Operation*> {};

TEST_P(Ranges, EachListAndCountPassesEveryBufferAndReachesTheMost) {
  const Operation& operation = *GetParam();
  bool has_any = false;
  for (std::size_t i = 0; i < operation.arguments.fields.size(); ++i) {
    const WireType& type = operation.arguments.item(i);
    const bool is_list = type.name == "hull" || (type.kind == WireType::Kind::list && !type.length);
    if (!is_list && type.meaning != Meaning::count) continue;
    has_any = true;
    for (const Level level : every_level) {
      const StatedRanges stated = stated_for(level);
      const std::set<std::size_t> counts = item_counts(operation, i, level);
      ASSERT_THAT(counts, ::testing::IsSupersetOf({9U, 17U, 33U, 65U, 140U}));
      EXPECT_GT(*counts.rbegin(), 256U);
      EXPECT_EQ(*counts.rbegin(), is_list ? stated.longest_list : stated.largest_count);
    }
  }
  EXPECT_EQ(quota(operation, Family::many, Level::quick) > 0, has_any);
}

TEST_P(Ranges, LargeCasesSpanTheirSizes) {
  double ordinary = 0;
  for_each_case(*GetParam(), {Family::ordinary}, Level::quick, [&](const Case& request) {
    ordinary = std::max(ordinary, size_of_input(request));
  });
  ASSERT_EQ(quota(*GetParam(), Family::large, Level::quick) > 0, ordinary > 0);
  if (ordinary == 0) return;
  for (const Level level : every_level) {
    std::vector<double> sizes;
    for_each_case(*GetParam(), {Family::large}, level,
                  [&](const Case& request) { sizes.push_back(size_of_input(request)); });
    const auto [least, most] = std::ranges::minmax(sizes);
    // A plane's distance is a quotient, and its d has been rounded.
    constexpr double step = 0x1p-23;
    EXPECT_GE(least, 0x1p14 * (1 - step));
    EXPECT_LT(least, 1e5);
    // A case with a matrix is scaled by a power of two.
    const bool has_matrices =
        GetParam()->name == "frustum.from_matrix" ||
        std::ranges::any_of(GetParam()->arguments.fields, is_frustum, &Field::type);
    EXPECT_LE(most / stated_for(level).largest_size, 1 + step);
    EXPECT_GE(most / stated_for(level).largest_size, has_matrices ? 0.75 : 1 - step);
  }
}

TEST_P(Ranges, BothZerosStandWhereverAZeroCan) {
  // A case of convex shapes has dozens of places, and the standard level has few of each operation.
  const Level level = GetParam()->edition() == 1 ? Level::standard : Level::deep;
  ZeroSigns drawn = zeros_in(*GetParam(), {Family::zeros}, level);
  for (const auto& [place, signs] :
       zeros_in(*GetParam(), {Family::boundary, Family::degenerate}, Level::standard)) {
    EXPECT_TRUE(drawn[place].contains(true)) << "no -0 at " << place;
    // A case's only zero is -0 in this family.
    EXPECT_TRUE(drawn[place].contains(false) || signs.contains(false)) << "no +0 at " << place;
  }
}

TEST_P(Ranges, EachCaseOfZerosHasAMinusZeroOnTheWireAndInPrint) {
  JsonParser parser;
  for_each_case(*GetParam(), {Family::zeros}, Level::quick, [&](const Case& request) {
    std::string line;
    write_request(line, request);
    EXPECT_THAT(line, ::testing::ContainsRegex(R"(-0\.0[^0-9])"));
    EXPECT_EQ(sign_bits(read_request(parser.parse(line)).args), sign_bits(request.args)) << line;
  });
  EXPECT_EQ(show_real(-0.0), "-0");
}

INSTANTIATE_TEST_SUITE_P(Operations, Ranges, ::testing::ValuesIn(every_operation()), test_name);

/// The numbers that the table of suite.md describes for an argument, in one family.
std::vector<double> unscaled(std::string_view op, std::string_view argument, Family family) {
  const Operation& operation = *find_operation(op);
  const auto& fields = operation.arguments.fields;
  const auto index =
      static_cast<std::size_t>(std::ranges::find(fields, argument, &Field::name) - fields.begin());
  const bool has_either_sign = argument == "zoom" || argument == "scale";
  std::vector<double> numbers;
  for_each_case(operation, {family}, Level::standard, [&](const Case& request) {
    const Value& value = request.args.items().at(index);
    if (argument == "dir") {
      numbers.push_back(oracle::length(std::get<Point>(value.data)));
    } else {
      for_each_real(
          value, [&](double real) { numbers.push_back(has_either_sign ? std::abs(real) : real); });
    }
  });
  return numbers;
}

void expect_stated_range(std::string_view op, const std::string& argument) {
  SCOPED_TRACE(std::string(op) + " " + argument);
  const std::string page = read_text_file(source_root() / "spec/suite.md");
  std::smatch cells;
  const std::regex row("`" + argument + R"(`[^|\n]*\| (-?[\d.]+) \| ([\d.]+) \| ([\d,]+) \|)");
  ASSERT_TRUE(std::regex_search(page, cells, row));
  const double low = std::stod(cells.str(1));
  const double high = std::stod(cells.str(2));
  std::string digits = cells.str(3);
  std::erase(digits, ',');
  const double most = std::stod(digits);

  constexpr double step = 0x1p-23;
  for (const Family family : {Family::ordinary, Family::large}) {
    const std::vector<double> numbers = unscaled(op, argument, family);
    ASSERT_FALSE(numbers.empty());
    const auto [least, greatest] = std::ranges::minmax(numbers);
    EXPECT_GE(least, low - step * std::abs(low));
    EXPECT_LE(greatest, high + step * high);
    EXPECT_LT(least, low + std::abs(low) / 2);
    EXPECT_GT(greatest, high / 2);
  }
  double largest = 0;
  for (std::size_t i = 0; i < family_facts.size(); ++i) {
    const auto family = static_cast<Family>(i);
    if (family == Family::extreme) continue;
    for (const double real : unscaled(op, argument, family)) {
      ASSERT_LE(std::abs(real), most) << name_of(family);
      largest = std::max(largest, std::abs(real));
    }
  }
  EXPECT_GT(largest, most / 16);
}

TEST(Unscaled, NumbersSpanTheirStatedRanges) {
  expect_stated_range("geometry3d.ray_intersects_triangle", "dir");
  expect_stated_range("plane.intersects_ray", "dir");
  expect_stated_range("ray.box", "dir");
  expect_stated_range("frustum.from_camera_2d", "zoom");
  expect_stated_range("motion.integrate", "dt");
  expect_stated_range("transform.from_trs", "scale");
  expect_stated_range("vector.lerp", "t");
  expect_stated_range("transform.from_trs", "rotation");
}

TEST(Zeros, CasesThatDifferOnlyInTheirSignsHaveTheirOwnIds) {
  std::set<std::string> ids;
  for_each_case(*find_operation("vector.length_sq"), {Family::zeros}, Level::deep,
                [&](const Case& request) {
                  if (largest_real(request.args) == 0) ids.insert(request.id);
                });
  EXPECT_EQ(ids.size(), 7U);  // Of the eight zero vectors, one has no -0.
}

}  // namespace
}  // namespace plumbline::conform::testing
