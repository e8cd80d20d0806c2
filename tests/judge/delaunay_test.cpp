// The audit of tetrahedra: each way of breaking them is caught, and sized where it has a size.

#include <cmath>

#include "conform/generators/random.hpp"
#include "conform/operations/layout.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing::delaunay_test {
namespace {

constexpr double unit = 0x1p-24;
constexpr std::string_view delaunay = "geometry3d.tetrahedralize_delaunay";

/// The unit tetrahedron's corners, then `more`.
std::string corner_and(const std::string& more) {
  return R"({"points":[[0,0,0],[1,0,0],[0,1,0],[0,0,1])" + more + "]}";
}

void expect_no_size(const Judgement& judgement, std::string_view clause) {
  EXPECT_EQ(summary(judgement), "fault: off, " + std::string(clause));
  EXPECT_EQ(judgement.units, oracle::unbounded);
}

/// The size is at most the `least` movement that would do, and not far below.
void expect_size(const Judgement& judgement, std::string_view clause, double least) {
  EXPECT_EQ(summary(judgement), "fault: off, " + std::string(clause));
  EXPECT_LE(judgement.units, least * 1.01);
  EXPECT_GE(judgement.units, least / 8);
}

Case random_cloud(std::size_t count) {
  Random random(test_seed());
  std::vector<Vec3> points(count);
  const auto coordinate = [&] { return static_cast<float>(random.real(-1, 1)); };
  for (Vec3& point : points) point = {coordinate(), coordinate(), coordinate()};
  Case request = make_case(delaunay, R"({"points":[]})");
  request.args.items()[0] = Wire<std::vector<Vec3>>::pack(points);
  return request;
}

TEST(DelaunayAudit, OnlyTheLibraryIsHeldToOrientationAndTheLowestIndex) {
  const std::string args = corner_and(",[-0.0,0,0]");
  EXPECT_EQ(summary(judged(delaunay, args, "[0,1,2,3]")), "exact");
  EXPECT_EQ(summary(judged_strictly(delaunay, args, "[1,0,2,3]")), "rounding");
  EXPECT_EQ(summary(judged_strictly(delaunay, args, "[4,1,2,3]")), "rounding");
}

TEST(DelaunayAudit, EitherTieBreakIsExact) {
  const std::string pyramid = corner_and(",[1,1,0]");
  EXPECT_EQ(summary(judged(delaunay, pyramid, "[0,1,2,3,1,4,2,3]")), "exact");
  EXPECT_EQ(summary(judged(delaunay, pyramid, "[0,1,4,3,0,4,2,3]")), "exact");
}

TEST(DelaunayAudit, BadIndicesFlatsAndOverlapsHaveNoSize) {
  const std::string pyramid = corner_and(",[1,1,0]");
  for (const char* indices : {"[0,1,2]", "[0,1,2,5]", "[0,1,2,-1]", "[0,1,2,2147483647]"}) {
    expect_no_size(judged(delaunay, pyramid, indices), "DELAUNAY-1");
  }
  expect_no_size(judged(delaunay, pyramid, "[0,1,2,3,1,4,2,3,0,1,4,2]"), "DELAUNAY-2");
  expect_no_size(judged(delaunay, pyramid, "[0,1,2,3,1,4,2,3,0,1,2,3]"), "DELAUNAY-4");
  // These two have the hull's volume between them.
  expect_no_size(judged(delaunay, pyramid, "[0,1,2,3,0,1,4,3]"), "DELAUNAY-4");
  // One within the other, with no corner in common.
  expect_no_size(
      judged(delaunay, corner_and(",[0.1,0.1,0.1],[0.11,0.1,0.1],[0.1,0.11,0.1],[0.1,0.1,0.11]"),
             "[0,1,2,3,4,5,6,7]"),
      "DELAUNAY-4");
}

TEST(DelaunayAudit, AFullSphereIsAsWrongAsThePointIsDeep) {
  // (1, 1, 1) is on the first four's sphere. Each point can take half of the depth.
  expect_size(judged(delaunay, corner_and(",[0.99,0.99,0.99]"), "[0,1,2,3,1,2,3,4]"), "DELAUNAY-3",
              0.01 * std::sqrt(3) / 2 / unit);
  const std::string nearly = corner_and(",[1,1,0.9999999]");
  EXPECT_EQ(summary(judged(delaunay, nearly, "[0,1,2,3,1,2,3,4]")), "rounding");
  EXPECT_EQ(summary(judged_strictly(delaunay, nearly, "[0,1,2,3,1,2,3,4]")),
            "fault: off, DELAUNAY-3");
}

TEST(DelaunayAudit, AHoleIsAsWrongAsItIsThick) {
  const std::string three = "[4,1,2,3,0,4,2,3,0,1,4,3]";
  expect_size(judged(delaunay, corner_and(",[0.25,0.25,0.01]"), three), "DELAUNAY-4", 0.005 / unit);
  EXPECT_EQ(summary(judged(delaunay, corner_and(",[0.25,0.25,1e-6]"), three)), "rounding");
  expect_size(judged(delaunay, corner_and(""), "[]"), "DELAUNAY-4", 0.5 / std::sqrt(3) / unit);
  // Two pieces, each convex.
  EXPECT_EQ(summary(judged(delaunay, corner_and(",[2,0,0],[3,0,0],[2,1,0],[2,0,1]"),
                           "[0,1,2,3,4,5,6,7]")),
            "fault: off, DELAUNAY-4");
}

TEST(DelaunayAudit, ACrackIsNeverExact) {
  // The two halves of an octahedron split their square by different diagonals.
  const std::string args = R"({"points":[[1,0,0],[0,1,0],[-1,0,0],[0,-1,0],[0,0,1],[0,0,-1]]})";
  const std::string halves = "[0,1,2,4,2,3,0,4,2,1,3,5,0,3,1,5]";
  EXPECT_EQ(summary(judged(delaunay, args, halves)), "rounding");
  EXPECT_EQ(summary(judged_strictly(delaunay, args, halves)), "fault: off, DELAUNAY-4");
}

TEST(DelaunayAudit, AnUnusedPointIsAsWrongAsItIsFarFromAUsedOne) {
  expect_size(judged(delaunay, corner_and(",[0.01,0,0]"), "[0,1,2,3]"), "DELAUNAY-5", 0.005 / unit);
  EXPECT_EQ(summary(judged(delaunay, corner_and(",[1e-6,0,0]"), "[0,1,2,3]")), "rounding");
}

TEST(DelaunayAudit, LosingOrChangingAnyTetrahedronIsNoticed) {
  const Case request = random_cloud(30);
  const Reply right = ask_oracle(request);
  ASSERT_EQ(summary(judge(request, right)), "exact");
  for (std::size_t i = 0; i < right.result.items().size(); i += 4) {
    Reply changed = right;
    auto& index = std::get<std::int64_t>(changed.result.items()[i].data);
    index = (index + 1) % 30;
    EXPECT_EQ(judge(request, changed).verdict, Verdict::fault) << i;

    Reply holed = right;
    const auto first = holed.result.items().begin() + static_cast<std::ptrdiff_t>(i);
    holed.result.items().erase(first, first + 4);
    EXPECT_NE(judge(request, holed).verdict, Verdict::exact) << i;
  }
}

TEST(DelaunayAudit, JudgesACloudThatTheOracleDeclines) {
  const Case request = random_cloud(20'000);
  EXPECT_EQ(ask_oracle(request).status, Reply::Status::declined);
  Reply reply = ask_library(request);
  EXPECT_EQ(summary(judge(request, reply)), "exact");
  reply.result.items().resize(reply.result.items().size() - 40);
  EXPECT_EQ(summary(judge(request, reply)), "fault: off, DELAUNAY-4");
}

}  // namespace
}  // namespace plumbline::conform::testing::delaunay_test
