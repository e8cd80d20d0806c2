// `plumbline generate`, `serve` and `judge`, and the files between them.

#include "test_support/shell.hpp"

namespace plumbline::tests::files_test {
namespace {

using ::testing::ElementsAre;

/// A request whose right answer is 3, with more keys.
std::string distance(const std::string& id, const std::string& more = "") {
  return R"({"id":)" + id +
         R"(,"op":"plane.distance_to","args":{"plane":{"normal":[0,1,0],"d":2},)" +
         R"("point":[1,5,3]})" + more + "}\n";
}

using Generate = Shell;

TEST_F(Generate, TheSeedAloneDecidesTheCases) {
  const std::string command = "plumbline generate --level quick --ops aabb.intersects ";
  const std::string cases = output_of(command);
  EXPECT_EQ(output_of(command + "--seed 1"), cases);
  EXPECT_NE(output_of(command + "--seed 2"), cases);
  EXPECT_THAT(lines_of(cases).front(), HasSubstr(R"("family":"strict","strict":true)"));
  EXPECT_THAT(lines_of(cases).back(), HasSubstr(R"("end":[)"));
  EXPECT_EQ(count_lines(cases, "expect"), 0U);
}

TEST_F(Generate, OnlyTheLibraryGetsExtremeCasesUnasked) {
  const std::string flags = " --level quick --ops aabb.end";
  const std::size_t usual = lines_of(output_of("plumbline generate" + flags)).size();
  EXPECT_EQ(count_lines(output_of("plumbline generate" + flags), "extreme"), 0U);
  EXPECT_EQ(count_lines(output_of("plumbline generate --family extreme" + flags), "extreme"), 100U);
  EXPECT_EQ(lines_of(output_of("plumbline check self --verdicts" + flags)).size(), usual + 100);
}

TEST_F(Generate, SelectsByGlobsAndLists) {
  const std::string cases = output_of(
      "plumbline generate --level quick --family far --family tiny --ops 'aabb.has_[sv]*,aabb.end' "
      "--ops plane.project");
  EXPECT_EQ(lines_of(cases).size(), 800U);
  EXPECT_EQ(count_lines(cases, "aabb.has_"), 400U);
}

TEST_F(Generate, ExpectedAnswersPassTheJudge) {
  const std::string vectors = output_of(
      "plumbline generate --expected --level quick --ops aabb.get_endpoint,plane | tee vectors");
  EXPECT_EQ(count_lines(vectors, "\"clause\":"), lines_of(vectors).size());
  EXPECT_GT(count_lines(vectors, R"("expect_error":true)"), 0U);
  const std::string verdicts =
      output_of(R"(sed 's/"expect":/"result":/; s/"expect_error"/"error"/' vectors |)"
                "plumbline judge - --verdicts");
  EXPECT_EQ(count_lines(verdicts, R"("verdict":"exact")"), lines_of(vectors).size());
}

TEST_F(Generate, StopsQuietlyAtAClosedPipeAndLoudlyAtAFullDisk) {
  EXPECT_EQ(run("plumbline generate --level deep | head -n 1").err, "");
  EXPECT_THAT(run("plumbline generate >/dev/full"), Ends(2, "cannot write to stdout"));
}

using Serve = Shell;

TEST_F(Serve, SaysHelloAndGoesOnAfterABadLine) {
  write("q", "{oops\n" + distance("7") + "words\n" +
                 R"({"id":"u","op":"no.such","args":{}})"
                 "\n" +
                 R"({"id":"v","op":"aabb.end","args":{}})"
                 "\n" +
                 distance("\"a\""));
  EXPECT_THAT(lines_of(output_of("plumbline serve <q")),
              ElementsAre(::testing::StartsWith(R"({"plumbline":1,"engine":"plumbline")"),
                          HasSubstr(R"({"id":null,"error":"line 1: not valid JSON)"),
                          R"({"id":7,"result":3})", HasSubstr("line 3: not a JSON object"),
                          R"({"id":"u","unsupported":true})",
                          R"({"id":"v","error":"line 5: args: \"box\" is missing"})",
                          R"({"id":"a","result":3})"));
}

