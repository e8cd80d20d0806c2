// What only the C++ interface has: constructors, operators, hashes, refusals and text.

#include <array>
#include <locale>
#include <stdexcept>
#include <type_traits>
#include <unordered_set>

#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::values_test {
namespace {

template <class... Types>
constexpr bool are_plain = ((std::is_trivially_copyable_v<Types> &&
                             std::is_standard_layout_v<Types>)&&...);

static_assert(are_plain<Vec3, Plane, Aabb, Hit, Sphere, ClosestPoints, Tolerances>);
static_assert(std::is_aggregate_v<Vec3> && sizeof(Vec3) == 3 * sizeof(float));
static_assert(Vec3::right + Vec3::up + Vec3::back == Vec3::one);
static_assert(Vec3::left + Vec3::down + Vec3::forward == -Vec3::one);
static_assert(Vec3::unit(Axis::y) == Vec3::up && Vec3{} == Vec3::zero);

/// The message of the `Error` that `action` throws.
template <class Error, class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was thrown";
}

TEST(Vec3, HasTheUsualOperators) {
  Vec3 v{1, 2, 3};
  EXPECT_EQ(v + Vec3::one, (Vec3{2, 3, 4}));
  EXPECT_EQ(v - Vec3::one, (Vec3{0, 1, 2}));
  EXPECT_EQ(2 * v, (Vec3{2, 4, 6}));
  EXPECT_EQ(v / 2, (Vec3{0.5F, 1, 1.5F}));
  v += Vec3::up;
  v *= 6;
  v -= Vec3::right;
  v /= 2;
  EXPECT_EQ(v, (Vec3{2.5F, 9, 9}));
  EXPECT_NE((Vec3{not_a_number, 0, 0}), (Vec3{not_a_number, 0, 0}));
}

TEST(Vec3, IsIndexedByNumberOrAxis) {
  Vec3 v;
  v[0] = 1;
  v[Axis::y] = 2;
  v[2] = 3;
  EXPECT_EQ(v, (Vec3{1, 2, 3}));
  const Vec3 fixed = v;
  EXPECT_EQ((Vec3{fixed[Axis::x], fixed[1], fixed[Axis::z]}), v);
}

TEST(Plane, StoresWhatItIsGiven) {  // PLANE-15
  const Plane plane(0, 2, 0, 4);
  EXPECT_EQ(plane.normal, 2 * Vec3::up);
  EXPECT_EQ(plane.d, 4);
  EXPECT_EQ(plane, Plane(2 * Vec3::up, 4));
  EXPECT_NE(plane, plane.normalized());
  EXPECT_EQ(-plane, Plane(0, -2, 0, -4));
  EXPECT_EQ(Plane(), Plane(0, 0, 0, 0));
  EXPECT_EQ(Plane(Vec3::zero, Vec3::right, Vec3::up), Plane(Vec3::forward, 0));
}

TEST(Aabb, StoresWhatItIsGiven) {  // AABB-36
  const Vec3 position{1, 2, 3};
  const Vec3 size{4, -5, 6};
  for (const Aabb& box : {Aabb(position, size), Aabb(position, 4, -5, 6), Aabb(1, 2, 3, size),
                          Aabb(1, 2, 3, 4, -5, 6)}) {
    EXPECT_EQ(box.position, position);
    EXPECT_EQ(box.size, size);
  }
  EXPECT_EQ(Aabb(), Aabb(0, 0, 0, 0, 0, 0));
}

TEST(Aabb, ComparesStoredNumbers) {  // AABB-37
  EXPECT_TRUE(Aabb(0, 0, 0, 1, 1, 1) == Aabb(-0.0F, 0, 0, 1, 1, 1));
  EXPECT_TRUE(Aabb(0, 0, 0, 1, 1, 1) != Aabb(1, 1, 1, -1, -1, -1));
  EXPECT_TRUE(Aabb(0, 0, 0, 1, 1, not_a_number) != Aabb(0, 0, 0, 1, 1, not_a_number));
}

TEST(Hash, IgnoresTheSignOfZero) {  // AABB-38
  const Vec3 negative = -Vec3::zero;
  EXPECT_EQ(std::hash<Vec3>{}(negative), std::hash<Vec3>{}({}));
  EXPECT_EQ(std::hash<Plane>{}({negative, -0.0F}), std::hash<Plane>{}({}));
  EXPECT_EQ(std::hash<Aabb>{}({negative, negative}), std::hash<Aabb>{}({}));
}

