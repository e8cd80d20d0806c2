// What spec/suite.md says of the cases of bounding volumes, and of the matrices of frusta.

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "conform/findings/everyday.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/shape_types.hpp"
#include "conform/shrink/simplify.hpp"
#include "plumbline/plumbline.hpp"
#include "tests/properties/samples.hpp"

namespace plumbline::conform::testing {
namespace {

/// All that a level has in one family, from each of the operation's generators.
std::vector<Case> level_of(std::string_view name, Family family, Level level = Level::standard) {
  CaseStream stream(*find_operation(name), {family}, level, test_seed());
  std::vector<Case> cases;
  for (std::vector<Case> next; !(next = stream.next()).empty();) cases.push_back(next.front());
  return cases;
}

double share_among(const std::vector<Case>& cases, const Trait& trait) {
  return static_cast<double>(std::ranges::count_if(cases, trait)) /
         static_cast<double>(cases.size());
}

std::string word_for(const Case& request) {
  return std::get<std::string>(ask_library(request).result.items().front().data);
}

std::vector<const Value*> frusta_of(const Case& request) {
  std::vector<const Value*> frusta;
  for (std::size_t i = 0; i < request.args.items().size(); ++i) {
    if (is_frustum(request.operation->arguments.item(i)))
      frusta.push_back(&request.args.items()[i]);
  }
  return frusta;
}

std::vector<std::string> frustum_operations() {
  std::vector<std::string> names;
  for (const Operation& operation : operations()) {
    if (std::ranges::any_of(operation.arguments.fields, is_frustum, &Field::type)) {
      names.push_back(operation.name);
    }
  }
  return names;
}

bool has_its_matrices(const Case& request) {
  return std::ranges::all_of(frusta_of(request),
                             [](const Value* each) { return matrix_of(*each).has_value(); });
}

/// By the oracle, which shares no arithmetic with the kit's own check.
void expect_true_matrices(const Case& request) {
  for (const Value* frustum : frusta_of(request)) {
    const std::optional<FrustumMatrix> source = matrix_of(*frustum);
    ASSERT_EQ(source.has_value(), frustum->source != nullptr) << describe(request, {});
    if (!source) continue;
    ASSERT_NE(
        oracle::frustum::agreement(Wire<Frustum>::unpack(*frustum), source->matrix, source->depth),
        oracle::frustum::Agreement::none)
        << describe(request, {});
  }
}

/// The planes of `frustum` that reject `shape` by themselves.
template <class Shape>
std::vector<std::size_t> rejecting_planes(const Frustum& frustum, const Shape& shape) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < frustum.planes.size(); ++i) {
    const auto& [normal, w] = frustum.planes.at(i);
    if (side(Plane(normal, -w), shape) == PlaneSide::back) found.push_back(i);
  }
  return found;
}

TEST(VolumeCases, OrdinaryOnesAreMostlyEverydayAndGiveEachAnswerOften) {
  for (const std::string& name : names_in({"classify", "side"})) {
    const std::vector<Case> cases = level_of(name, Family::ordinary);
    EXPECT_GT(share_among(cases, is_everyday), 0.6) << name;
    std::map<std::string, std::size_t> counts;
    for (const Case& request : cases) ++counts[word_for(request)];
    EXPECT_EQ(counts.size(), name.ends_with("_point") ? 2U : 3U) << name;
    // No small volume holds a game's view.
    const std::size_t one_in = name.ends_with("_frustum") ? 20 : 7;
    for (const auto& [word, count] : counts) {
      EXPECT_GT(count, cases.size() / one_in) << name << ", " << word;
    }
  }
}

TEST(VolumeCases, BoundaryOnesTouchFromInsideAndFromOutside) {
  for (const std::string& name : names_in({"classify"})) {
    const std::vector<Case> cases = cases_in(name, Family::boundary, 150);
    const auto share_changed_by = [&](std::string_view setting, std::string_view value) {
      const Profile profile = profile_with({{setting, value}});
      return share_among(cases, [&](const Case& request) {
        const Operation& operation = *request.operation;
        return !same(operation.rule(request.args, profile.terms(operation).conventions).answer,
                     ask_library(request).result);
      });
    };
    EXPECT_GT(share_changed_by("classify_enclosure", "open"), 0.05) << name;
    EXPECT_GT(share_changed_by("classify_touching", "apart"), 0.1) << name;
  }
}

TEST(VolumeCases, EachPlaneOfAFrustumDecidesAloneAndAtTimesNoneDoes) {
  std::map<std::vector<std::size_t>, std::size_t> counts;
  for (const Case& request : level_of("classify.frustum_box", Family::ordinary)) {
    if (word_for(request) != "outside" || !has_its_matrices(request)) continue;
    ++counts[rejecting_planes(argument_of<Frustum>(request, 0), argument_of<Box>(request, 1))];
  }
  for (std::size_t plane = 0; plane < 6; ++plane) EXPECT_GT(counts[{plane}], 3U) << plane;
  EXPECT_GT(counts[{}], 10U);
}

