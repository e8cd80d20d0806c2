// `check --mesh`: reading a user's model, and reporting its leaks.

#include <nlohmann/json.hpp>

#include "test_support/shell.hpp"

namespace plumbline::tests::models_test {
namespace {

using ::testing::AllOf;

const std::string cube_corners =
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n";
const std::string five_sides = "f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\n";
const std::string cube = cube_corners + five_sides + "f 4 1 5 8\n";

/// One triangle, from the origin to (1, 0, 0) and (0, 1, 0), that two nodes put 10 and 20 up.
const std::string two_shelves = R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"name":"low","mesh":0,"translation":[0,0,10],"children":[1]},
         {"name":"high","mesh":0,"translation":[0,0,10]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
"bufferViews":[{"buffer":0,"byteLength":36}],
"buffers":[{"byteLength":36,"uri":
"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})";

const std::string one_facet =
    "solid wall\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"
    "endloop\nendfacet\nendsolid\n";

class Models : public Shell {
 protected:
  Outcome check_self(const std::string& file) const {
    return run("plumbline check self --level quick --mesh " + file);
  }

  /// Checks the library, but with no hit on one triangle.
  Outcome check_without(int triangle, const std::string& flags) const {
    write("leaky.sh", R"(plumbline serve | sed -u 's/{"t":[^}]*"triangle":)" +
                          std::to_string(triangle) + "}/null/g'\n");
    return run("plumbline check --level quick " + flags + " -- sh leaky.sh");
  }

  nlohmann::json model_in(const std::string& report) const {
    return nlohmann::json::parse(read(report)).at("model");
  }
};

TEST_F(Models, TheLibraryHasNoLeakNearOrFar) {
  write("cube.obj", cube);
  for (const std::string at : {"", " --at 5000,-5000,5000.3"}) {
    const Outcome outcome = check_self("cube.obj" + at);
    EXPECT_THAT(outcome, Ends(0, ""));
    EXPECT_THAT(
        outcome.out,
        HasSubstr(at.empty() ? "cube.obj has 12 triangles and is closed. None of 12,500 rays leaks."
                             : "cube.obj, moved by (5000, -5000, 5000.3)"));
  }
}

TEST_F(Models, AFileReadsTheSameAsPeopleSaveIt) {
  write("cube.obj", cube);
  write("wall.stl", one_facet + "solid unused\nendsolid\n");
  write("wall.ply",
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
        "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
        "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n");
  write("shelves.gltf", two_shelves);
  for (const auto& [file, size] : {std::pair{"cube.obj", "12 triangles and is closed"},
                                   {"wall.stl", "1 triangle and 3 open edges"},
                                   {"wall.ply", "1 triangle and 3 open edges"},
                                   {"shelves.gltf", "2 triangles and 6 open edges"}}) {
    for (const std::string saved :
         {"cat", R"(sed 's/$/\r/')", R"(sed '1s/^/\xef\xbb\xbf/')", "iconv -t UTF-16"}) {
      output_of(saved + " <" + file + " >saved." + file);
      EXPECT_THAT(check_self(std::string("saved.") + file).out, HasSubstr(size)) << saved;
    }
  }
}

TEST_F(Models, ABadFileIsRefusedWithItsNameAndTheCause) {
  write("empty.obj", "");
  write("notes.txt", "no model\n");
  write("points.obj", cube_corners + "p 1 2 3\n");
  write("nan.obj", "o roof\n" + cube + "v nan 0 0\nf 1 2 9\n");
  write("index.obj", cube + "f 1 2 9\n");
  write("huge.off", "OFF\n2000000000 1 0\n0 0 0\n");
  write("header.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty flo");
  output_of("truncate -s 1025M large.obj");
  for (const auto& [file, cause] :
       {std::pair<std::string, std::string>{"missing.obj", "No such file"},
        {"empty.obj", "the file is empty"},
        {"notes.txt", "it cannot be read as a model"},
        {"points.obj", "it has no triangles"},
        {"nan.obj", R"(triangle 12, of "roof", has a corner that is not finite)"},
        {"index.obj", "it cannot be read as a model: OBJ: vertex index out of range"},
        {"huge.off", "it cannot be read as a model"},
        {"header.ply", "it cannot be read as a model"},
        {"large.obj", "the file is larger than 1 GiB"}}) {
    EXPECT_THAT(check_self(file), Ends(2, (file + ": ").append(cause)));
  }
  write("cube.obj", cube);
  EXPECT_THAT(check_self("cube.obj --at 1e39,0,0"), Ends(2, "is not finite"));
  EXPECT_THAT(check_self("cube.obj --at nan,0,0"), Ends(2, "--at: a number is not finite"));
}

TEST_F(Models, WhatAssimpRepairsIsReported) {
  write("bad.off", "OFF\n4 2 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 1 2\n3 0 1 7\n");
  EXPECT_THAT(check_self("bad.off"), Ends(0, "bad.off: Assimp says: OFF: Vertex index is out"));
}

TEST_F(Models, VerticesThatMergeFarAwayAreReported) {
  write("cube.obj", cube);
  EXPECT_THAT(check_self("cube.obj --at 1e8,0,0"), Ends(0, "merges its 8 vertices into 4"));
}

TEST_F(Models, AHugeModelGetsRaysThatAreFinite) {
  write("huge.obj", "v -3e38 0 0\nv 3e38 0 0\nv 0 3e38 3e38\nf 1 2 3\n");
  EXPECT_THAT(check_self("huge.obj"), Ends(0, ""));
}

TEST_F(Models, ABinaryBufferIsNotTakenForText) {
  std::string model = two_shelves.substr(0, two_shelves.find("data:")) + R"(shelf.bin"}]})";
  write("shelves.gltf", model);
  std::string buffer(36, '\0');
  buffer.replace(0, 4, "\xff\xfe\x7f\x3f").replace(30, 2, "\x80\x3f");
  write("shelf.bin", buffer);
  EXPECT_THAT(check_self("shelves.gltf").out, HasSubstr("2 triangles and 6 open edges"));
}

