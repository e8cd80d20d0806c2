// Holds the library and the oracle to every vector of the spec.

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include "conform/judge/promise.hpp"
#include "conform/operations/mesh_types.hpp"
#include "conform/operations/queries.hpp"
#include "conform/operations/shared_types.hpp"
#include "conform/operations/volume_types.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing {
namespace {

using Points = std::vector<Point>;

double number(const Json& json) { return std::stod(std::string(json.text)); }

Points points(const Json& json) {
  return Wire<Points>::unpack(read_result(json, Wire<Points>::type()));
}

/// ACCURACY-7, for points that a property gives.
bool near(const Point& given, const Point& right, double scale) {
  return magnitude(given - right) <= 0x1p-23 * magnitude(right) + 0x1p-40 * scale + 0x1p-149;
}

bool each_is_among(const Points& some, const Points& all, double scale) {
  return std::ranges::all_of(some, [&](const Point& point) {
    return std::ranges::any_of(all, [&](const Point& other) { return near(point, other, scale); });
  });
}

bool is_rotation(Points given, const Points& right, double scale) {
  const auto same_point = [scale](const Point& a, const Point& b) { return near(a, b, scale); };
  for (std::size_t turn = 0; turn < given.size(); ++turn) {
    if (std::ranges::equal(given, right, same_point)) return true;
    std::rotate(given.begin(), given.begin() + 1, given.end());
  }
  return given.empty() && right.empty();
}

void expect_tetrahedra(const Json& vector, const Case& request, const Value& result) {
  const Points cloud = Wire<Points>::unpack(request.args.items()[0]);
  const auto indices = Wire<std::vector<int>>::unpack(result);
  const auto corner = [&](std::size_t i) {
    return cloud.at(static_cast<std::size_t>(indices.at(i)));
  };
  double volume = 0;
  for (std::size_t i = 0; i < indices.size(); i += 4) {
    volume += dot(cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i)),
                  corner(i + 3) - corner(i)) /
              6;
  }
  const double expected = number(*vector.find("expect_volume"));
  EXPECT_NEAR(volume, expected, 0x1p-40 * expected);
  EXPECT_EQ(std::set(indices.begin(), indices.end()).size(),
            number(*vector.find("expect_vertices")));
}

void expect_hull(const Json& vector, const Case& request, const Value& result) {
  const Points cloud = Wire<Points>::unpack(request.args.items()[0]);
  const auto hull = Wire<oracle::hull_build::Answer>::unpack(result);
  // From a vertex, so that a small hull far from the origin keeps its digits.
  const auto corner = [&](int index) {
    return cloud.at(static_cast<std::size_t>(index)) -
           cloud.at(static_cast<std::size_t>(hull.vertices.at(0)));
  };
  double volume = 0;
  ASSERT_TRUE(hull.triangles.has_value());
  for (const auto& [a, b, c] : hull.triangles.value()) {
    volume += dot(cross(corner(a), corner(b)), corner(c)) / 6;
  }
  const double expected = number(*vector.find("expect_volume"));
  EXPECT_NEAR(volume, expected, 0x1p-40 * expected);
  EXPECT_EQ(hull.vertices.size(), number(*vector.find("expect_vertices")));
}

/// The keys that give a property where the answer is not unique.
void expect_property(const Json& vector, const Case& request, const Value& result) {
  const double scale = largest_real(request.args);
  if (const Json* distance = vector.find("expect_distance")) {
    const Points pair = Wire<Points>::unpack(result);
    // Each point may be a step off on each axis.
    EXPECT_NEAR(length(pair.at(0) - pair.at(1)), number(*distance), 0x1p-21 * scale);
  } else if (const Json* polygon = vector.find("expect_polygon")) {
    EXPECT_TRUE(is_rotation(Wire<Points>::unpack(result), points(*polygon), scale));
  } else if (const Json* set = vector.find("expect_points")) {
    EXPECT_TRUE(each_is_among(Wire<Points>::unpack(result), points(*set), scale));
    EXPECT_TRUE(each_is_among(points(*set), Wire<Points>::unpack(result), scale));
  } else if (const Json* contained = vector.find("expect_contains")) {
    const Aabb box = Wire<Aabb>::unpack(result.items()[0]);
    for (const Point& point : points(*contained)) {
      EXPECT_TRUE(box.is_finite() && box.has_point(Wire<Vec3>::unpack({point})));
    }
  } else {
    ASSERT_NE(vector.find("expect_volume"), nullptr) << "the vector expects nothing";
    const bool is_hull = request.operation->name == "hull.build";
    (is_hull ? expect_hull : expect_tetrahedra)(vector, request, result);
  }
}

/// How near the fields of a record of convex shapes must be (spec/vectors/README.md).
struct Closeness {
  double of_itself;  ///< For a distance, a depth or a time, beside 2⁻⁴⁰ of its scale.
  double of_scale;   ///< For a point or a normal.
};

