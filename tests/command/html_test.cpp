// The HTML report: its pictures, and the page in a browser.

#include <unistd.h>

#include <pugixml.hpp>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/operations/queries.hpp"
#include "conform/report/picture/picture.hpp"
#include "conform/wire/codec.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::html_test {
namespace {

using namespace conform;
using ::testing::Contains;

picture::Picture picture_of(const std::string& record) {
  JsonParser parser;
  const Json& message = parser.parse(record);
  const Case request = read_request(message);
  const Reply reply = read_reply(message, *request.operation);
  return picture::picture_of({{{request, reply}}, 0, judge(request, reply)});
}

std::string projection(const std::string& x, const std::string& answer) {
  return R"({"id":1,"op":"geometry3d.get_closest_point_to_segment","args":{"point":[)" + x +
         R"(,1,1],"s1":[)" + x + R"(,0,0],"s2":[)" + x + R"(,0,4]},"result":)" + answer + "}";
}

/// In pixels, from the right answer's ring to the engine's cross.
double between_marks(const std::string& svg) {
  pugi::xml_document xml;
  EXPECT_TRUE(xml.load_string(svg.c_str()));
  const pugi::xml_node ring = xml.select_node("//g[@class='right']/*[@class='mark']").node();
  const pugi::xml_node cross = xml.select_node("//g[@class='engine']/*[@class='mark']").node();
  if (!ring || !cross) return NAN;
  char* rest = nullptr;
  const double x = std::strtod(cross.attribute("d").value() + 1, &rest);
  return std::hypot(x - ring.attribute("cx").as_double(),
                    std::strtod(rest, nullptr) - ring.attribute("cy").as_double());
}

TEST(Picture, SeparatesTheAnswersWhereverTheyAre) {
  for (const std::string x : {"0", "1000"}) {
    for (const std::string& answer : {"[" + x + ",0,2]", "[" + x + ",1,1]"}) {
      const picture::Picture drawn = picture_of(projection(x, answer));
      ASSERT_EQ(drawn.panels.size(), 1U);
      EXPECT_GT(between_marks(drawn.panels[0]), 30) << answer;
      EXPECT_THAT(drawn.notes, ::testing::IsEmpty());
    }
  }
}

TEST(Picture, SaysWhatItCannotShow) {
  const picture::Picture near = picture_of(projection("0", "[0,0,1.0001]"));
  ASSERT_EQ(near.panels.size(), 2U);
  EXPECT_LT(between_marks(near.panels[0]), 1);
  EXPECT_GT(between_marks(near.panels[1]), 80);
  EXPECT_THAT(near.notes, Contains(HasSubstr("0.0001 apart, which is too small to see")));
  EXPECT_THAT(picture_of(projection("0", "[0,1e30,1]")).notes, Contains(HasSubstr("outside")));
  EXPECT_THAT(picture_of(projection("0", "[0,NaN,1]")).notes, Contains(HasSubstr("NaN")));
}

TEST(Picture, OfAnyCaseIsWellFormedAndFinite) {
  for (const Operation& operation : operations()) {
    for (const Family family : {Family::ordinary, Family::degenerate, Family::extreme}) {
      CaseStream cases(operation, {family}, Level::quick, 1);
      const std::vector<Case> first = cases.next();
      const std::vector<Case> second = cases.next();
      if (second.empty()) continue;
      // A report draws the one query on a mesh that is at fault.
      const auto drawn = [&](const Case& each) {
        return operation.on_mesh && query_count(each.args) > 0 ? with_only_query(each, 0) : each;
      };
      const Example example{{{drawn(first[0]), ask_library(drawn(second[0]))}}, 0, {}};
      const std::vector<std::string> panels = picture::picture_of(example).panels;
      EXPECT_TRUE(!panels.empty() || family != Family::ordinary) << operation.name;
      for (const std::string& svg : panels) {
        EXPECT_TRUE(pugi::xml_document().load_string(svg.c_str())) << operation.name;
        EXPECT_THAT(svg, Not(::testing::ContainsRegex("nan|inf|[0-9]{5}\\.[0-9]")))
            << operation.name;
      }
    }
  }
}

using Browser = Shell;

TEST_F(Browser, FitsAPhoneAndShowsAnEnginesTextAsText) {
  const std::string hostile = "</dd><img src=x><script>alert(1)</script>" + std::string(200, 'W');
  output_of(R"(plumbline generate --level quick --family ordinary --ops geometry3d,plane,aabb.end \
    --shard 1/20 | sed 's|}$|,"error":")" +
            hostile + R"("}|' >records)");
  write("r", R"({"plumbline":1,"engine":"</title><img src=x>WWWWWWWWWWWWWWWWWWWWW"})"
             "\n" +
                 read("records"));
  EXPECT_THAT(run("plumbline judge r --html report.html"), Ends(1, ""));

  // A window cannot be as narrow as a phone, but a frame can.
  write("phone.html", R"(<iframe width="360" height="700" src="report.html" onload="
    const page = this.contentDocument, root = page.documentElement;
    document.body.textContent = [
      'overflow ' + (root.scrollWidth - root.clientWidth),
      'foreign ' + page.querySelectorAll('img, script, link, [src]').length,
      'text ' + page.body.innerText.includes('<img src=x><script>alert(1)'),
      'drawn ' + (page.querySelector('.scene .face').getBBox().width > 20)].join(', ');
    "></iframe>)");
  const std::string page = output_of(
      R"(mkdir browser; HOME="$PWD/browser" TMPDIR=/tmp "${CHROMIUM:-chromium}" --headless \
        --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir=browser \
        --allow-file-access-from-files --dump-dom "file://$PWD/phone.html")" +
      std::string(::geteuid() == 0 ? " --no-sandbox" : ""));
  EXPECT_THAT(page, HasSubstr("overflow 0, foreign 0, text true, drawn true"));
}

}  // namespace
}  // namespace plumbline::tests::html_test
