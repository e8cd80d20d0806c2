// The oracle against CGAL, and CGAL against spoilt answers.

#include "test_support/second_opinion.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <map>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/operations/volume_types.hpp"
#include "conform/runner/vectors.hpp"
#include "conform/wire/codec.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing {
namespace {

using peers::Opinion;
using peers::second_opinion;

/// A share of the scale S: the library's own allowance (ACCURACY-7). An oracle that was off by this
/// much could give a wrong verdict.
constexpr double least_error_to_notice = 0x1p-40;

/// A share of a family's cases. Generators keep to the domain, so the oracle should decline none.
constexpr double most_abstentions = 0.01;

/// Each spoilt answer costs a whole comparison, and a case has dozens of them.
constexpr std::size_t spoilt_cases_per_family = 6;

/// In items. It covers a frustum; of a longer list only the first and the last are spoilt.
constexpr std::size_t longest_wholly_spoilt_list = 6;

/// Where the opinion is slow, a family gives only its first cases: this many to agree on, and this
/// many to spoil. In `many`, the first three hulls have up to 33 points.
constexpr std::size_t slow_cases_per_family = 50;
constexpr std::size_t slow_long_cases = 3;
constexpr std::size_t slow_spoilt_cases_per_family = 1;

bool takes_a_sample(const Operation& operation) {
  const char* const wanted = std::getenv("PLUMBLINE_OPINION");
  return peers::has_slow_opinion(operation) &&
         (wanted == nullptr || wanted != std::string_view("whole"));
}

std::vector<Case> suite_cases(const Operation& operation, Family family, Level level,
                              std::size_t most) {
  CaseStream stream(operation, {family}, level, test_seed());
  std::vector<Case> cases;
  for (auto group = stream.next(); !group.empty() && cases.size() < most; group = stream.next()) {
    cases.insert(cases.end(), group.begin(), group.end());
  }
  cases.resize(std::min(cases.size(), most));
  return cases;
}

std::vector<Case> cases_to_agree_on(const Operation& operation, Family family) {
  const std::size_t sample = family == Family::many ? slow_long_cases : slow_cases_per_family;
  return suite_cases(operation, family, Level::standard,
                     takes_a_sample(operation) ? sample : std::numeric_limits<std::size_t>::max());
}

std::vector<Case> vector_cases(const Operation& operation) {
  static const std::vector<SpecVector> vectors = read_vectors();
  std::vector<Case> cases;
  for (const SpecVector& vector : vectors) {
    if (vector.request.operation == &operation) cases.push_back(vector.request);
  }
  return cases;
}

std::vector<const Operation*> operations_with_opinions() {
  std::vector<const Operation*> all = every_operation();
  std::erase_if(all, [](const Operation* each) { return !peers::has_second_opinion(*each); });
  return all;
}

/// Copies of `value`, each with one leaf wrong: a bool flipped, an integer changed, a word made
/// one of its rivals, or a real made NaN or moved either way by a share of `scale`.
std::vector<Value> with_one_leaf_spoilt(const Value& value, double scale) {
  const auto wrong_reals = [&](double real) {
    const double error = least_error_to_notice * std::max(scale, std::abs(real));
    const double nan = std::numeric_limits<double>::quiet_NaN();
    return std::isinf(real) ? std::array{0.0, -real, nan}
                            : std::array{real + error, real - error, nan};
  };
  std::vector<Value> spoilt;
  if (const auto* decision = std::get_if<bool>(&value.data)) {
    spoilt.push_back({!*decision});
  } else if (const auto* integer = std::get_if<std::int64_t>(&value.data)) {
    spoilt.push_back({*integer + 1});
  } else if (const auto* word = std::get_if<std::string>(&value.data)) {
    for (const auto& words : {Wire<Containment>::words, Wire<PlaneSide>::words}) {
      if (std::ranges::count(words, *word) == 0) continue;
      for (const std::string_view rival : words) {
        if (rival != *word) spoilt.push_back({std::string(rival)});
      }
    }
  } else if (const auto* real = std::get_if<double>(&value.data)) {
    for (const double wrong : wrong_reals(*real)) spoilt.push_back({wrong});
  } else if (const auto* point = std::get_if<Point>(&value.data)) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      for (const double wrong : wrong_reals((*point)[axis])) {
        Point moved = *point;
        moved[axis] = wrong;
        spoilt.push_back({moved});
      }
    }
  } else if (const auto* items = std::get_if<Value::Items>(&value.data)) {
    const std::size_t stride = items->size() > longest_wholly_spoilt_list ? items->size() - 1 : 1;
    for (std::size_t i = 0; i < items->size(); i += stride) {
      for (const Value& wrong : with_one_leaf_spoilt((*items)[i], scale)) {
        spoilt.push_back(value);
        spoilt.back().items()[i] = wrong;
      }
    }
  }
  return spoilt;
}