/// Two steps (CAST-5, RAY-5), and what COLLISION-10 leaves of a well-conditioned point or normal.
/// compare_test.py holds the library to the finer rules for each field.
constexpr Closeness as_the_library{0x1p-22, 0x1p-6};

/// The oracle's numbers are good to about a double, and this is what the library may lose.
constexpr Closeness as_the_oracle{0, 0x1p-40};

bool gives_some_fields(const Json& vector, const Operation& operation) {
  const std::string_view name = operation.name;
  const std::array starts{"distance.", "cast.", "penetration.", "ray.", "mesh.rays", "mesh.cast_"};
  return vector.has("expect") &&
         std::ranges::any_of(starts, [name](const char* start) { return name.starts_with(start); });
}

/// Bools, a word, indices or a miss. An operation's own promise may work these out again, and
/// ignore the vector.
bool is_decision(const Operation& operation, const Value& result) {
  return result.is_null() || std::holds_alternative<bool>(result.data) ||
         operation.name.starts_with("classify.") || operation.name.starts_with("side.") ||
         operation.name == "hull.build" || answer_type(operation).kind == WireType::Kind::boolean;
}

Point point_of(const Json& json) {
  return Wire<Point>::unpack(read_result(json, Wire<Point>::type()));
}

/// What an error in one query's record is measured against.
struct Measures {
  double scale = 0;        ///< Zero where the record is made of copies.
  double path_length = 1;  ///< Of a ray's direction or a cast's motion.
  bool is_cast = false;
};

void expect_field(const Json& given, const Json& expected, const Measures& measures,
                  const Closeness& closeness) {
  if (expected.type == Json::Type::boolean || expected.key == "triangle") {
    EXPECT_EQ(given.text, expected.text);
  } else if (expected.type == Json::Type::array) {
    const double scale = expected.key == "normal" && measures.scale > 0 ? 1 : measures.scale;
    const Point error = point_of(given) - point_of(expected);
    EXPECT_TRUE(is_finite(error));
    EXPECT_LE(magnitude(error), closeness.of_scale * scale + (scale > 0 ? 0x1p-149 : 0));
  } else if (const double right = number(expected); std::isinf(right)) {
    EXPECT_GE(number(given), 0x1p128);
  } else if (right == 0) {
    EXPECT_EQ(number(given), 0);
  } else {
    const double scale = measures.scale / measures.path_length;
    EXPECT_NEAR(number(given), right, closeness.of_itself * right + 0x1p-40 * scale + 0x1p-148);
    EXPECT_TRUE(number(given) > 0 || measures.is_cast);  // Only a cast may round to zero.
  }
}

void expect_record(const Json& given, const Json& expected, const Measures& measures,
                   const Closeness& closeness) {
  for (const Json& field : expected) {
    SCOPED_TRACE(field.key);
    const Json* const found = given.find(field.key);
    ASSERT_NE(found, nullptr);
    expect_field(*found, field, measures, closeness);
  }
}

Measures measures_of(const Json& vector) {
  const Json* const scale = vector.find("scale");
  const Json& args = *vector.find("args");
  const Json* const path = args.find(args.has("dir") ? "dir" : "motion");
  return {scale != nullptr ? number(*scale) : 0, path != nullptr ? length(point_of(*path)) : 1,
          args.has("motion")};
}

/// Those of one ray or cast at a mesh. Its scale is the oracle's, which a vector has only if it has
/// no other query.
Measures measures_of(const Case& query) {
  const Value::Items& args = query.args.items();
  const bool is_cast = args.size() == 3;
  const Value& last = args.back().items().front();
  const Point path = std::get<Point>((is_cast ? last : last.items().at(1)).data);
  return {query.operation->rule(query.args).scale, length(path), is_cast};
}

void expect_fields(const Json& vector, const Case& request, const Reply& reply,
                   const Closeness& closeness) {
  std::string line;
  write_answer(line, request, reply);
  JsonParser parser;
  const Json* const result = parser.parse(line).find("result");
  ASSERT_NE(result, nullptr);
  const Json& expected = *vector.find("expect");
  if (!request.operation->on_mesh) {
    return expect_record(*result, expected, measures_of(vector), closeness);
  }
  ASSERT_EQ(result->size, expected.size);
  auto given = result->begin();
  std::size_t index = 0;
  for (const Json& entry : expected) {
    SCOPED_TRACE(index);
    EXPECT_EQ((*given).type, entry.type);
    expect_record(*given, entry, measures_of(with_only_query(request, index++)), closeness);
    ++given;
  }
}

/// ENCLOSURE-7.
Value rounded_outward(const Value& bounds) {
  const auto rounded_up = [](double x) {
    const auto near = static_cast<float>(x);
    return near < x ? std::nextafter(near, HUGE_VALF) : near;
  };
  auto box = Wire<oracle::CornerBox>::unpack(bounds);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    box.min[axis] = -rounded_up(-box.min[axis]);
    box.max[axis] = rounded_up(box.max[axis]);
  }
  return Wire<oracle::CornerBox>::pack(box);
}

