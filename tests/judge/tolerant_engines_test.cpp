// The switches that describe an engine's deliberate tolerances, and engines of centred shapes.

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::tolerant_engines_test {
namespace {

constexpr std::string_view ray = "geometry3d.ray_intersects_triangle";

/// A ray at the right triangle whose legs, of length `leg`, lie along X and Y.
std::string shot(const std::string& from, const std::string& dir, const std::string& leg = "1") {
  return R"({"from":)" + from + R"(,"dir":)" + dir + R"(,"a":[0,0,0],"b":[)" + leg +
         R"(,0,0],"c":[0,)" + leg + ",0]}";
}

TEST(TolerantEngines, AnEdgeToleranceIsAShareOfTheTriangle) {
  const Profile wide = profile_with({{"triangle_edge", "1e-3"}});
  const auto hit_from = [&](const std::string& from) {
    return judged(ray, shot(from, "[0,0,-1]", "4"), R"({"t":1})", wide);
  };
  EXPECT_EQ(summary(hit_from("[2,-0.0039,1]")), "convention");
  EXPECT_EQ(summary(hit_from("[2,2.0039,1]")), "convention");
  expect_fault(hit_from("[2,-0.005,1]"), "false hit, TRIANGLE-8", 0.001 / (4 * unit));
  EXPECT_EQ(summary(judged(ray, shot("[0.5,0.0005,1]", "[0,0,-1]"), "null", wide)),
            "fault: false miss, TRIANGLE-1");
}

TEST(TolerantEngines, CutoffsMayBeMeantForAUnitDirection) {
  const Profile as_given = profile_with({{"triangle_determinant", "1e-5"}});
  const Profile unit_length = profile_with({{"triangle_determinant", "1e-5"},
                                            {"triangle_start", "1e-3"},
                                            {"triangle_direction", "unit"}});
  const auto miss = [&](const std::string& args, const Profile& profile) {
    return summary(judged(ray, args, "null", profile));
  };
  const std::string missed = "fault: false miss, TRIANGLE-1";
  EXPECT_EQ(miss(shot("[0.001,0.001,1]", "[0,0,-8]", "0.003"), as_given), missed);
  EXPECT_EQ(miss(shot("[0.001,0.001,1]", "[0,0,-8]", "0.003"), unit_length), "convention");
  EXPECT_EQ(miss(shot("[0.001,0.001,1]", "[0,0,-0.125]", "0.004"), unit_length), missed);
  EXPECT_EQ(miss(shot("[0.25,0.25,0.0009]", "[0,0,-0.125]"), unit_length), "convention");
  EXPECT_EQ(miss(shot("[0.25,0.25,0.0011]", "[0,0,-8]"), unit_length), missed);
}

TEST(TolerantEngines, QuantizedCornersHaveNoExactEdge) {
  const Profile quantized = profile_with({{"triangle_corners", "quantized"}});
  const std::string on_edge = shot("[0.5,0,1]", "[0,0,-1]");
  EXPECT_EQ(summary(judged_strictly(ray, on_edge, "null")), "fault: false miss, TRIANGLE-3");
  EXPECT_EQ(summary(judged_strictly(ray, on_edge, "null", quantized)), "convention");
  EXPECT_EQ(summary(judged(ray, shot("[0.5,0.001,1]", "[0,0,-1]"), "null", quantized)),
            "fault: false miss, TRIANGLE-1");

  std::vector<Exchange> seam{
      make_exchange(ray, on_edge, "null"),
      make_exchange(ray,
                    R"({"from":[0.5,0,1],"dir":[0,0,-1],"a":[1,0,0],"b":[0,0,0],"c":[0,-1,0]})",
                    "null")};
  for (Exchange& exchange : seam) exchange.request.law = "watertight";
  EXPECT_EQ(summary(judge_group(seam, {}).at(0)), "fault: broken law, LAW-2");
  EXPECT_EQ(summary(judge_group(seam, quantized).at(0)), "rounding");
}

/// Either kind of box, from 1.5 to 5.5 on X, and whether it has the point at this x.
std::vector<std::string> claims_of(const std::string& x, std::string_view claim,
                                   const Profile& profile = {}) {
  const std::string point = R"(,"point":[)" + x + ",1,1]}";
  return {
      summary(judged("aabb.has_point", R"({"box":{"position":[1.5,0,0],"size":[4,2,2]})" + point,
                     claim, profile)),
      summary(judged("bounds.contains", R"({"box":{"min":[1.5,0,0],"max":[5.5,2,2]})" + point,
                     claim, profile))};
}

const std::vector<std::string> false_hits{"fault: false hit, AABB-22",
                                          "fault: false hit, BOUNDS-6"};

TEST(TolerantEngines, ABoxMayReachPastItsFaces) {
  const Profile reach = profile_with({{"aabb_reach", "1e-3"}});
  const std::vector<std::string> conventions(2, "convention");
  EXPECT_EQ(claims_of("1.4991", "true"), false_hits);
  EXPECT_EQ(claims_of("1.4991", "true", reach), conventions);
  EXPECT_EQ(claims_of("5.5009", "true", reach), conventions);
  EXPECT_EQ(claims_of("5.5011", "true", reach), false_hits);
}

// JUDGE-7.
TEST(TolerantEngines, APointHasSlackOnlyIfItsOffsetFromTheCentreRounds) {
  EXPECT_EQ(claims_of("1.4999999", "true"), std::vector<std::string>(2, "rounding"));
  EXPECT_EQ(claims_of("5.5000005", "true"), false_hits);
}

TEST(TolerantEngines, ABoxThatOnlyTouchesAFrustumMayBeOutside) {
  const Profile apart = profile_with({{"frustum_touching", "apart"}});
  const auto culled_from = [](const std::string& x, const Profile& profile) {
    const std::string args =
        R"({"frustum":[[0,0,-1,-1],[0,0,1,9],[1,0,0,2],[0,-1,0,2],[-1,0,0,2],[0,1,0,2]],)"
        R"("box":{"max":[4,1,-4],"min":[)" +
        x + ",-1,-6]}}";
    return summary(judged_strictly("frustum.intersects", args, "false", profile));
  };
  EXPECT_EQ(culled_from("2", {}), "fault: false miss, FRUSTUM-6");
  EXPECT_EQ(culled_from("2", apart), "convention");
  EXPECT_EQ(culled_from("1.875", apart), "fault: false miss, FRUSTUM-6");
}

TEST(TolerantEngines, OnlyADeepContactMayStopShort) {
  const Profile percent = profile_with({{"contact_convergence", "0.01"}});
  const auto contact = [&](const std::string& x, const std::string& rest) {
    const std::string args =
        R"({"box":{"min":[-1,-1,-1],"max":[1,1,1]},"sphere":{"radius":1,"center":[)" + x +
        ",0,0]}}";
    return summary(judged("contact.sphere_vs_box", args, R"({"hit":true,)" + rest + "}", percent));
  };
  EXPECT_EQ(contact("0.5", R"("normal":[0.9999995,0.001,0],"depth":1.49)"), "convention");
  EXPECT_EQ(contact("0.5", R"("normal":[1,0,0],"depth":1.48)"), "fault: off, CONTACT-7");
  EXPECT_EQ(contact("0.5", R"("normal":[0.8,0.6,0],"depth":1.5)"), "fault: off, CONTACT-7");
  EXPECT_EQ(contact("1.5", R"("normal":[1,0,0],"depth":0.499)"), "fault: off, CONTACT-6");
}

TEST(TolerantEngines, TheRimMayHaveAnyNormalBetweenItsFaces) {
  const Profile any = profile_with({{"cylinder_rim", "any"}});
  const auto normal_at = [&](const std::string& z, const std::string& normal) {
    const std::string args =
        R"({"height":2,"radius":1,"from":[-2,0,)" + z + R"(],"to":[2,0,)" + z + "]}";
    return judged_strictly("geometry3d.segment_intersects_cylinder", args,
                           R"({"t":0.25,"normal":)" + normal + "}", any)
        .verdict;
  };
  EXPECT_EQ(normal_at("1", "[-0.6,0,0.8]"), Verdict::convention);
  EXPECT_EQ(normal_at("1", "[0,0,1]"), Verdict::convention);
  EXPECT_EQ(normal_at("1", "[-0.6,0,-0.8]"), Verdict::fault);
  EXPECT_EQ(normal_at("1", "[-0.6,0.8,0]"), Verdict::fault);
  EXPECT_EQ(normal_at("0.875", "[-0.6,0,0.8]"), Verdict::fault);
}

TEST(TolerantEngines, OnlyASingularBasisMayGiveAnyNormal) {
  const Profile any = profile_with({{"transform_singular", "any point"}});
  const auto along_x = [](const std::string& z, const Profile& profile) {
    const std::string args = R"({"normal":[0,1,0],"basis":[[1,0,0],[0,1,0],[0,0,)" + z + "]]}";
    return judged("transform.try_transform_normal", args, "[1,0,0]", profile).verdict;
  };
  EXPECT_EQ(along_x("0", {}), Verdict::fault);
  EXPECT_EQ(along_x("0", any), Verdict::convention);
  EXPECT_EQ(along_x("1e-7", any), Verdict::fault);
}

}  // namespace
}  // namespace plumbline::conform::testing::tolerant_engines_test