/// The largest S of any number in the answer, and at least that of a unit vector.
double largest_scale(const Case& request) {
  const oracle::Ruling<Value> ruling = request.operation->rule(request.args);
  double scale = std::max(1.0, ruling.scale);
  for (const double each : ruling.scales) scale = std::max(scale, each);
  return scale;
}

/// The decision that a reply makes by its form alone.
enum class Outline { error, miss, empty_list, filled };

Outline outline_of(const Reply& reply) {
  if (reply.status == Reply::Status::error) return Outline::error;
  if (reply.result.is_null()) return Outline::miss;
  const auto* items = std::get_if<Value::Items>(&reply.result.data);
  return items != nullptr && items->empty() ? Outline::empty_list : Outline::filled;
}

/// A few cases of each family, with the oracle's replies.
std::vector<std::pair<Case, Reply>> cases_to_spoil(const Operation& operation) {
  std::vector<std::pair<Case, Reply>> answered;
  const std::size_t most =
      takes_a_sample(operation) ? slow_spoilt_cases_per_family : spoilt_cases_per_family;
  for (const Family family : all_families()) {
    for (const Case& request : suite_cases(operation, family, Level::quick, most)) {
      const Reply reply = ask_oracle(request);
      if (reply.status != Reply::Status::declined) answered.emplace_back(request, reply);
    }
  }
  return answered;
}

/// A check that throws disagrees too, but has not found the fault.
::testing::AssertionResult objects(const Case& request, const Reply& spoilt) {
  const Opinion opinion = second_opinion(request, spoilt);
  if (opinion.disagrees() && !opinion.words.starts_with("the second opinion failed")) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure() << opinion.words << '\n' << describe(request, spoilt);
}

/// The field of a result that `spoilt` has changed, if it is one that a finite change can leave
/// right: a point along two parallel faces, a normal at a corner, or a triangle at a shared edge.
/// In a list of results, its name comes after the entry's index.
std::optional<std::string> moved_free_field(const Operation& operation, const Value& right,
                                            const Value& spoilt) {
  const std::string_view name = operation.name;
  const bool is_list = name.starts_with("mesh.cast_");
  const bool is_cast = is_list || name.starts_with("cast.");
  if (!is_cast && !name.starts_with("penetration.") && !name.starts_with("ray.")) return {};
  if (!all_finite(spoilt)) return {};
  const auto changed = [](const Value& a, const Value& b) {
    return static_cast<std::size_t>(std::ranges::mismatch(a.items(), b.items(), same).in1 -
                                    a.items().begin());
  };
  const std::size_t entry = changed(right, spoilt);
  const std::string field(is_list
                              ? operation.result.item(0)
                                    .fields.at(changed(right.items()[entry], spoilt.items()[entry]))
                                    .name
                              : operation.result.fields.at(entry).name);
  if (field != "normal" && !(is_cast && field != "t")) return {};
  return std::to_string(entry) + ' ' + field;
}

TEST(SecondOpinion, EveryGeometricOperationHasOneOrAReason) {
  for (const Operation& operation : operations()) {
    if (operation.operation_class != OperationClass::geometric) continue;
    EXPECT_TRUE(peers::has_second_opinion(operation) ||
                !peers::reason_for_no_opinion(operation).empty())
        << operation.name << " is not in test_support/second_opinion.cpp";
  }
}

TEST(SecondOpinion, SaysWhyItHasNone) {
  const Opinion of_operation = second_opinion(make_case(
      "aabb.has_point", R"({"box":{"position":[0,0,0],"size":[1,1,1]},"point":[0,0,0]})"));
  EXPECT_EQ(of_operation.kind, Opinion::Kind::none);
  EXPECT_THAT(of_operation.words, ::testing::HasSubstr("NaN"));

  const Opinion outside_domain = second_opinion(
      make_case("capsule.height", R"({"capsule":{"a":[0,0,0],"b":[1,0,0],"radius":-1}})"));
  EXPECT_EQ(outside_domain.kind, Opinion::Kind::none);
  EXPECT_THAT(outside_domain.words, ::testing::HasSubstr("radius"));
}