TEST(Hash, DependsOnEveryNumberAndItsPlace) {
  std::unordered_set<std::size_t> boxes;
  std::unordered_set<std::size_t> planes;
  for (int code = 0; code < 4096; ++code) {
    const auto digit = [code](int place) {
      return static_cast<float>((code >> 2 * place & 3) - 1);
    };
    boxes.insert(std::hash<Aabb>{}({digit(0), digit(1), digit(2), digit(3), digit(4), digit(5)}));
    planes.insert(std::hash<Plane>{}({digit(0), digit(1), digit(2), digit(3)}));
  }
  EXPECT_EQ(boxes.size(), 4096);
  EXPECT_EQ(planes.size(), 256);
}

TEST(Aabb, RefusesAnEndpointOutOfRange) {  // AABB-17, ACCURACY-12
  const Aabb box(1, 2, 3, 4, 5, 6);
  EXPECT_EQ(box.try_get_endpoint(0), box.position);
  EXPECT_EQ(box.try_get_endpoint(7), box.end());
  for (const int idx : {-1, 8, std::numeric_limits<int>::min()}) {
    EXPECT_EQ(box.try_get_endpoint(idx), std::nullopt);
    EXPECT_EQ(refusal<std::out_of_range>([&] { box.get_endpoint(idx); }),
              "get_endpoint: idx must be from 0 to 7, but is " + std::to_string(idx));
  }
}

TEST(ToString, RefusesOtherFormats) {  // AABB-35, ACCURACY-12
  for (const std::string format : {"D", "N2", "R1", "F100", "F-1", "F 2", "FF", "2", "\xc3\xa9"}) {
    EXPECT_EQ(Aabb().try_to_string(format), std::nullopt) << format;
    const auto message = refusal<std::invalid_argument>([&] { Aabb().to_string(format); });
    EXPECT_NE(message.find("format"), std::string::npos) << message;
    EXPECT_NE(message.find('"' + format + '"'), std::string::npos) << message;
  }
}

TEST(ToString, PrintsEachFormatAtItsEdges) {  // AABB-30 to AABB-34
  struct Example {
    Vec3 numbers;
    std::string_view format;
    std::string_view text;
  };
  const auto examples = std::to_array<Example>({
      {{1e-4F, 1e-5F, -0.0F}, "", "(0.0001, 1E-05, -0)"},
      {{123456792.0F, 1e9F, 1.5e-7F}, "R", "(123456790, 1E+09, 1.5E-07)"},
      {{greatest, least, 100}, "g00", "(3.4028235e+38, 1e-45, 100)"},
      {{999.5F, 999.4F, 0.00009999F}, "G3", "(1E+03, 999, 0.0001)"},
      {{0.1F, 0, 1e10F}, "G20", "(0.10000000149011611938, 0, 10000000000)"},
      {{0.125F, 0.375F, -0.001F}, "F", "(0.12, 0.38, -0.00)"},
      {{2.5F, 3.5F, 1e10F}, "f0", "(2, 4, 10000000000)"},
      {{1234.5F, 0, least}, "E", "(1.234500E+003, 0.000000E+000, 1.401298E-045)"},
      {{9.5F, 8.5F, -1}, "e0", "(1e+001, 8e+000, -1e+000)"},
      {{-not_a_number, infinity, -infinity}, "F3", "(NaN, Infinity, -Infinity)"},
  });
  for (const auto& [numbers, format, text] : examples) {
    EXPECT_EQ(numbers.to_string(format), text);
    EXPECT_EQ(numbers.try_to_string(format), text);
  }
}

TEST(ToString, HasRoomForTheLongestNumber) {
  const std::string number = "-340282346638528859811704183484516925440." + std::string(99, '0');
  EXPECT_EQ((-greatest * Vec3::one).to_string("F99"),
            "(" + number + ", " + number + ", " + number + ")");
}

TEST(ToString, IgnoresTheLocale) {
  struct Continental : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    std::string do_grouping() const override { return "\3"; }
  };
  const std::locale before = std::locale::global({std::locale::classic(), new Continental});
  const auto text = Aabb(1.25F, -2.5F, 3000, 1, 1, 1).try_to_string();
  std::locale::global(before);
  EXPECT_EQ(text, "(1.25, -2.5, 3000), (1, 1, 1)");
}

}  // namespace
}  // namespace plumbline::test::values_test