TEST_F(Models, AnEngineThatCullsIsToldOfTheSwitch) {
  write("wall.stl", one_facet);
  // It misses whatever heads up the Z axis, and so at the wall's back.
  write("culling.py", R"(import json, subprocess, sys
library = subprocess.Popen(["plumbline", "serve"], stdin=-1, stdout=-1, text=True)
print(library.stdout.readline(), end="", flush=True)
for line in sys.stdin:
    print(line, end="", file=library.stdin, flush=True)
    rays = json.loads(line).get("args", {}).get("rays")
    answer = json.loads(library.stdout.readline())
    if rays:
        answer["result"] = [None if ray["dir"][2] > 0 else hit
                            for ray, hit in zip(rays, answer["result"])]
    print(json.dumps(answer), flush=True)
)");
  EXPECT_THAT(run("plumbline check --level quick --mesh wall.stl -- python3 culling.py").out,
              HasSubstr(R"(triangle_sides = "front" in a profile would explain)"));
}

// LAW-4.
TEST_F(Models, ALeakIsReportedWithItsPlaceAndAPicture) {
  write("shelves.gltf", two_shelves);
  const Outcome outcome = check_without(
      1, "--mesh shelves.gltf --at 100,0,0 --json r.json --html r.html --markdown r.md");
  EXPECT_THAT(outcome, Ends(1, ""));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr(R"(, 20), triangle 1, in "high": )"),
                                 HasSubstr("mesh.rays: broken law")));
  const nlohmann::json leaks = model_in("r.json").at("leaks");
  ASSERT_EQ(leaks.size(), 1U);
  EXPECT_NEAR(leaks[0].at("place")[0], 100.5, 0.5);
  EXPECT_GT(leaks[0].at("rays").size(), 100U);
  EXPECT_THAT(read("r.md"), HasSubstr("triangle 1, in \"high\""));
  const std::string html = read("r.html");
  EXPECT_LT(html.find("<svg", html.find("id=\"leaks\"")),
            html.find("broken law", html.find("id=\"leaks\"")));
  EXPECT_EQ(replay(outcome.out).status, 1);
}

TEST_F(Models, AHoleIsNoLeak) {
  write("open.obj", cube_corners + five_sides);
  EXPECT_THAT(check_self("open.obj --json r.json"), Ends(0, ""));
  EXPECT_EQ(model_in("r.json").at("open_edges"), 4);
  EXPECT_TRUE(model_in("r.json").at("leaks").empty());
}

TEST_F(Models, AnObjectsNameStaysText) {
  write("cube.obj", "o <b>\x1b[2J&\n" + cube);
  const Outcome outcome = check_without(0, "--mesh cube.obj --html r.html");
  EXPECT_THAT(outcome.out, HasSubstr(R"(in "<b>\x1b[2J&")"));
  EXPECT_THAT(read("r.html"), HasSubstr(R"(&#60;b&#62;\x1b[2J&#38;)"));
}

TEST_F(Models, ShowsProgressOnATerminal) {
  write("cube.obj", cube);
  EXPECT_THAT(output_of("TERM=xterm script -qec 'plumbline check self --mesh cube.obj' /dev/null"),
              HasSubstr("\r\x1b[K"));
}

TEST_F(Models, WhatCannotBeDoneWithAModelIsRefused) {
  write("cube.obj", cube);
  EXPECT_THAT(check_self("cube.obj --ops 'ray.*'"), Ends(2, "draws its own rays"));
  EXPECT_THAT(check_self("cube.obj --update-baseline"), Ends(2, "--mesh and a baseline"));
  EXPECT_THAT(check_self("cube.obj --json cube.obj"), Ends(2, "the model"));
  EXPECT_EQ(read("cube.obj"), cube);
  EXPECT_THAT(run("plumbline check self --at 1,2,3"), Ends(2, "--at needs --mesh"));
  EXPECT_THAT(check_self("cube.obj --json r.json && plumbline merge r.json"),
              Ends(2, "cannot be merged or compared"));
  EXPECT_THAT(
      run("plumbline check --mesh cube.obj -- sh -c 'sed -u s/mesh.rays/x/ | plumbline serve'"),
      Ends(2, "--mesh needs an engine that answers mesh.rays"));
}

}  // namespace
}  // namespace plumbline::tests::models_test