std::string objection_to_tetrahedra(const std::string& points, const std::vector<int>& indices) {
  const Case request =
      make_case("geometry3d.tetrahedralize_delaunay", R"({"points":[)" + points + "]}");
  Value::Items items(indices.size());
  std::ranges::transform(indices, items.begin(), [](int i) { return Value{std::int64_t{i}}; });
  return second_opinion(request, {Reply::Status::result, {items}}).words;
}

TEST(SecondOpinion, FindsEachFaultOfATetrahedralization) {
  using ::testing::HasSubstr;
  // Two flat pyramids on one triangle. The right answer has three tetrahedra about their axis.
  const std::string points = "[4,0,0],[-4,4,0],[-4,-4,0],[0,0,1],[0,0,-1]";
  EXPECT_EQ(objection_to_tetrahedra(points, {0, 1, 4, 3, 1, 2, 4, 3, 2, 0, 4, 3}), "");
  EXPECT_THAT(objection_to_tetrahedra(points, {0, 1, 2, 3, 1, 0, 2, 4}), HasSubstr("circumsphere"));
  EXPECT_THAT(objection_to_tetrahedra(points, {0, 1, 4, 3, 1, 2, 4, 3}), HasSubstr("behind"));
  EXPECT_THAT(objection_to_tetrahedra(points, {0, 1, 2, 3}), HasSubstr("distinct point"));
  EXPECT_THAT(objection_to_tetrahedra(points, {0, 1, 2, 3, 0, 1, 2, 4}), HasSubstr("inside out"));
  EXPECT_THAT(objection_to_tetrahedra(points, {0, 1, 4, 3, 1, 2, 4, 3, 1, 2, 4, 3}),
              HasSubstr("same side"));
  EXPECT_THAT(objection_to_tetrahedra(points, {0, 1, 2, 3, 1, 0, 2, 4, 0, 1, 4, 3, 1, 2, 4, 3}),
              HasSubstr("over one point"));
}

/// The objection to a result in JSON.
std::string objection_to(std::string_view operation, const std::string& args,
                         const std::string& result) {
  const Case request = make_case(operation, args);
  const std::string answer = R"({"result":)" + result + "}";
  JsonParser parser;
  return second_opinion(request, read_reply(parser.parse(answer), *request.operation)).words;
}

/// Two cubes, of which `a` is above `b` with its centre at that height.
std::string stacked_cubes(const std::string& height, const std::string& more = "") {
  return R"({"a":{"center":[0,)" + height + R"(,0],"half_size":[1,1,1]},)" +
         R"("b":{"center":[0,0,0],"half_size":[1,1,1]})" + more + "}";
}

// COLLISION-4, COLLISION-7, COLLISION-8. Each wrong answer here is consistent with itself.
TEST(SecondOpinion, TakesAnyRightPairOfPointsAndNoOther) {
  using ::testing::HasSubstr;
  const auto apart = [](const std::string& points) {
    return objection_to("distance.box_box", stacked_cubes("3"), R"({"distance":1,)" + points + "}");
  };
  EXPECT_EQ(apart(R"("point_a":[0.5,2,-1],"point_b":[0.5,1,-1])"), "");
  EXPECT_THAT(apart(R"("point_a":[1.5,2,0],"point_b":[1.5,1,0])"), HasSubstr("to its shape"));
  EXPECT_THAT(apart(R"("point_a":[0,2.5,0],"point_b":[0,1.5,0])"), HasSubstr("reach"));

  const auto sunk = [](const std::string& fields) {
    return objection_to("penetration.box_box", stacked_cubes("1.5"),
                        R"({"hit":true,)" + fields + "}");
  };
  EXPECT_EQ(sunk(R"("normal":[0,1,0],"depth":0.5,"point_a":[1,0.5,0],"point_b":[1,1,0])"), "");
  EXPECT_THAT(sunk(R"("normal":[1,0,0],"depth":2,"point_a":[-1,1,0],"point_b":[1,1,0])"),
              HasSubstr("depth"));
  EXPECT_THAT(sunk(R"("normal":[1,0,0],"depth":0.5,"point_a":[0.5,1,0],"point_b":[1,1,0])"),
              HasSubstr("reach"));
}