TEST(VolumeCases, ShapesSwallowCrossAndEqualTheirVolume) {
  const std::vector<Case> cases = cases_in("classify.bounds_bounds", Family::ordinary, 1500);
  const auto share_with = [&](bool (*trait)(const Bounds&, const Bounds&)) {
    return share_among(cases, [trait](const Case& request) {
      return trait(argument_of<Bounds>(request, 0), argument_of<Bounds>(request, 1));
    });
  };
  EXPECT_GT(share_with([](const Bounds& a, const Bounds& b) { return a == b; }), 0.015);
  EXPECT_GT(share_with([](const Bounds& a, const Bounds& b) {
              return a != b && classify(b, a) == Containment::contains;
            }),
            0.025);
  EXPECT_GT(share_with([](const Bounds& a, const Bounds& b) {
              const auto spans = [](const Bounds& outer, const Bounds& inner) {
                return std::ranges::any_of(std::array{Axis::x, Axis::y, Axis::z}, [&](Axis i) {
                  return outer.min[i] < inner.min[i] && inner.max[i] < outer.max[i];
                });
              };
              return a.overlaps(b) && spans(a, b) && spans(b, a);
            }),
            0.05);
}

TEST(VolumeCases, OrdinaryNormalsAndQuaternionsHaveUnitLength) {
  std::vector<std::string> names = names_in({"classify", "side", "quat"});
  names.emplace_back("vector.reflect");
  for (const std::string& name : names) {
    for (Case& request : level_of(name, Family::ordinary, Level::quick)) {
      const Anatomy parts(request.args, request.operation->arguments);
      std::vector<double> lengths;
      for (const Anatomy::Quaternion& q : parts.quaternions) lengths.push_back(q.norm());
      // A vector `v` is among the directions too, before any normal.
      if (name != "quat.rotate" && !parts.directions.empty())
        lengths.push_back(length(*parts.directions.back()));
      for (const Anatomy::Equation& side : parts.half_spaces) {
        if (normal_of(side) != Point{}) lengths.push_back(length(normal_of(side)));
      }
      ASSERT_THAT(lengths, ::testing::Each(::testing::DoubleNear(1, 0x1p-23)))
          << describe(request, {});
    }
  }
}

// At the rarest scales no frustum is bounded in binary32, and every vector rounds to zero.
TEST(VolumeCases, ExtremeOnesFillTheDeepLevel) {
  for (const std::string_view name : {"classify.bounds_frustum", "side.frustum", "vector.angle"}) {
    EXPECT_EQ(level_of(name, Family::extreme, Level::deep).size(),
              quota(*find_operation(name), Family::extreme, Level::deep))
        << name;
  }
}

TEST(MatrixCases, MostEverydayFrustaAndSomeOnABoundaryCarryTheirs) {
  ASSERT_EQ(frustum_operations().size(), 13U);
  for (const std::string& name : frustum_operations()) {
    std::vector<Case> cases = level_of(name, Family::ordinary);
    std::erase_if(cases, std::not_fn(is_everyday));
    EXPECT_GT(share_among(cases, has_its_matrices), 0.5) << name;
    for (const Family family : {Family::boundary, Family::decimal}) {
      EXPECT_GT(std::ranges::count_if(level_of(name, family), has_its_matrices), 3) << name;
    }
  }
}

TEST(MatrixCases, HaveEachKindOfCamera) {
  std::map<std::string, std::size_t> counts;
  for (const Case& request : level_of("classify.frustum_sphere", Family::ordinary)) {
    const std::optional<FrustumMatrix> source = matrix_of(request.args.items().front());
    if (!source || !is_everyday(request)) continue;
    const auto& [near, far, left, top, right, bottom] = argument_of<Frustum>(request, 0).planes;
    const double left_lean = dot(Point(left.normal), Point(near.normal));
    ++counts[std::get<std::string>(Wire<DepthRange>::pack(source->depth).data)];
    ++counts[std::abs(left_lean) < 1e-3 ? "orthographic" : "perspective"];
    if (std::abs(left_lean - dot(Point(right.normal), Point(near.normal))) > 0.01)
      ++counts["off-centre"];
    if (far.normal == Vec3{}) ++counts["endless"];
    if (far.w > 900) ++counts["a game's"];
  }
  EXPECT_EQ(counts.size(), 8U);
  for (const auto& [kind, count] : counts) EXPECT_GT(count, 20U) << kind;
}

