// The measures of capsules, bounds, contacts and frusta, and their switches.

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::shapes_test {
namespace {

constexpr std::string_view spheres = "contact.sphere_vs_sphere";
constexpr std::string_view sphere_box = "contact.sphere_vs_box";
constexpr std::string_view cube = R"({"min":[-1,-1,-1],"max":[1,1,1]})";

std::string by_capsule(const std::string& rest) {
  return R"({"capsule":{"a":[0,0,0],"b":[0,4,0],"radius":1})" + rest + "}";
}

std::string unit_spheres(const std::string& center) {
  return R"({"a":{"center":)" + center + R"(,"radius":1},"b":{"center":[0,0,0],"radius":1}})";
}

std::string by_box(const std::string& center, std::string_view box = cube) {
  return R"({"sphere":{"center":)" + center + R"(,"radius":1},"box":)" + std::string(box) + "}";
}

std::string hit(const std::string& normal, const std::string& depth) {
  return R"({"hit":true,"normal":)" + normal + R"(,"depth":)" + depth + "}";
}

/// The frustum |x| ≤ -z, |y| ≤ -z, -8 ≤ z ≤ -1.
std::string in_view(const std::string& box) {
  return R"({"frustum":[[0,0,-1,-1],[0,0,1,8],[1,0,-1,0],[0,-1,-1,0],[-1,0,-1,0],[0,1,-1,0]],)"
         R"("box":)" +
         box + "}";
}

TEST(CapsuleMeasure, ADecisionIsAsWrongAsTheSurfacesAreApart) {
  expect_fault(judged("capsule.contains", by_capsule(R"(,"point":[1.5,2,0])"), "true"),
               "false hit, CAPSULE-6", 0.5 / 4 / unit);
  const auto crossing = [](const std::string& radius) {
    return by_capsule(R"(,"other":{"a":[2,2,-4],"b":[2,2,4],"radius":)" + radius + "}");
  };
  constexpr std::string_view op = "capsule.intersects_capsule";
  expect_fault(judged(op, crossing("1.25"), "false"), "false miss, CAPSULE-14", 0.25 / 4 / unit);
  EXPECT_EQ(summary(judged(op, crossing("1"), "false")), "rounding");
  EXPECT_EQ(summary(judged_strictly(op, crossing("1"), "false")), "fault: false miss, CAPSULE-14");
  const Profile apart = profile_with({{"capsule_touching", "apart"}});
  EXPECT_EQ(summary(judged_strictly(op, crossing("1"), "false", apart)), "convention");
  EXPECT_EQ(summary(judged(op, crossing("1.25"), "false", apart)), "fault: false miss, CAPSULE-14");
}

TEST(CapsuleMeasure, TheSurfaceMayBeLeftOutButNothingWithinIt) {
  constexpr std::string_view op = "capsule.contains";
  const std::string on = by_capsule(R"(,"point":[1,2,0])");
  const std::string within = by_capsule(R"(,"point":[0.75,2,0])");
  const Profile open = profile_with({{"capsule_surface", "excluded"}});
  EXPECT_EQ(summary(judged_strictly(op, on, "false")), "fault: false miss, CAPSULE-6");
  EXPECT_EQ(summary(judged_strictly(op, on, "false", open)), "convention");
  EXPECT_EQ(summary(judged(op, within, "false", open)), "fault: false miss, CAPSULE-6");
}

// JUDGE-3, JUDGE-4.
TEST(CapsuleMeasure, ValuesAreJudgedByTheirResiduals) {
  const std::string outside = by_capsule(R"(,"point":[4,2,0])");
  expect_fault(judged("capsule.closest_point", outside, "[0,2,0]"), "off, CAPSULE-8", 0.25 / unit);
  expect_fault(judged("capsule.closest_point", outside, "[-1,2,0]"), "off, CAPSULE-8", 0.5 / unit);
  expect_fault(judged("capsule.distance", outside, "4"), "off, CAPSULE-9", 0.25 / unit);
  expect_fault(judged("capsule.distance", by_capsule(R"(,"point":[0.5,2,0])"), "0.5"),
               "off, CAPSULE-9", 0.25 / unit);
  expect_fault(judged("capsule.axis", by_capsule(""), "[0,-1,0]"), "off, CAPSULE-1", 2 / unit);
  EXPECT_EQ(summary(judged("capsule.axis", R"({"capsule":{"a":[8,0,0],"b":[8,1e-5,0],"radius":1}})",
                           "[0.6,0.8,0]")),
            "rounding");
  EXPECT_EQ(summary(judged("capsule.closest_point", outside, "[1e308,-1e308,1e308]")),
            "fault: off, CAPSULE-8");
}

TEST(CapsuleMeasure, ACopiedRadiusIsExactOnlyIfItIsACopy) {
  const auto with_radius = [](const std::string& radius) {
    return summary(judged("capsule.from_axis_aligned",
                          R"({"center":[0,0,0],"axis":[2,0,0],"height":6,"radius":1})",
                          R"({"a":[-2,0,0],"b":[2.0000002,0,0],"radius":)" + radius + "}"));
  };
  EXPECT_EQ(with_radius("1"), "exact");
  EXPECT_EQ(with_radius("1.0000001"), "rounding");
}

// LAW-1.
TEST(BoundsMeasure, ABoxMustEncloseWhatItWasMadeOf) {
  const auto reaching = [](const std::string& x) {
    return summary(judged("capsule.to_bounds",
                          R"({"capsule":{"a":[4,0,0],"b":[4,0,0],"radius":"0x33800000"}})",
                          R"({"min":[3.9999997,-1e-7,-1e-7],"max":[)" + x + ",1e-7,1e-7]}"));
  };
  EXPECT_EQ(reaching("4.00000006"), "rounding");
  EXPECT_EQ(reaching("4.000000059604644"), "rounding") << "one step of a double short";
  EXPECT_EQ(reaching("4"), "fault: broken law, LAW-1");
  EXPECT_EQ(
      summary(judged("capsule.to_bounds", R"({"capsule":{"a":[0,0,0],"b":[0,4e-16,0],"radius":3}})",
                     R"({"min":[-3,-3,-3],"max":[3,3,3]})")),
      "rounding");
  constexpr std::string_view two = R"({"a":{"min":[0,0,0],"max":[1,1,1]},)"
                                   R"("b":{"min":[2,0,0],"max":[4,1,1]}})";
  EXPECT_EQ(summary(judged("bounds.merge", two, R"({"min":[0,0,0],"max":[4.0000005,1,1]})")),
            "rounding");
  EXPECT_EQ(summary(judged("bounds.merge", two, R"({"min":[0,0,0],"max":[3.9999997,1,1]})")),
            "fault: broken law, LAW-1");
}

TEST(BoundsMeasure, SwitchesExcuseWhatTheyDescribeAndNoMore) {
  const auto overlap = [](const std::string& b, std::string_view result, const Profile& profile) {
    return summary(judged("bounds.overlaps", R"({"a":)" + std::string(cube) + R"(,"b":)" + b + "}",
                          result, profile));
  };
  const std::string touching = R"({"min":[1,0,0],"max":[2,1,1]})";
  const std::string inverted = R"({"min":[0.5,0,0],"max":[0,1,1]})";
  const Profile apart = profile_with({{"bounds_touching", "apart"}});
  const Profile unchecked = profile_with({{"bounds_inverted", "unchecked"}});
  EXPECT_EQ(overlap(touching, "false", unchecked), "fault: false miss, BOUNDS-4");
  EXPECT_EQ(overlap(touching, "false", apart), "convention");
  EXPECT_EQ(overlap(inverted, "true", apart), "fault: false hit, BOUNDS-5");
  EXPECT_EQ(overlap(inverted, "true", unchecked), "convention");
  EXPECT_EQ(overlap(R"({"min":[4,0,0],"max":[0,1,1]})", "true", unchecked).substr(0, 16),
            "fault: false hit");
  EXPECT_EQ(summary(judged(sphere_box, by_box("[0,0,0]", inverted), R"({"hit":true})")),
            "fault: false hit, CONTACT-10");
  EXPECT_EQ(summary(judged(sphere_box, by_box("[0,0,0]", inverted), R"({"hit":true})", unchecked)),
            "convention");
}

TEST(ContactMeasure, EachPartThatIsGivenIsJudged) {
  const std::string args = unit_spheres("[0.5,0,0]");
  EXPECT_EQ(summary(judged(spheres, args, hit("[1,0,0]", "1.5"))), "exact");
  EXPECT_EQ(summary(judged(spheres, args, R"({"hit":true})")), "rounding");
  expect_fault(judged(spheres, args, R"({"hit":false})"), "false miss, CONTACT-1",
               1.5 / 1.5 / unit);
  expect_fault(judged(spheres, args, hit("[1,0,0]", "1")), "off, CONTACT-2", 0.5 / 1.5 / unit);
  expect_fault(judged(spheres, args, hit("[-1,0,0]", "1.5")), "off, CONTACT-2", 1 / 1.5 / unit);
  EXPECT_EQ(summary(judged(spheres, unit_spheres("[1e-7,0,0]"), hit("[0,1,0]", "2"))), "rounding");
  EXPECT_EQ(summary(judged(spheres, unit_spheres("[4,0,0]"), R"({"hit":false,"depth":-2})")),
            "fault: off, CONTACT-4");
}

TEST(ContactMeasure, AnyTiedFacePassesAndNoOtherDirection) {
  const std::string tied = by_box("[0.5,0.5,0]");
  EXPECT_EQ(summary(judged(sphere_box, tied, hit("[1,0,0]", "1.5"))), "exact");
  EXPECT_EQ(summary(judged(sphere_box, tied, hit("[0,1,0]", "1.5"))), "rounding");
  expect_fault(judged(sphere_box, tied, hit("[0,0,1]", "1.5")), "off, CONTACT-8", 0.5 / 1.5 / unit);
  EXPECT_EQ(summary(judged(sphere_box, tied, hit("[0.6,0.8,0]", "1.5"))), "fault: off, CONTACT-8");
  EXPECT_EQ(summary(judged(sphere_box, by_box("[1.0000001,0,0]"), hit("[0,1,0]", "1"))),
            "fault: off, CONTACT-6");
  EXPECT_EQ(summary(judged(sphere_box, by_box("[1,1,0]"), hit("[0.6,0.8,0]", "1"))), "rounding");
}

TEST(ContactMeasure, SwitchesExcuseWhatTheyDescribeAndNoMore) {
  const Profile other = profile_with({{"contact_normal", "a to b"},
                                      {"contact_touching", "apart"},
                                      {"contact_coincident", "zero"}});
  const std::string together = unit_spheres("[0,0,0]");
  const std::string deep = unit_spheres("[0.5,0,0]");
  EXPECT_EQ(summary(judged(spheres, together, hit("[0,1,0]", "2"))), "convention");
  EXPECT_EQ(summary(judged(spheres, together, hit("[0,0,0]", "2"))), "fault: off, CONTACT-3");
  EXPECT_EQ(summary(judged(spheres, together, hit("[0,0,0]", "2"), other)), "convention");
  EXPECT_EQ(summary(judged(spheres, together, hit("[0,1,0]", "1.9"), other)),
            "fault: off, CONTACT-3");
  EXPECT_EQ(summary(judged(spheres, deep, hit("[-1,0,0]", "1.5"), other)), "convention");
  EXPECT_EQ(summary(judged(spheres, deep, hit("[0,0,0]", "1.5"), other)), "fault: off, CONTACT-2");
  EXPECT_EQ(summary(judged(sphere_box, by_box("[1.5,0,0]"), hit("[-1,0,0]", "0.5"), other)),
            "convention");
  EXPECT_EQ(summary(judged_strictly(spheres, unit_spheres("[2,0,0]"), R"({"hit":false})", other)),
            "convention");
}

TEST(FrustumMeasure, ADecisionIsAsWrongAsThePlanesMustMove) {
  const std::string past_an_edge = in_view(R"({"min":[10,-1,-16],"max":[16,1,-4]})");
  // The far plane and the right one meet at x = 8. Moving both by m takes that to 8 + m + m·√2.
  expect_fault(judged("frustum.overlaps", past_an_edge, "true"), "false hit, FRUSTUM-7",
               2 / 2.41421 / 16 / unit);
  expect_fault(judged("frustum.intersects", past_an_edge, "false"), "false miss, FRUSTUM-6",
               4.0 / 16 / unit);
  const Profile truly = profile_with({{"frustum_intersects", "overlap"}});
  EXPECT_EQ(summary(judged("frustum.intersects", past_an_edge, "false", truly)), "convention");
  const std::string point = in_view(R"({"min":[0,0,-2],"max":[0,0,-2]})");
  expect_fault(judged("frustum.overlaps", point, "false"), "false miss, FRUSTUM-7", 1.0 / 8 / unit);
}

TEST(FrustumMeasure, PlanesMustFaceInwardAndLieRight) {
  constexpr std::string_view camera =
      R"({"planes":[{"normal":[0,0,1],"d":-1},{"normal":[0,0,1],"d":-4},{"normal":[1,0,0],"d":-2},)"
      R"({"normal":[0,1,0],"d":2},{"normal":[1,0,0],"d":2},{"normal":[0,1,0],"d":-2}]})";
  const auto with_near = [&](const std::string& side) {
    return judged("frustum.from_camera", camera,
                  "[" + side + ",[0,0,1,4],[1,0,0,2],[0,-1,0,2],[-1,0,0,2],[0,1,0,2]]");
  };
  EXPECT_EQ(summary(with_near("[0,0,-1,-1]")), "exact");
  expect_fault(with_near("[0,0,1,1]"), "off, FRUSTUM-1", 3.0 / 4 / unit);
  expect_fault(with_near("[0,0,-1,-1.5]"), "off, FRUSTUM-1", 0.5 / 4 / unit);

  const auto wide = [](const std::string& zoom, const std::string& w) {
    return judged(
        "frustum.from_camera_2d", R"({"center":[0,0],"zoom":[)" + zoom + R"(,1],"viewport":[2,2]})",
        "[[1,0,0," + w + "],[-1,0,0," + w + "],[0,1,0,1],[0,-1,0,1],[0,0,1,1000],[0,0,-1,1000]]");
  };
  expect_fault(wide("2", "0.501"), "off, FRUSTUM-4", 0.002 / unit);
  EXPECT_EQ(summary(wide("1e-7", "1")), "exact");
  EXPECT_EQ(summary(wide("1e-7", "1e7")), "convention");
}

}  // namespace
}  // namespace plumbline::conform::testing::shapes_test