/// ENCLOSURE-8. compare_test.py holds the library to its finer rules, and to enclosing the input.
void expect_sphere(const Json& vector, const Value& result, const Value& expected,
                   const Closeness& closeness) {
  const Json* const scale = vector.find("scale");
  if (scale == nullptr) {
    EXPECT_TRUE(same(result, expected));
    return;
  }
  const auto given = Wire<oracle::SphereAnswer>::unpack(result);
  const auto right = Wire<oracle::SphereAnswer>::unpack(expected);
  const auto bound = [&](double x) {
    return closeness.of_itself * std::max(x, 0x1p-126) + 0x1p-40 * number(*scale);
  };
  const Point moved = given.center - right.center;
  EXPECT_TRUE(is_finite(moved));
  EXPECT_LE(magnitude(moved), bound(magnitude(right.center)));
  if (std::isinf(right.radius)) {
    EXPECT_GE(given.radius, 0x1p128);
  } else {
    EXPECT_NEAR(given.radius, right.radius, length(moved) + bound(right.radius));
  }
}

void expect_answer(const Json& vector, const Case& request, const Reply& reply,
                   const Closeness& closeness) {
  SCOPED_TRACE(describe(request, reply));
  const Operation& operation = *request.operation;
  if (gives_some_fields(vector, operation)) return expect_fields(vector, request, reply, closeness);
  const std::optional<Reply> expected = read_expected(vector, operation);
  ASSERT_EQ(reply.status, expected ? expected->status : Reply::Status::result);
  if (reply.status == Reply::Status::error) return;
  if (!expected) {
    expect_property(vector, request, reply.result);
  } else if (is_decision(operation, expected->result)) {
    EXPECT_TRUE(same(reply.result, expected->result));
  } else if (operation.name == "bounds.transformed") {
    EXPECT_TRUE(same(reply.result, rounded_outward(expected->result)));
  } else if (operation.name.starts_with("sphere.")) {
    expect_sphere(vector, reply.result, expected->result, closeness);
  } else {
    // The vector gives the answer. Only the scale of its error bound comes from the oracle.
    const auto right = operation.rule(request.args).with(expected->result);
    // The oracle answers in doubles, where a vector has the infinity of ACCURACY-8.
    Value given = reply.result;
    for_each_real(given, [](double& real) {
      if (std::abs(real) >= 0x1p128) real = std::copysign(HUGE_VAL, real);
    });
    EXPECT_TRUE(keeps_promise(operation, request.args, given, right));
  }
}

class Vectors : public ::testing::TestWithParam<std::filesystem::path> {
 protected:
  static void for_each_vector(const std::function<void(const Json&, const Case&)>& visit) {
    std::size_t count = 0;
    for_each_message(GetParam(), [&](const Json& vector) {
      visit(vector, read_request(vector));
      ++count;
    });
    EXPECT_GT(count, 0U);
  }
};

TEST_P(Vectors, TheLibraryGivesTheExpectedAnswer) {
  for_each_vector([](const Json& vector, const Case& request) {
    expect_answer(vector, request, ask_library(request), as_the_library);
  });
}

TEST_P(Vectors, TheJudgeCallsTheLibraryExact) {
  for_each_vector([](const Json&, const Case& request) {
    const Reply reply = ask_library(request);
    EXPECT_EQ(summary(judge(request, reply)), "exact") << describe(request, reply);
  });
}

TEST_P(Vectors, TheOracleGivesTheExpectedAnswer) {
  for_each_vector([](const Json& vector, const Case& request) {
    expect_answer(vector, request, ask_oracle(request), as_the_oracle);
  });
}

// ACCURACY-4.
TEST_P(Vectors, TheScaleIsThatOfTheOracle) {
  for_each_vector([](const Json& vector, const Case& request) {
    const Json* const scale = vector.find("scale");
    if (scale == nullptr) return;
    EXPECT_EQ(request.operation->operation_class, OperationClass::geometric) << request.id;
    const auto right = request.operation->rule(request.args);
    // ENCLOSURE-7 leaves the library no error, but `expect` is the box before it is rounded.
    EXPECT_TRUE(!right.verbatim || request.operation->name == "bounds.transformed")
        << request.id << " has no error, and so no scale";
    EXPECT_NEAR(number(*scale), right.scale, 0x1p-40 * right.scale) << request.id;
  });
}

INSTANTIATE_TEST_SUITE_P(Spec, Vectors, ::testing::ValuesIn(source_files("spec/vectors", ".jsonl")),
                         [](const auto& file) { return file.param.stem().string(); });

}  // namespace
}  // namespace plumbline::conform::testing
