// Boxes in another form (BOUNDS-10), hollow boxes, and enclosure to within rounding.

#include <fmt/format.h>

#include "conform/boxes/forms.hpp"
#include "conform/wire/codec.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing::boxes_test {
namespace {

std::string verdict_on(std::string_view op, std::string_view args, std::string_view result,
                       const Profile& profile = {}) {
  return summary(judged(op, args, result, profile));
}

/// A box from center - half to center + half on X, and from -1 to 1 on the others.
std::string centered(std::string_view center, std::string_view half) {
  return fmt::format(R"({{"center":[{},0,0],"half_size":[{},1,1]}})", center, half);
}

std::string verdict_on_centered(std::string_view op, std::string_view args,
                                std::string_view result) {
  const std::string line =
      fmt::format(R"({{"id":1,"op":"{}","box_form":"center_half_size","args":{{{}}},"result":{}}})",
                  op, args, result);
  JsonParser parser;
  const Json& record = parser.parse(line);
  const Case request = read_request(record);
  return summary(judge(request, read_reply(record, *request.operation, Precision::binary32)));
}

TEST(BoxForms, AResultMayBeInAnyFormAndIsJudgedByItsCorners) {
  const auto merge = [](std::string_view result) {
    return verdict_on_centered(
        "bounds.merge", R"("a":)" + centered("0", "1") + R"(,"b":)" + centered("4", "1"), result);
  };
  EXPECT_EQ(merge(centered("2", "3")), "exact");
  EXPECT_EQ(merge(R"({"min":[-1,-1,-1],"max":[5,1,1]})"), "rounding");
  EXPECT_EQ(merge(R"({"position":[-1,-1,-1],"size":[6,2,2]})"), "rounding");
  EXPECT_EQ(merge(centered("2", "3.0000002")), "rounding");
  EXPECT_EQ(merge(centered("2", "2.9999998")), "fault: broken law, LAW-1");
  EXPECT_EQ(merge(centered("2", "6")), "fault: off, BOUNDS-2");
  EXPECT_EQ(merge(centered("2", R"("nan")")), "fault: not finite, BOUNDS-2");
}

TEST(BoxForms, ABoxMergedWithItselfMayBeItselfThoughItsCornersRound) {
  for (const std::string& box : {centered("0.1", "0.3"), centered("-0.15", "0.55"),
                                 centered("1000000", "0.1"), centered("1e-20", "1")}) {
    const std::string verdict =
        verdict_on_centered("aabb.merge", fmt::format(R"("box":{0},"with":{0})", box), box);
    EXPECT_TRUE(verdict == "exact" || verdict == "rounding") << box << ": " << verdict;
  }
}

TEST(BoxForms, ADecisionHasSlackOnlyWhereTheCornersRound) {
  const auto on_face = [](std::string_view center) {
    return verdict_on_centered("bounds.contains",
                               R"("point":[1,0,0],"box":)" + centered(center, "1"), "false");
  };
  EXPECT_EQ(on_face("0"), "fault: false miss, BOUNDS-6");
  EXPECT_EQ(on_face("-1e-20"), "rounding");
}

TEST(BoxForms, AFarBoxHasItsOwnSizeOrThatBetweenItsCorners) {
  const auto volume = [](std::string_view result) {
    return verdict_on_centered("aabb.volume", R"("box":)" + centered("1000000", "0.1"), result);
  };
  EXPECT_EQ(volume("1"), "exact");
  EXPECT_EQ(volume("0.8"), "rounding");
  EXPECT_EQ(volume("0.9"), "fault: off, AABB-3");
}

TEST(BoxForms, ABoxWithNoCounterpartIsNotJudged) {
  for (const std::string& box : {centered("1", "-1e-20"), centered("3e38", "3e38")}) {
    EXPECT_EQ(verdict_on_centered("bounds.contains", R"("point":[1,0,0],"box":)" + box, "true"),
              "skipped");
  }
}

TEST(BoxForms, ACaseStaysStrictOnlyIfNoBoxIsRounded) {
  const auto stays_strict = [](std::string_view min) {
    Case request = make_case(
        "bounds.contains",
        fmt::format(R"({{"box":{{"min":[{},0,0],"max":[1,1,1]}},"point":[0,0,0]}})", min));
    request.strict = true;
    return in_form(request, BoxForm::center_half_size).strict;
  };
  EXPECT_TRUE(stays_strict("0.25"));
  EXPECT_FALSE(stays_strict("1e-10"));
}

// JUDGE-7. Each box is exact in every form, but the distance between their centres is not.
TEST(BoxForms, ComparingCentersMayRound) {
  const auto beside = [](std::string_view min, std::string_view max) {
    return verdict_on(
        "bounds.overlaps",
        fmt::format(
            R"({{"a":{{"min":[-2,0,0],"max":[0,1,1]}},"b":{{"min":[{},0,0],"max":[{},1,1]}}}})",
            min, max),
        "true");
  };
  EXPECT_EQ(beside(R"("0x30800000")", R"("0x31400000")"), "rounding");  // 2^-30 to three times it.
  EXPECT_EQ(beside(R"("0x34800000")", R"("0x35400000")"), "fault: false hit, BOUNDS-4");  // 2^-22.
}

TEST(BoxSwitches, ASegmentMissesAHollowBoxOnlyFromWhollyInside) {
  const Profile hollow = profile_with({{"aabb_interior", "hollow"}});
  const auto along_x = [](double from, double to, std::string_view result, const Profile& profile) {
    return summary(judged_strictly(
        "aabb.intersects_segment",
        fmt::format(
            R"({{"box":{{"position":[0,0,0],"size":[4,4,4]}},"from":[{},2,2],"to":[{},2,2]}})",
            from, to),
        result, profile));
  };
  EXPECT_EQ(along_x(1, 3, "false", {}), "fault: false miss, AABB-28");
  EXPECT_EQ(along_x(1, 3, "false", hollow), "convention");
  EXPECT_EQ(along_x(2, 2, "false", hollow), "convention");
  for (const auto& [from, to] : {std::pair{1, 5}, {5, 1}, {-1, 5}, {1, 4}, {0, 1}}) {
    EXPECT_EQ(along_x(from, to, "false", hollow), "fault: false miss, AABB-28") << from << to;
  }
  EXPECT_EQ(along_x(5, 6, "true", hollow), "fault: false hit, AABB-28");
  // An end within rounding of a face may be taken for inside.
  EXPECT_EQ(verdict_on(
                "aabb.intersects_segment",
                R"({"box":{"position":[0,0,0],"size":[4,4,4]},"from":[2,2,2],"to":[4.000001,2,2]})",
                "false", hollow),
            "convention");
}

TEST(BoxSwitches, ASphereMissesAHollowBoxOnlyFromWhollyInside) {
  const Profile hollow = profile_with({{"aabb_interior", "hollow"}});
  const auto at = [](double x, double radius, std::string_view result, const Profile& profile) {
    return summary(judged_strictly(
        "contact.sphere_vs_box",
        fmt::format(
            R"({{"sphere":{{"center":[{},4,4],"radius":{}}},"box":{{"min":[0,0,0],"max":[8,8,8]}}}})",
            x, radius),
        result, profile));
  };
  constexpr std::string_view miss = R"({"hit":false,"normal":[0,0,0],"depth":0})";
  EXPECT_EQ(at(2, 1, miss, {}), "fault: false miss, CONTACT-5");
  EXPECT_EQ(at(2, 1, miss, hollow), "convention");
  for (const double radius : {2, 3, 30}) {
    EXPECT_EQ(at(2, radius, miss, hollow), "fault: false miss, CONTACT-5") << radius;
  }
  EXPECT_EQ(at(-2, 1, R"({"hit":true})", hollow), "fault: false hit, CONTACT-9");
  EXPECT_EQ(at(2, 1, R"({"hit":true,"depth":1})", hollow).substr(0, 5), "fault");
}

TEST(BoxSwitches, TheClosestPointOfAHollowBoxIsOnANearestFace) {
  const Profile hollow = profile_with({{"aabb_interior", "hollow"}});
  const auto closest = [](std::string_view point, std::string_view result, const Profile& profile) {
    return verdict_on("bounds.closest_point",
                      fmt::format(R"({{"box":{{"min":[0,0,0],"max":[8,8,8]}},"point":{}}})", point),
                      result, profile);
  };
  EXPECT_EQ(closest("[1,7,4]", "[0,7,4]", {}), "fault: off, BOUNDS-7");
  EXPECT_EQ(closest("[1,7,4]", "[0,7,4]", hollow), "convention");
  EXPECT_EQ(closest("[1,7,4]", "[1,8,4]", hollow), "convention");
  for (const std::string_view wrong : {"[1,7,0]", "[0,8,4]", "[0.5,7,4]"}) {
    EXPECT_EQ(closest("[1,7,4]", wrong, hollow), "fault: off, BOUNDS-7") << wrong;
  }
  EXPECT_EQ(closest("[-1,7,4]", "[-1,8,4]", hollow), "fault: off, BOUNDS-7");
}

TEST(BoxSwitches, EnclosureMayHoldOnlyToWithinTheSlack) {
  const Profile any = profile_with({{"aabb_rounding", "any"}});
  const std::vector<std::pair<std::string_view, std::string_view>> up_to_four{
      {"aabb.merge",
       R"({"box":{"position":[0,0,0],"size":[2,2,2]},"with":{"position":[3,0,0],"size":[1,1,1]}})"},
      {"aabb.expand", R"({"box":{"position":[0,0,0],"size":[2,2,2]},"point":[4,0,0]})"},
      {"bounds.merge", R"({"a":{"min":[0,0,0],"max":[2,2,2]},"b":{"min":[3,0,0],"max":[4,1,1]}})"},
      {"capsule.to_bounds", R"({"capsule":{"a":[1,1,1],"b":[3,1,1],"radius":1}})"}};
  const auto short_by = [](double units) {
    return fmt::format(R"({{"min":[0,0,0],"max":[{},2,2]}})", 4 - units * 0x1p-22);
  };
  for (const auto& [op, args] : up_to_four) {
    EXPECT_EQ(verdict_on(op, args, short_by(4)), "fault: broken law, LAW-1") << op;
    EXPECT_EQ(verdict_on(op, args, short_by(4), any), "convention") << op;
    EXPECT_EQ(judged(op, args, short_by(5), any).verdict, Verdict::fault) << op;
    EXPECT_EQ(judged(op, args, short_by(-6), any).verdict, Verdict::fault) << op;
  }
}

}  // namespace
}  // namespace plumbline::conform::testing::boxes_test
