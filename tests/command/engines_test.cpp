// Two engines that the tests install. Godot 4 has tests/godot4/.

#include "test_support/shell.hpp"

namespace plumbline::tests::engines_test {
namespace {

class Engines : public Shell {
 protected:
  /// The verdicts of a quick run. A new version may have other faults, but it must still answer.
  std::string verdicts_of(const std::string& arguments) const {
    const Outcome outcome =
        run("plumbline check " + arguments + " --level quick --no-baseline --verdicts");
    EXPECT_THAT(outcome.status, ::testing::AnyOf(0, 1)) << outcome.err;
    return outcome.out;
  }
};

// WIRE-13, WIRE-15.
TEST_F(Engines, Godot3AnswersThroughFilesAndIsNotBlamedForEasyCases) {
  const std::string verdicts =
      verdicts_of("godot3 --family ordinary --ops plane.distance_to,plane.project,aabb.has_point");
  EXPECT_EQ(count_lines(verdicts, R"("verdict":"exact")") +
                count_lines(verdicts, R"("verdict":"rounding")"),
            300U);
}

TEST_F(Engines, ProbeRecoversTheCutoffsOfGodot3) {
  EXPECT_THAT(output_of("plumbline probe godot3 --ops 'geometry3d.*_triangle'"),
              ::testing::AllOf(HasSubstr("\ntriangle_start = 1e-5\n"),
                               HasSubstr("\ntriangle_determinant = 1e-5\n"),
                               HasSubstr("\nray_parallel = 0\n")));
}

TEST_F(Engines, TheirAdaptersAreNotDoubtedForTheirOwnFaults) {
  for (const std::string engine : {"godot3", "three"}) {
    EXPECT_EQ(run("plumbline check " + engine + " --family strict --no-baseline --verdicts").err,
              "");
  }
}

TEST_F(Engines, TheirHellosNameTheirOwnFunctions) {
  const std::string adapters = "\"$PLUMBLINE_TEMPLATES/../../src/adapters/\"";
  EXPECT_THAT(output_of("node " + adapters + "three/adapter.js </dev/null"),
              ::testing::AllOf(HasSubstr(R"("aabb.merge":"Box3.union")"),
                               HasSubstr(R"("plane.intersects_ray":"Ray.intersectPlane")")));
  EXPECT_THAT(output_of(": >in; LANG=en godot3-server --quiet --path " + adapters +
                        "godot3 --script adapter.gd in out; cat out"),
              ::testing::AllOf(HasSubstr(R"("aabb.merge":"AABB.merge")"),
                               HasSubstr(R"("aabb.volume":"AABB.get_area")")));
}

// The version of three.js is pinned.
TEST_F(Engines, ThreesChoicesAreConventionsOnlyUnderItsProfile) {
  const std::string strict =
      "three --family strict --ops "
      "aabb.intersects,plane.from_points,geometry3d.segment_intersects_sphere";
  const std::string excused = verdicts_of(strict);
  const std::string accused = verdicts_of(strict + " --no-profile");
  EXPECT_EQ(count_lines(excused, R"("verdict":"fault")"), 0U);
  for (const std::string clause : {"AABB-26", "PLANE-1", "SPHERE-6"}) {
    EXPECT_THAT(excused, HasSubstr(R"("verdict":"convention","clause":")" + clause + '"'));
    EXPECT_THAT(accused, ::testing::ContainsRegex(R"("kind":"[a-z ]+","clause":")" + clause + '"'));
  }
}

TEST_F(Engines, ThreeHasOnlyItsKnownFindings) {
  EXPECT_THAT(run("plumbline check three --level quick"), Ends(0, ""));
}

// Debian 12 and 13 have different versions of it.
TEST_F(Engines, Godot3HasOnlyItsKnownFindings) {
  EXPECT_THAT(run("plumbline check godot3 --ops '*between_segments'"), Ends(0, ""));
}

TEST_F(Engines, ABundledEngineMayHaveABaselineForEachVersion) {
  const std::string folder = "src/adapters/mine/";
  write(folder + "adapter.toml", R"(format = 1
command = ["sh", "-c", 'plumbline serve | sed "s/true/$ANSWER/; s/\"version\":\"[^\"]*/\"version\":\"$ANSWER/"']
)");
  const auto check = [](const std::string& answer, const std::string& flags = "") {
    return "PLUMBLINE_DATA=. ANSWER=" + answer +
           " plumbline check mine --level quick --family ordinary --ops bounds.overlaps " + flags;
  };
  output_of(check("true", "--update-baseline"));
  const Outcome unknown = run(check("false"));
  EXPECT_THAT(unknown, Ends(0, ""));
  EXPECT_THAT(unknown.out, ::testing::StartsWith("There is no baseline for plumbline false."));
  EXPECT_THAT(unknown.out, HasSubstr("\ndiffers bounds.overlaps: false miss"));
  EXPECT_THAT(run(check("false", "--verdicts")), Ends(0, "There is no baseline for"));
  output_of(check("false", "--update-baseline --baseline " + folder + "baseline-false.json"));
  EXPECT_THAT(output_of(check("false")), HasSubstr("\nknown   bounds.overlaps: false miss"));
  EXPECT_THAT(run(check("false", "--baseline " + folder + "baseline.json")), Ends(1, ""));
  EXPECT_THAT(run(check("false", "--update-baseline")), Ends(0, "baseline-false.json"));
}

}  // namespace
}  // namespace plumbline::tests::engines_test