TEST_F(Serve, GoesOnAfterRunningOutOfMemory) {
  write("small", distance("7"));
  write("large-answer", R"({"id":"big","op":"geometry3d.build_capsule_planes","args":)"
                        R"({"radius":1,"height":1,"sides":1024,"lats":1024}})"
                        "\n");
  const auto numbers = [](const std::string& bytes) {
    return R"(printf '{"id":1,"x":['; yes 0, | tr -d '\n' | head -c )" + bytes + "; echo '0]}'; ";
  };
  // Too much to answer, to parse, and to hold as a line.
  const std::string requests = "cat large-answer small; " + numbers("20000000") + "cat small; " +
                               numbers("200000000") + "cat small";
  const std::string out_of_memory = "out of memory";
  const std::string answered = R"({"id":7,"result":3})";
  const std::string serve = "(" + requests + ") | (ulimit -d 150000; plumbline serve ";
  for (const std::string flag : {")", "--oracle)"}) {
    EXPECT_THAT(
        lines_of(output_of(serve + flag)),
        ElementsAre(HasSubstr("plumbline"), R"({"id":"big","error":"out of memory"})", answered,
                    HasSubstr(out_of_memory), answered, HasSubstr(out_of_memory), answered));
  }
}

TEST_F(Serve, AnswersEachLineBeforeTheNextComes) {
  write("q", distance("1"));
  EXPECT_EQ(output_of("mkfifo to from; timeout 60 plumbline serve <to >from & exec 3>to 4<from\n"
                      "read -r hello <&4; cat q >&3; read -r answer <&4; echo $answer"),
            "{\"id\":1,\"result\":3}\n");
}

TEST_F(Serve, TheOracleGivesDoubles) {
  write("q", R"({"id":1,"op":"plane.normalized","args":{"plane":{"normal":[3,0,0],"d":1}}})");
  EXPECT_THAT(output_of("plumbline serve <q"), HasSubstr("0.3333333432674408"));
  EXPECT_THAT(output_of("plumbline serve --oracle <q"), HasSubstr("0.33333333333333"));
}

using Judge = Shell;

TEST_F(Judge, GivesALineForEachCase) {
  write("r", distance("1", R"(,"result":3)") + distance("2", R"(,"result":3.0000095367431640625)") +
                 distance("\"3\"", R"(,"result":4)") + distance("4", R"(,"result":NaN)") +
                 distance("5", R"(,"unsupported":true)") + distance("6", R"(,"error":"no")"));
  const Outcome outcome = run("plumbline judge r --verdicts");
  EXPECT_THAT(outcome, Ends(1, ""));
  const std::string op = R"(,"op":"plane.distance_to","verdict":)";
  EXPECT_THAT(
      lines_of(outcome.out),
      ElementsAre(
          R"({"id":1)" + op + R"("exact","clause":"PLANE-6"})",
          R"({"id":2)" + op + R"("rounding","clause":"PLANE-6","units":32})",
          R"({"id":"3")" + op + R"("fault","kind":"off","clause":"PLANE-6","units":3355443.2})",
          R"({"id":4)" + op + R"("fault","kind":"not finite","clause":"PLANE-6"})",
          R"({"id":5)" + op + R"("skipped","reason":"unsupported"})",
          R"({"id":6)" + op + R"("fault","kind":"error","clause":"PLANE-6","reason":"no"})"));
}

TEST_F(Judge, MessyFilesReadLikeCleanOnes) {
  write("r", distance("1", R"(,"result":3)") + distance("2", R"(,"result":-Infinity)"));
  const std::string clean = run("plumbline judge r --verdicts").out;
  ASSERT_EQ(lines_of(clean).size(), 2U);
  for (const std::string mess :
       {R"(printf '\357\273\277'; cat r)", "iconv -t UTF-16 r", "iconv -t UTF-16BE r",
        R"(sed 's/$/\r/' r)", "sed G r", R"sh(printf %s "$(cat r)")sh",
        "sed '1s/.*/[&,/; 2s/$/]/' r", R"(echo [; sed '1s/$/,/; s/[,{]/&\n /g' r; echo ])"}) {
    const Outcome outcome = run("(" + mess + ") | plumbline judge - --verdicts");
    EXPECT_EQ(outcome.out, clean) << mess;
    EXPECT_EQ(outcome.err, "") << mess;
  }
}

TEST_F(Judge, TheHellosPrecisionRescuesShortDigits) {
  write("q", R"({"id":1,"op":"plane.negated","args":{"plane":{"normal":[0,1,0],"d":0.1}}})");
  write("a", R"({"id":1.0,"result":{"normal":[0,-1,0],"d":-0.1}})");
  EXPECT_THAT(output_of("plumbline judge q a --verdicts"), HasSubstr("rounding"));
  EXPECT_THAT(output_of(R"((echo '{"plumbline":1,"precision":"binary32"}'; cat a) |)"
                        "plumbline judge q - --verdicts"),
              HasSubstr("exact"));
}