TEST(MatrixCases, StayTrueInEveryFamilyAndEditionOneHasNone) {
  for (const std::string& name : frustum_operations()) {
    for (const Family family : all_families()) {
      const std::vector<Case> cases = level_of(name, family, Level::quick);
      for (const Case& request : cases) expect_true_matrices(request);
      if (cases.empty() || family == Family::degenerate || family == Family::boundary) continue;
      EXPECT_TRUE(std::ranges::any_of(cases, has_its_matrices)) << name << ", " << name_of(family);
    }
  }
  CaseStream first(*find_operation("frustum.intersects"), {Family::ordinary}, Level::quick, 1, 1);
  for (std::vector<Case> next; !(next = first.next()).empty();) {
    EXPECT_FALSE(has_its_matrices(next.front()));
  }
}

TEST(MatrixCases, KeepTheirMatricesAsTheyShrink) {
  std::size_t tried = 0;
  for (Case request : cases_in("classify.frustum_bounds", Family::ordinary, 12)) {
    if (!has_its_matrices(request)) continue;
    for (const Value& simpler : simplifications(request.args, request.operation->arguments)) {
      request.args = simpler;
      ASSERT_TRUE(has_its_matrices(request)) << describe(request, {});
      expect_true_matrices(request);
      ++tried;
    }
  }
  EXPECT_GT(tried, 100U);
}

TEST(EnclosureCases, PointsLieToOneSideRepeatAndAreRound) {
  const auto share_with = [](Family family, bool (*trait)(std::vector<Vec3>)) {
    return share_of("sphere.from_points", family, [trait](const Case& request) {
      return trait(argument_of<std::vector<Vec3>>(request, 0));
    });
  };
  EXPECT_GT(share_with(Family::ordinary,
                       [](std::vector<Vec3> points) {
                         const Vec3 most = Bounds::from_points(points).max;
                         return most.x < 0 && most.y < 0 && most.z < 0;
                       }),
            0.25);
  EXPECT_GT(share_with(Family::ordinary,
                       [](std::vector<Vec3> points) {
                         return std::ranges::count(points, points.front()) > 1;
                       }),
            0.05);
  EXPECT_GT(share_with(Family::boundary,
                       [](std::vector<Vec3> points) {
                         const Sphere sphere = Sphere::from_points(points);
                         const auto is_on_it = [&](const Vec3& point) {
                           return length(Point(point) - sphere.center) == sphere.radius;
                         };
                         return std::ranges::count_if(points, is_on_it) > 4;
                       }),
            0.25);
}

TEST(EnclosureCases, TheLastOfManyPointsDecides) {
  for (const auto* name : {"sphere.from_points", "bounds.from_points"}) {
    for (const Case& request : level_of(name, Family::many, Level::quick)) {
      Case shorter = request;
      shorter.args.items().front().items().pop_back();
      EXPECT_EQ(judge(request, ask_library(shorter)).verdict, Verdict::fault) << name;
    }
  }
}

TEST(EnclosureCases, TransformsStretchEachAxisMirrorAndAtTimesShear) {
  std::map<std::string, double> shares;
  const std::vector<Case> cases = cases_in("sphere.transformed", Family::ordinary, 800);
  for (const Case& request : cases) {
    const auto columns = argument_of<Transform>(request, 1).basis.columns;
    const Point x = columns[0];
    const Point y = columns[1];
    const Point z = columns[2];
    const auto count = [&](const std::string& kind, bool is_one) {
      shares[kind] += is_one ? 1 / static_cast<double>(cases.size()) : 0;
    };
    count("x", length(x) > 1.1 * std::max(length(y), length(z)));
    count("y", length(y) > 1.1 * std::max(length(z), length(x)));
    count("z", length(z) > 1.1 * std::max(length(x), length(y)));
    count("mirror", dot(x, cross(y, z)) < 0);
    count("shear", magnitude(Point(dot(x, y), dot(y, z), dot(z, x))) > 1e-4);
  }
  for (const auto& [kind, share] : shares) {
    EXPECT_THAT(share, ::testing::AllOf(::testing::Gt(0.06), ::testing::Lt(0.4))) << kind;
  }
}

TEST(DirectionCases, AnglesAreAtAndNearZeroAndPi) {
  const auto share_within = [](Family family, double low, double high) {
    return share_of("vector.angle", family, [=](const Case& request) {
      const double angle = right_answer<double>(request);
      return low <= angle && angle <= high;
    });
  };
  EXPECT_GT(share_within(Family::boundary, 0, 0), 0.25);
  EXPECT_GT(share_within(Family::sliver, 1e-9, 1e-3), 0.15);
  EXPECT_GT(share_within(Family::sliver, 3.1406, 3.1415926), 0.15);
  EXPECT_GT(share_within(Family::ordinary, 0, 1e-6), 0.025);
}

}  // namespace
}  // namespace plumbline::conform::testing
