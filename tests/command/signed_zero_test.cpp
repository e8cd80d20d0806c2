// The bundled adapters that parse requests themselves hand a -0 on to their engines.

#include "test_support/cases.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::signed_zero_test {
namespace {

class SignedZero : public Shell {
 protected:
  static std::string adapters() {
    return (conform::testing::source_root() / "src/adapters").string();
  }
};

TEST_F(SignedZero, ReachesAnEngineInJavaScript) {
  write("read.mjs", "import { Args } from '" + adapters() + R"(/js/args.js';
const args = new Args(JSON.parse(process.argv[2]), "args");
console.log(1 / args.real("minus"), 1 / args.real("plus"), 1 / args.real("bits"));
)");
  EXPECT_EQ(output_of(R"(node read.mjs '{"minus":-0.0,"plus":0,"bits":"0x80000000"}')"),
            "-Infinity Infinity -Infinity\n");
}

// The normal of the hit is a copy of the plane's, and the adapter writes its bits.
TEST_F(SignedZero, ReachesGodot3) {
  write("in", R"({"id":1,"op":"geometry3d.segment_intersects_convex","args":{"from":[0,1,0],)"
              R"("to":[0,-1,0],"planes":[{"normal":[-0.0,1,0],"d":0}]}})"
              "\n");
  output_of("LANG=en godot3-server --quiet --path '" + adapters() +
            R"(/godot3' --script adapter.gd "$PWD/in" "$PWD/out")");
  EXPECT_THAT(read("out"), HasSubstr(R"("normal":["0x80000000","0x3f800000","0x00000000"])"));
}

}  // namespace
}  // namespace plumbline::tests::signed_zero_test