TEST_F(Judge, ATruncatedFileIsJudgedAsFarAsItGoes) {
  write("q", distance("1") + distance("2") + distance("3"));
  write("a", "Engine 1.0\n{\"id\":3,\"result\":3}\n{\"id\":9,\"result\":3}\n{\"id\":1,\"res");
  const Outcome outcome = run("plumbline judge q a --verdicts");
  EXPECT_THAT(outcome, Ends(2, "a: no answer to 2 of the requests; the first is 1"));
  EXPECT_THAT(outcome.err, HasSubstr("a:4: the file is cut short"));
  EXPECT_THAT(outcome.err, HasSubstr("a:3: an answer for an unknown id, 9"));
  EXPECT_THAT(lines_of(outcome.out),
              ElementsAre(HasSubstr("no answer"), HasSubstr("no answer"), HasSubstr("exact")));
  write("r", "[" + distance("1", R"(,"result":3)") + ",");
  EXPECT_THAT(run("plumbline judge r"), Ends(2, "r: the file is cut short"));
}

TEST_F(Judge, NeitherAMisspeltFamilyNorAFalseFlagHidesAFault) {
  write("r", distance("1", R"(,"family":"ordinary","result":4,"unsupported":0)") +
                 distance("2", R"(,"tag":"mine","result":3)"));
  EXPECT_THAT(run("plumbline judge r --family mine,far"), Ends(0, ""));
  EXPECT_THAT(run("plumbline judge r --family mine,ordinary"), Ends(1, ""));
  EXPECT_THAT(run("plumbline judge r --family mine,ordnary"), Ends(2, R"(mean "ordinary")"));
}

TEST_F(Judge, AmbiguousIdsAreRefused) {
  write("q", distance("1") + distance("1"));
  write("a", "{\"id\":1,\"result\":3}\n{\"id\":1,\"result\":4}\n");
  const Outcome outcome = run("plumbline judge q a");
  EXPECT_THAT(outcome, Ends(2, "q:2: a second request with the id 1"));
  EXPECT_THAT(outcome.err, HasSubstr("a:2: 1 is answered twice, and differently"));
}

TEST_F(Judge, ABadLineIsNamedAndTheRestAreJudged) {
  write("r", distance("1", R"(,"result":3)") + "{\"id\":2,,}\n" +
                 R"({"id":3,"op":"plane.distance_too","args":{},"result":3})");
  const Outcome outcome = run("plumbline judge r --verdicts");
  EXPECT_THAT(outcome, Ends(2, "r:2: not valid JSON"));
  EXPECT_THAT(outcome.err,
              HasSubstr(R"(r:3: unknown operation "plane.distance_too"; did you mean)"));
  EXPECT_EQ(lines_of(outcome.out).size(), 1U);
}

TEST_F(Judge, WhatCannotBeJudgedIsABrokenRun) {
  write("empty", "");
  write("q", distance("1"));
  write("skipped", distance("1", R"(,"declined":"no")"));
  EXPECT_THAT(run("plumbline judge absent"), Ends(2, "cannot read absent: No such file"));
  EXPECT_THAT(run("plumbline judge ."), Ends(2, "cannot read .: Is a directory"));
  EXPECT_THAT(run("plumbline judge empty"), Ends(2, "nothing was judged"));
  EXPECT_THAT(run("plumbline judge q empty"), Ends(2, "nothing was judged"));
  EXPECT_THAT(run("plumbline judge q"), Ends(2, "q:1: a request with no \"result\""));
  EXPECT_THAT(run("plumbline judge skipped"), Ends(2, "every case was skipped"));
  EXPECT_THAT(run("(echo; printf '{'; cat /dev/zero) | plumbline judge -"),
              Ends(2, "stdin:2: the line is longer than the limit of 256 MiB"));
}

TEST_F(Judge, LinkedCasesMayBeAnywhereAndVerdictsKeepTheirOrder) {
  const std::string cases = " --ops geometry3d.ray_intersects_triangle --family seam --level quick";
  output_of("plumbline generate" + cases +
            R"( | sed 's/}$/,"result":null}/' >together)"
            "\n" +
            "(sed -n 'p;n' together; plumbline generate --ops aabb.end --level quick --expected |" +
            R"(sed 's/"expect"/"result"/'; sed -n 'n;p' together) >apart)");
  const std::size_t leaks =
      count_lines(run("plumbline judge together --verdicts").out, "broken law");
  EXPECT_GT(leaks, 0U);
  const std::string verdicts = run("plumbline judge apart --verdicts").out;
  EXPECT_EQ(count_lines(verdicts, "broken law"), leaks);
  const std::vector<std::string> records = lines_of(read("apart"));
  const std::vector<std::string> lines = lines_of(verdicts);
  ASSERT_EQ(lines.size(), records.size());
  for (std::size_t i = 0; i < lines.size(); ++i) ASSERT_EQ(id_in(lines[i]), id_in(records[i]));
}

}  // namespace
}  // namespace plumbline::tests::files_test