// CAST-1, CAST-2.
TEST(SecondOpinion, TakesAnyRightContactOfACastAndNoOther) {
  using ::testing::HasSubstr;
  const auto dropped = [](const std::string& result) {
    return objection_to("cast.box_box", stacked_cubes("3", R"(,"motion":[0,-8,0])"), result);
  };
  EXPECT_EQ(dropped(R"({"t":0.125,"position":[-1,1,0.5],"normal":[0,1,0]})"), "");
  EXPECT_THAT(dropped(R"({"t":0.125,"position":[2,1,0],"normal":[0,1,0]})"),
              HasSubstr("to its shape"));
  EXPECT_THAT(dropped(R"({"t":0.125,"position":[1,1,0],"normal":[0.6,0.8,0]})"),
              HasSubstr("reach"));
  EXPECT_THAT(dropped(R"({"t":0.625,"position":[0,-1,0],"normal":[0,-1,0]})"), HasSubstr("late"));
  EXPECT_THAT(dropped(R"({"t":0,"position":[0,1,0],"normal":[0,1,0]})"), HasSubstr("early"));
}

// RAY-2. The ray meets the edge at (1, 1, 0), between the faces +X and +Y.
TEST(SecondOpinion, TakesAnyOutwardNormalThatFacesTheRay) {
  using ::testing::HasSubstr;
  for (const auto& [operation, cube] : std::map<std::string, std::string>{
           {"ray.bounds", R"({"min":[-1,-1,-1],"max":[1,1,1]})"},
           {"ray.frustum", "[[1,0,0,1],[-1,0,0,1],[0,1,0,1],[0,-1,0,1],[0,0,1,1],[0,0,-1,1]]"}}) {
    const std::string args = R"({"from":[3,0,0],"dir":[-2,1,0],"shape":)" + cube + "}";
    const std::string hit = R"({"t":1,"position":[1,1,0],"normal":)";
    EXPECT_EQ(objection_to(operation, args, hit + "[1,0,0]}"), "");
    EXPECT_EQ(objection_to(operation, args, hit + "[0.6,0.8,0]}"), "");
    EXPECT_THAT(objection_to(operation, args, hit + "[0,1,0]}"), HasSubstr("along the path"));
    EXPECT_THAT(objection_to(operation, args, hit + "[0.8,-0.6,0]}"), HasSubstr("should be zero"));
  }
}

class Cgal : public ::testing::TestWithParam<const Operation*> {};

TEST_P(Cgal, AgreesOnTheVectors) {
  for (const Case& request : vector_cases(*GetParam())) {
    const Opinion opinion = second_opinion(request);
    EXPECT_TRUE(opinion.agrees()) << request.id << ": " << opinion.words;
  }
}

TEST_P(Cgal, AgreesInEveryFamily) {
  for (const Family family : all_families()) {
    const std::vector<Case> cases = cases_to_agree_on(*GetParam(), family);
    double abstentions = 0;
    for (const Case& request : cases) {
      const Opinion opinion = second_opinion(request);
      ASSERT_FALSE(opinion.disagrees()) << opinion.words << '\n'
                                        << describe(request, ask_oracle(request));
      if (!opinion.agrees()) ++abstentions;
    }
    EXPECT_LE(abstentions, most_abstentions * static_cast<double>(cases.size())) << name_of(family);
  }
}

TEST_P(Cgal, ObjectsToASpoiltNumberOrBool) {
  std::size_t tried = 0;
  for (const auto& [request, reply] : cases_to_spoil(*GetParam())) {
    if (reply.status != Reply::Status::result) continue;
    std::map<std::string, int> objections_by_field;
    for (const Value& spoilt : with_one_leaf_spoilt(reply.result, largest_scale(request))) {
      const auto objection = objects(request, {Reply::Status::result, spoilt});
      if (const auto field = moved_free_field(*GetParam(), reply.result, spoilt)) {
        objections_by_field[*field] += objection ? 1 : 0;
      } else {
        ASSERT_TRUE(objection);
      }
      ++tried;
    }
    // On some axis, both moves take a point off the plane of contact, or change a normal's length.
    for (const auto& [field, objections] : objections_by_field) {
      if (field.ends_with("triangle")) continue;  // mesh_opinion_test.cpp names wrong ones.
      ASSERT_GE(objections, 2) << "field " << field << '\n' << describe(request, reply);
    }
  }
  EXPECT_GT(tried, 0U);
}

TEST_P(Cgal, ObjectsToAFalseHitMissOrError) {
  const auto answered = cases_to_spoil(*GetParam());
  std::map<Outline, Reply> samples{{Outline::error, {Reply::Status::error}}};
  for (const auto& [request, reply] : answered) samples.emplace(outline_of(reply), reply);
  for (const auto& [request, reply] : answered) {
    for (const auto& [outline, sample] : samples) {
      if (outline == outline_of(reply)) continue;
      ASSERT_TRUE(objects(request, sample));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Operations, Cgal, ::testing::ValuesIn(operations_with_opinions()),
                         test_name);

}  // namespace
}  // namespace plumbline::conform::testing
