// The binding: what it accepts, its adapter, and its assertion.

#include "conform/binding/binding.hpp"

#include <fstream>

#include "conform/baseline/comparison.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/wire/codec.hpp"
#include "plumbline/plumbline.hpp"
#include "test_support/cases.hpp"
#include "test_support/shell.hpp"

namespace plumbline::binding::binding_test {
namespace {

using tests::Ends;
using tests::HasSubstr;
using tests::Not;

template <class Function>
std::string refusal_of(std::string_view operation, Function function) {
  try {
    Engine("test").bind(operation, function);
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "accepted";
}

/// What follows the id in the function's answer.
template <class Function>
std::string answer_of(std::string_view operation, std::string_view args, Function function) {
  Engine engine("test");
  engine.bind(operation, function);
  const conform::Case request = conform::testing::make_case(operation, args);
  std::string line;
  write_answer(line, request, detail::mapping_of(engine).ask(request));
  const std::size_t start = line.find(',') + 1;
  return line.substr(start, line.rfind('}') - start);
}

TEST(Bind, TakesAWordOfTheRightKindOrABool) {
  const std::string_view args = R"({"a":{"center":[0,0,0],"radius":2},"b":[1,0,0]})";
  EXPECT_EQ(
      answer_of("classify.sphere_point", args, [](Sphere a, Vec3 b) { return classify(a, b); }),
      R"("result":"contains")");
  EXPECT_EQ(answer_of("classify.sphere_point", args, [](Sphere, Vec3) { return true; }),
            R"("result":true)");
  EXPECT_EQ(refusal_of("classify.sphere_point", [](Sphere, Vec3) { return PlaneSide::front; }),
            "classify.sphere_point returns containment or bool, but its function returns side");
  EXPECT_THAT(refusal_of("side.sphere", [](Plane, Sphere) { return std::string("front"); }),
              HasSubstr("its function returns string"));
  EXPECT_EQ(refusal_of("frustum.from_matrix",
                       [](Matrix4 matrix, DepthRange depth) {
                         return Frustum::from_matrix(matrix, depth);
                       }),
            "accepted");
  EXPECT_EQ(refusal_of("sphere.merge", [](Sphere a, Sphere) { return SphereAnswer(a); }),
            "accepted");
}

// WIRE-18.
TEST(Bind, GivesAFrustumAsItsMatrixOrElseDeclines) {
  const std::string args =
      R"({"a":[[0,0,-1,1],[0,0,1,0],[1,0,0,1],[0,-1,0,1],[-1,0,0,1],[0,1,0,1]],)"
      R"("b":[0,0,0.5])";
  const auto by_matrix = [](FrustumMatrix a, Vec3 b) {
    return classify(Frustum::from_matrix(a.matrix, a.depth), b);
  };
  const std::string matrix = R"(,"a_from_matrix":{"depth":"1..0",)"
                             R"("matrix":[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]})";
  EXPECT_EQ(answer_of("classify.frustum_point", args + matrix + "}", by_matrix),
            R"("result":"contains")");
  EXPECT_EQ(answer_of("classify.frustum_point", args + "}", by_matrix),
            R"("declined":"the frustum comes with no matrix")");
  EXPECT_THAT(refusal_of("classify.sphere_point", by_matrix), HasSubstr("takes"));
}

TEST(Bind, SaysWhatIsExpected) {
  const auto project = [](Plane, Vec3 point) { return point; };
  EXPECT_EQ(refusal_of("plane.project", project), "accepted");
  EXPECT_THAT(refusal_of("plane.projcet", project), HasSubstr(R"(did you mean "plane.project"?)"));
  EXPECT_EQ(refusal_of("plane.project", [](Vec3 point, Plane) { return point; }),
            "plane.project takes (plane: plane{normal, d}, point: vec), but its function takes "
            "(vec, plane{normal, d})");
  EXPECT_THAT(refusal_of("plane.project", [](Plane) { return Vec3{}; }), HasSubstr("takes"));
  EXPECT_EQ(refusal_of("plane.project", [](Plane, Vec3) { return std::optional<Vec3>(); }),
            "plane.project returns vec, but its function returns vec or null");
  EXPECT_EQ(refusal_of("plane.intersects_ray", [](Plane, Vec3, Vec3) { return 1.0F; }),
            "plane.intersects_ray returns vec or parameter{t} or null, but its function returns "
            "real");
  EXPECT_THAT(refusal_of("aabb.abs", [](Sphere) { return Aabb{}; }), HasSubstr("takes"));
  EXPECT_THAT(refusal_of("plane.intersects_ray", [](Plane, Vec3, Vec3) { return EntryAlong{}; }),
              HasSubstr("returns"));

  Engine engine("test");
  engine.bind("plane.project", project);
  EXPECT_THROW(engine.bind_adapted("plane.project", project), std::invalid_argument);
}

TEST(Bind, TakesEveryFormOfAResult) {
  const auto entry = [](auto result) {
    return answer_of("geometry3d.segment_intersects_sphere",
                     R"({"from":[0,0,0],"to":[1,0,0],"sphere_position":[2,0,0],"sphere_radius":1})",
                     [result](Vec3, const Vec3&, Point, double) { return result; });
  };
  EXPECT_EQ(entry(Hit{{1, 2, 3}, {4, 5, 6}}), R"("result":{"position":[1,2,3],"normal":[4,5,6]})");
  EXPECT_EQ(entry(std::optional<Hit>()), R"("result":null)");
  EXPECT_EQ(entry(Point(0.1, 2, 3)), R"("result":{"position":[0.1,2,3]})");
  EXPECT_EQ(entry(std::optional(Along{0.5})), R"("result":{"t":0.5})");
  EXPECT_EQ(entry(EntryAlong{0.5, Point(1, 0, 0)}), R"("result":{"t":0.5,"normal":[1,0,0]})");
  EXPECT_EQ(entry(std::variant<Vec3, Along>(Along{2})), R"("result":{"t":2})");

  const std::string box = R"({"box":{"position":[1,2,3],"size":[1,1,1]}})";
  EXPECT_EQ(answer_of("aabb.abs", box, [](Aabb given) { return given; }),
            R"("result":{"position":[1,2,3],"size":[1,1,1]})");
  EXPECT_EQ(answer_of("aabb.abs", box,
                      [](Aabb b) {
                        return CornerBox{b.position, b.end()};
                      }),
            R"("result":{"min":[1,2,3],"max":[2,3,4]})");
  EXPECT_EQ(answer_of("geometry3d.get_closest_points_between_segments",
                      R"({"p1":[1,0,0],"p2":[2,0,0],"q1":[3,0,0],"q2":[4,0,0]})",
                      [](Vec3, Vec3 p2, Vec3 q1, Vec3) {
                        return ClosestPoints{p2, q1};
                      }),
            R"("result":[[2,0,0],[3,0,0]])");
}

TEST(Bind, TakesConvexShapesAndEachFormOfTheirResults) {
  const std::string shapes =
      R"({"a":{"center":[0,0,0],"half_size":[1,2,3]},"b":{"points":[[4,5,6]],"rotation":[1,0,0,0]}})";
  EXPECT_EQ(answer_of("distance.box_hull", shapes,
                      [](Box a, const HullPoints& b) {
                        return a.rotation.w + b.rotation.x + b.points.at(0).z;
                      }),
            R"("result":{"distance":8})");
  EXPECT_EQ(answer_of("penetration.box_hull", shapes,
                      [](Box, const HullPoints&) {
                        return Contact{true, {0, 1, 0}, 2};
                      }),
            R"("result":{"hit":true,"normal":[0,1,0],"depth":2})");

  const std::string ray = R"({"from":[0,0,0],"dir":[1,0,0],"shape":{"center":[2,0,0],"radius":1})";
  const auto limit = [](Vec3, Vec3, Sphere, float max_t) { return Along{max_t}; };
  EXPECT_EQ(answer_of("ray.sphere", ray + "}", limit), R"("result":{"t":"inf"})");
  EXPECT_EQ(answer_of("ray.sphere", ray + R"(,"max_t":3})", limit), R"("result":{"t":3})");
  EXPECT_THAT(refusal_of("ray.sphere", [](Vec3, Vec3, Sphere) { return Along{}; }),
              HasSubstr("max_t: real)"));
  EXPECT_THAT(refusal_of("ray.sphere", [](Vec3, Vec3, Sphere, float t) { return t; }),
              HasSubstr("returns impact{t, position?, normal?} or null"));
  EXPECT_THAT(refusal_of("ray.box", [](Vec3, Vec3, CenteredBox, float) { return Along{}; }),
              HasSubstr("shape: box{center, half_size, rotation}"));
}

TEST(Bind, TakesTheLibrarysQueriesOfConvexShapes) {
  Engine engine("library");
  engine.bind("cast.capsule_triangle",
              [](Capsule a, Triangle b, Vec3 motion) { return cast(a, motion, b); });
  engine.bind("distance.sphere_box", [](Sphere a, Box b) { return distance(a, b); });
  engine.bind("penetration.box_hull", [](Box a, const HullPoints& b) {
    return penetration(a, Hull(b.points).placed(b.position, b.rotation));
  });
  engine.bind("ray.bounds", [](Vec3 from, Vec3 dir, Aabb box, float max_t) {
    return raycast(from, dir, Bounds::from_aabb(box), max_t);
  });
  EXPECT_TRUE(conforms(engine));
  engine.bind("overlap.sphere_box", [](Sphere a, Box b) {
    return overlaps(a, Box{b.center, b.half_size});
  });
  EXPECT_THAT(conforms(engine, {.ops = {"overlap"}}).message(), HasSubstr("overlap.sphere_box"));
}

TEST(Bind, TakesAMeshAndItsQueries) {
  Engine engine("library");
  engine.bind("mesh.rays", [](const MeshData& data, const std::vector<MeshRay>& rays) {
    std::vector<std::uint32_t> indices;
    for (const auto& corners : data.triangles)
      indices.insert(indices.end(), corners.begin(), corners.end());
    const Mesh mesh(data.vertices, indices);
    std::vector<std::optional<MeshHitAnswer>> answers(rays.size());
    for (std::size_t i = 0; i < rays.size(); ++i) {
      if (const auto hit = mesh.raycast(rays[i].from, rays[i].dir, rays[i].max_t)) {
        answers[i] = MeshHitAnswer{{hit->t}, hit->position, static_cast<int>(hit->triangle)};
      }
    }
    return answers;
  });
  EXPECT_TRUE(conforms(engine));
}

TEST(Bind, TakesTheLibraryAsAnEngine) {
  Engine engine("library");
  engine.bind("aabb.to_string", [](Aabb box, const std::optional<std::string>& format) {
    return box.to_string(format.value_or(""));
  });
  engine.bind("bounds.merge", [](Bounds a, Bounds b) { return a.merge(b); });
  engine.bind("capsule.from_axis_aligned", Capsule::from_axis_aligned);
  engine.bind("contact.sphere_vs_box", sphere_vs_box);
  engine.bind("contact.sphere_vs_sphere",
              [](Sphere a, Sphere b) { return sphere_vs_sphere(a, b).hit; });
  engine.bind("frustum.from_camera_2d", [](Vec2 center, Vec2 zoom, Vec2 viewport) {
    return Frustum::from_camera_2d(center, zoom, viewport);
  });
  engine.bind("geometry3d.build_box_planes", build_box_planes);
  engine.bind("transform.from_trs", Transform::from_trs);
  EXPECT_TRUE(conforms(engine));
}

TEST(Bind, TurnsExceptionsIntoAnswers) {
  const auto throwing = [](auto thrown) {
    return answer_of("aabb.volume", R"({"box":{"position":[0,0,0],"size":[1,1,1]}})",
                     [thrown](Aabb) -> float { throw decltype(thrown)(thrown); });
  };
  EXPECT_EQ(throwing(Declined("too square")), R"("declined":"too square")");
  EXPECT_EQ(throwing(std::runtime_error("broken")), R"("error":"broken")");
  EXPECT_THAT(throwing(7), HasSubstr(R"("error":)"));
}

class Toy : public tests::Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("profile.toml", "format = 1\n[conventions]\naabb_touching = \"overlap\"\n");
  }

