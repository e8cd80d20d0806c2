// JUDGE-11: where a profile declares a direction, the other one is a fault.

#include <functional>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing::directions_test {
namespace {

using oracle::Conventions;

constexpr std::string_view from_points = "plane.from_points";
constexpr std::string_view flat = R"({"a":[0,0,1],"b":[1,0,1],"c":[0,1,1]})";
constexpr std::string_view clockwise = R"({"normal":[0,0,-1],"d":-1})";
constexpr std::string_view spheres = "contact.sphere_vs_sphere";

std::string spheres_at(std::string_view center) {
  return R"({"a":{"center":)" + std::string(center) +
         R"(,"radius":1},"b":{"center":[0,0,0],"radius":1}})";
}

TEST(Directions, TheSpecsAnswerIsAFaultUnderTheOtherOne) {
  const Profile other = profile_with({{"plane_winding", "counterclockwise"}});
  EXPECT_EQ(summary(judged(from_points, flat, clockwise)), "exact");
  for (const std::string_view result : {clockwise, {R"({"normal":[0,1e-6,-1],"d":-1})"}}) {
    const Judgement judgement = judged(from_points, flat, result, other);
    EXPECT_EQ(summary(judgement), "fault: off, PLANE-1");
    EXPECT_EQ(judgement.reason,
              R"(the profile declares the other direction: plane_winding = "counterclockwise")");
  }
  EXPECT_EQ(judged(from_points, flat, R"({"normal":[1,0,0],"d":0})", other).reason, "");
}

TEST(Directions, NoOtherSwitchOrWaivedCutoffBringsTheOtherOneBack) {
  const Profile other = profile_with({{"contact_normal", "a to b"},
                                      {"contact_coincident", "any unit"},
                                      {"approximate_length", "0.01"}});
  for (const std::string depth : {"0.5", "0.505"}) {
    const Judgement judgement =
        judged(spheres, spheres_at("[1.5,0,0]"),
               R"({"hit":true,"normal":[1,0,0],"depth":)" + depth + "}", other);
    EXPECT_EQ(summary(judgement), "fault: off, CONTACT-2");
    EXPECT_EQ(judgement.reason,
              R"(the profile declares the other direction: contact_normal = "a to b")");
  }
}

TEST(Directions, AnAnswerThatIsRightInBothKeepsItsVerdict) {
  const Profile other =
      profile_with({{"plane_winding", "counterclockwise"}, {"contact_normal", "a to b"}});
  EXPECT_EQ(summary(judged(from_points, R"({"a":[0,0,0],"b":[1,0,0],"c":[2,0,0]})",
                           R"({"normal":[0,0,0],"d":0})", other)),
            "exact");
  const auto contact = [&](std::string_view center, std::string_view result) {
    return summary(judged(spheres, spheres_at(center), result, other));
  };
  EXPECT_EQ(contact("[3,0,0]", R"({"hit":false,"normal":[0,0,0],"depth":0})"), "exact");
  EXPECT_EQ(contact("[0,0,0]", R"({"hit":true,"normal":[1,0,0],"depth":2})"), "exact");
  EXPECT_EQ(contact("[0,0,0]", R"({"hit":true,"normal":[0,1,0],"depth":2})"), "convention");
  EXPECT_EQ(contact("[1.5,0,0]", R"({"hit":true,"depth":0.500001})"), "rounding");
}

TEST(Directions, EachOperationHasItsOwn) {
  Profile profile = profile_with({{"contact_normal", "a to b"}});
  profile.by_operation[std::string(spheres)] = {};
  constexpr std::string_view b_to_a = R"({"hit":true,"normal":[1,0,0],"depth":0.5})";
  EXPECT_EQ(summary(judged(spheres, spheres_at("[1.5,0,0]"), b_to_a, profile)), "exact");
  EXPECT_EQ(summary(judged("contact.sphere_vs_box",
                           R"({"sphere":{"center":[1.5,0,0],"radius":1},)"
                           R"("box":{"min":[-1,-1,-1],"max":[1,1,1]}})",
                           b_to_a, profile)),
            "fault: off, CONTACT-6");
}

TEST(Directions, AnExitThatFacesOutIsAFaultWhereItShouldFaceIn) {
  const Profile inward = profile_with(
      {{"sphere_inside_start", "exit"}, {"exit_normal", "inward"}, {"approximate_length", "0.01"}});
  const auto leaving = [&](std::string_view result) {
    return judged("geometry3d.segment_intersects_sphere",
                  R"({"from":[0,0,0],"to":[4,0,0],"sphere_position":[0,0,0],"sphere_radius":1})",
                  result, inward);
  };
  EXPECT_EQ(leaving(R"({"t":0.25,"normal":[1,0,0]})").reason,
            R"(the profile declares the other direction: exit_normal = "inward")");
  EXPECT_EQ(summary(leaving(R"({"t":0.25,"normal":[-1,0,0]})")), "convention");
  EXPECT_EQ(summary(leaving("null")), "exact") << "the inside start is no direction";
}

/// The faults, among the ordinary cases, of an engine that takes the declared direction in those
/// that `obeys` picks by their number, and the spec's in the rest.
int faults_of(const Operation& operation, const Switch& direction,
              const std::function<bool(int)>& obeys) {
  Profile profile = profile_with({{"sphere_inside_start", "exit"},
                                  {"cylinder_inside_start", "exit"},
                                  {"ray_inside_start", "exit"}});
  const Conventions undeclared = profile.everywhere.conventions;
  direction.set(profile.everywhere.conventions, 1);
  CaseStream stream(operation, {Family::ordinary}, Level::quick, 1);
  int faults = 0;
  int number = 0;
  for (auto group = stream.next(); !group.empty(); group = stream.next()) {
    const Conventions& own = obeys(number++) ? profile.everywhere.conventions : undeclared;
    const Reply reply{Reply::Status::result, operation.rule(group.at(0).args, own).answer};
    if (judge(group.at(0), reply, profile).verdict == Verdict::fault) ++faults;
  }
  return faults;
}

TEST(Directions, AnEngineThatIgnoresOneOrChoosesCaseByCaseIsCaught) {
  int tried = 0;
  for (const Switch& direction : switches()) {
    if (direction.role != Switch::Role::direction) continue;
    for (const Operation& operation : operations()) {
      const std::string& name = operation.name;
      // No ordinary ray starts in a triangle.
      if (!direction.bears_on(operation) || name == "ray.triangle") continue;
      EXPECT_EQ(faults_of(operation, direction, [](int) { return true; }), 0) << name;
      EXPECT_GT(faults_of(operation, direction, [](int) { return false; }), 0) << name;
      EXPECT_GT(faults_of(operation, direction, [](int n) { return n % 2 == 0; }), 0) << name;
      ++tried;
    }
  }
  EXPECT_GE(tried, 41);
}

}  // namespace
}  // namespace plumbline::conform::testing::directions_test
