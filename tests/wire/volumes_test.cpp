// Words, matrices, and the matrix beside a frustum (WIRE-11, WIRE-18).

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "conform/boxes/forms.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/typed_case.hpp"

namespace plumbline::conform {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string identity_matrix = "[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]";
const std::string identity_sides = "[1,0,0,1],[0,-1,0,1],[-1,0,0,1],[0,1,0,1]]";

/// A request about a frustum, whose first planes are given, beside a matrix.
std::string culling_line(const std::string& near_and_far, const std::string& depth,
                         const std::string& matrix = identity_matrix) {
  return R"({"id":1,"op":"classify.frustum_bounds","strict":true,"args":{"a":[)" + near_and_far +
         "," + identity_sides + R"(,"a_from_matrix":{"matrix":)" + matrix + R"(,"depth":)" + depth +
         R"(},"b":{"min":[0,0,0],"max":[1,1,1]}}})";
}

const std::string unit_depth = "[0,0,1,0],[0,0,-1,1]";

Case request_from(const std::string& line) { return read_request(JsonParser().parse(line)); }

std::string refusal_of(const std::string& line) {
  try {
    request_from(line);
    return "none";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string line_of(const Case& request) {
  std::string line;
  write_request(line, request);
  return line;
}

TEST(Words, AResultIsOneOfItsOwnOrABool) {
  const auto shown = [](const char* op, const std::string& result) {
    const Operation& operation = *find_operation(op);
    return show_reply(read_reply(JsonParser().parse(R"({"result":)" + result + "}"), operation),
                      operation);
  };
  EXPECT_EQ(shown("classify.box_box", R"("contains")"), R"("contains")");
  EXPECT_EQ(shown("classify.box_box", "false"), "false");
  EXPECT_EQ(shown("side.box", R"("back")"), R"("back")");
  EXPECT_EQ(
      shown("classify.box_box", R"("Disjoint")"),
      R"(a malformed answer: result: expected "outside", "intersects" or "contains", not "Disjoint")");
  EXPECT_EQ(
      shown("side.box", "1"),
      R"(a malformed answer: result: expected "back", "crossing" or "front" or a bool, not 1)");
  EXPECT_THAT(shown("side.box", R"("contains")"), HasSubstr("malformed"));
  EXPECT_THAT(shown("side.box", "null"), HasSubstr("malformed"));
}

TEST(Matrices, SayWhatIsWrongWithThem) {
  EXPECT_EQ(refusal_of(culling_line(unit_depth, R"("0..1")")), "none");
  EXPECT_EQ(refusal_of(culling_line(unit_depth, R"("0-1")")),
            R"(args.a_from_matrix.depth: expected "-1..1", "0..1" or "1..0", not "0-1")");
  EXPECT_EQ(refusal_of(culling_line(unit_depth, R"("0..1")", "[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]")),
            "args.a_from_matrix.matrix: expected an array of 4, not an array of 16");
  EXPECT_EQ(refusal_of(culling_line(unit_depth, R"("0..1")",
                                    R"([["inf",0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]])")),
            "args.a_from_matrix: the matrix is not finite");
  EXPECT_EQ(refusal_of(culling_line(unit_depth, R"("-1..1")")),
            R"(args.a[0] is not the plane that "a_from_matrix" gives, which is [0,0,1,1])");
}

TEST(Matrices, AllowFourStepsAndAreThenNotStrict) {
  EXPECT_TRUE(request_from(culling_line(unit_depth, R"("0..1")")).strict);
  EXPECT_FALSE(
      request_from(culling_line(R"([0,0,1,0],[0,0,-1,"0x3f800004"])", R"("0..1")")).strict);
  EXPECT_THAT(refusal_of(culling_line(R"([0,0,1,0],[0,0,-1,"0x3f800005"])", R"("0..1")")),
              HasSubstr("args.a[1] is not"));
  EXPECT_THAT(refusal_of(culling_line("[3e-7,0,1,0],[0,0,-1,1]", R"("0..1")")),
              HasSubstr("args.a[0] is not"));
}

TEST(Matrices, StayWithARequestInEveryForm) {
  const Case request = request_from(culling_line(unit_depth, R"("0..1")"));
  const std::string key = R"("a_from_matrix":{"matrix":)" + identity_matrix + R"(,"depth":"0..1"})";
  EXPECT_THAT(line_of(request), HasSubstr(key));
  EXPECT_THAT(typed_request(request), HasSubstr(key));
  EXPECT_THAT(line_of(in_form(request, BoxForm::center_half_size)), HasSubstr(key));
  EXPECT_THAT(show_arguments(request).at(1), HasSubstr("a_from_matrix {matrix [[1, 0, 0, 0], "));
}

TEST(Matrices, AreLeftOutOnceThePlanesHaveChanged) {
  Case request = request_from(culling_line(unit_depth, R"("0..1")"));
  request.args.items()[0].items()[1].items()[3].data = 2.0;
  EXPECT_FALSE(matrix_of(request.args.items()[0]));
  EXPECT_THAT(line_of(request), Not(HasSubstr("matrix")));
  EXPECT_EQ(show_arguments(request).size(), 2U);
}

}  // namespace
}  // namespace plumbline::conform