  std::string path(const std::string& name) const {
    return tests::lines_of(output_of("pwd")).front() + "/" + name;
  }

  static std::string corner_request(int id, int index) {
    return R"({"id":)" + std::to_string(id) +
           R"(,"op":"aabb.get_endpoint","args":{"box":{"position":[0,0,0],"size":[1,2,3]},"idx":)" +
           std::to_string(index) + "}}\n";
  }
};

TEST_F(Toy, TheAdapterSaysHelloAndKeepsStdoutForAnswers) {
  write("in", corner_request(1, 4321) + R"({"id":2,"op":"no.such"})" + "\n" + corner_request(3, 7));
  const tests::Outcome outcome = run(R"("$TOY_ADAPTER" <in)");
  EXPECT_THAT(outcome, Ends(0, "a log without a line break"));
  EXPECT_THAT(
      tests::lines_of(outcome.out),
      testing::ElementsAre(
          testing::AllOf(
              HasSubstr(R"("engine":"toy","version":"1.2")"),
              HasSubstr(R"("ops":["aabb.get_endpoint","aabb.intersects",)"),
              HasSubstr(R"("adapted":["geometry3d.get_closest_point_to_segment"])"),
              HasSubstr(
                  R"("functions":{"geometry3d.get_closest_point_to_segment":"toy_nearest"}})")),
          testing::StartsWith(R"({"id":1,"error":)"), R"({"id":2,"unsupported":true})",
          R"({"id":3,"result":[1,2,3]})"));
}

TEST_F(Toy, TheAnswersBeforeACrashAreOut) {
  write("in", corner_request(1, 7) + corner_request(2, 1234) + corner_request(3, 7));
  const tests::Outcome outcome = run(R"(ulimit -c 0; "$TOY_ADAPTER" <in)");
  EXPECT_NE(outcome.status, 0);
  EXPECT_EQ(tests::lines_of(outcome.out).back(), R"({"id":1,"result":[1,2,3]})");
}

TEST_F(Toy, TheAssertionShrinksThePlantedFaultToARecord) {
  const testing::AssertionResult result =
      conforms(bound_engine(), {.profile = path("profile.toml")});
  ASSERT_FALSE(result);
  const std::vector<std::string> lines = tests::lines_of(result.message());
  ASSERT_EQ(lines.size(), 3) << result.message();
  EXPECT_THAT(lines[1],
              HasSubstr("toy_nearest (geometry3d.get_closest_point_to_segment): off, SEGMENT-1"));
  const std::string& record = lines[2];
  const std::size_t args = record.find("\"args\"");
  EXPECT_THAT(record.substr(args, record.find('}') - args), Not(HasSubstr("."))) << record;

  write("record.jsonl", record);
  EXPECT_THAT(run("plumbline judge record.jsonl --verdicts").out, HasSubstr(R"("kind":"off")"));
}

TEST_F(Toy, TheAssertionHonoursTheProfile) {
  Checks checks{.ops = {"aabb"}};
  EXPECT_THAT(conforms(bound_engine(), checks).message(), HasSubstr("false hit, AABB-26"));
  checks.profile = path("profile.toml");
  EXPECT_TRUE(conforms(bound_engine(), checks));
}

TEST_F(Toy, TheAssertionHonoursTheBaselineThatCheckWrote) {
  const std::string check = "plumbline check --level quick --profile profile.toml ";
  const tests::Outcome first = run(check + R"(-- "$TOY_ADAPTER")");
  EXPECT_EQ(first.status, 1);
  EXPECT_THAT(first.out, HasSubstr("SEGMENT-1"));
  EXPECT_THAT(first.out, HasSubstr("conventions  aabb.intersects AABB-26"));

  output_of(check + R"(--baseline known.json --update-baseline -- "$TOY_ADAPTER")");
  const Checks checks{.profile = path("profile.toml"), .baseline = path("known.json"), .seed = 7};
  EXPECT_TRUE(conforms(bound_engine(), checks));

  Engine fewer("toy");
  fewer.bind("aabb.get_endpoint", [](Aabb box, int index) { return box.get_endpoint(index); });
  EXPECT_THAT(conforms(fewer, checks).message(),
              HasSubstr("aabb.intersects is no longer answered"));
}

TEST_F(Toy, TheAssertionKeepsToAnEditionThatItHas) {
  const auto baseline_of = [this](const std::string& edition) {
    write("known.json", R"({"format":1,"engine":"toy","version":"1.2","suite":{"edition":)" +
                            edition + R"(,"seed":1,"level":"quick"},)" +
                            R"("families":[],"operations":[],"findings":[]})");
    return path("known.json");
  };
  Checks checks{.profile = path("profile.toml"), .ops = {"aabb"}, .edition = 1};
  EXPECT_TRUE(conforms(bound_engine(), checks));
  checks.baseline = baseline_of("1");
  EXPECT_TRUE(conforms(bound_engine(), checks));

  checks.edition = conform::newest_edition() + 1;
  const std::string next = std::to_string(*checks.edition);
  const testing::AssertionResult asked = conforms(bound_engine(), checks);
  EXPECT_FALSE(asked);
  EXPECT_THAT(asked.message(),
              HasSubstr("the edition asked for: this Plumbline has no suite edition " + next));

  checks.baseline = baseline_of(next);
  for (const std::optional<int> edition : {std::optional<int>(), std::optional(1)}) {
    checks.edition = edition;
    const testing::AssertionResult stored = conforms(bound_engine(), checks);
    EXPECT_FALSE(stored);
    EXPECT_THAT(stored.message(),
                HasSubstr("the baseline: this Plumbline has no suite edition " + next));
  }
}

TEST(Assertion, FailsWhereNothingIsChecked) {
  Engine engine("test");
  EXPECT_THAT(conforms(engine).message(), HasSubstr("no operation is bound"));
  engine.bind("aabb.volume", [](Aabb) -> float { throw Declined("never"); });
  EXPECT_THAT(conforms(engine).message(), HasSubstr("aabb.volume declines every case"));
  EXPECT_THAT(conforms(engine, {.ops = {"plane"}}).message(), HasSubstr("none of the selected"));
  EXPECT_THAT(conforms(engine, {.profile = "absent.toml"}).message(), HasSubstr("absent.toml"));
  EXPECT_THAT(conforms(engine, {.level = "quik"}).message(), HasSubstr("quick"));
}

TEST(Assertion, FindsALeakBetweenTwoTriangles) {
  Engine engine("test");
  engine.bind("geometry3d.ray_intersects_triangle",
              [](Vec3 from, Vec3 dir, Point a, Point b, Point c) -> std::optional<Along> {
                // In doubles, but with edges that are open by less than the slack.
                constexpr double inset = 1e-8;
                const Point normal = cross(b - a, c - a);
                const double facing = dot(normal, dir);
                const double u = dot(cross(Point(from) - a, c - a), dir) / facing;
                const double v = dot(cross(b - a, Point(from) - a), dir) / facing;
                const double t = dot(a - from, normal) / facing;
                if (u > inset && v > inset && u + v < 1 - inset && t > 0) return Along{t};
                return std::nullopt;
              });
  EXPECT_THAT(conforms(engine).message(), HasSubstr("broken law, LAW-2"));
}

TEST(NewFaults, AreThoseBeyondTheOutliersOfWhatIsKnown) {
  using conform::FaultKind;
  conform::Baseline baseline;
  baseline.findings[{"op", FaultKind::off, "far"}].largest = 1000;
  baseline.findings[{"op", FaultKind::not_finite, "tiny"}].largest = oracle::unbounded;
  const auto is_new = [&](FaultKind kind, const std::string& family, double units) {
    return is_new_fault(baseline, {"op", kind, family}, units, 64);
  };
  EXPECT_FALSE(is_new(FaultKind::off, "far", 15'999));
  EXPECT_TRUE(is_new(FaultKind::off, "far", 16'000));
  EXPECT_FALSE(is_new(FaultKind::off, "mixed", 15'999));
  EXPECT_FALSE(is_new(FaultKind::off, "ordinary", 1023));
  EXPECT_TRUE(is_new(FaultKind::off, "ordinary", 1024));
  EXPECT_FALSE(is_new(FaultKind::not_finite, "tiny", oracle::unbounded));
  EXPECT_TRUE(is_new(FaultKind::error, "tiny", oracle::unbounded));
  EXPECT_TRUE(is_new(FaultKind::broken_law, "seam", 0.5));
}

}  // namespace
}  // namespace plumbline::binding::binding_test
