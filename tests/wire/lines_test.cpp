#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "conform/wire/line_splitter.hpp"

namespace plumbline::conform {
namespace {

using testing::ElementsAre;

std::vector<std::string> split_in_pieces(std::string_view bytes, std::size_t piece,
                                         std::size_t limit) {
  LineSplitter splitter(limit);
  std::vector<std::string> lines;
  for (std::size_t at = 0; !splitter.finished(); at += piece) {
    if (at < bytes.size()) {
      splitter.feed(bytes.substr(at, piece));
    } else {
      splitter.finish();
    }
    while (const std::optional<Line> line = splitter.next()) {
      lines.push_back(std::to_string(line->number) + ' ' +
                      std::string(line->too_long ? "too long" : line->text) +
                      (line->at_end ? " at end" : ""));
    }
  }
  return lines;
}

/// Each line with its number. It must not matter how the bytes arrive.
std::vector<std::string> split(std::string_view bytes, std::size_t limit = max_line_bytes) {
  std::vector<std::string> whole = split_in_pieces(bytes, bytes.size() + 1, limit);
  for (const std::size_t piece : {1U, 2U, 3U, 7U}) {
    EXPECT_EQ(split_in_pieces(bytes, piece, limit), whole) << "in pieces of " << piece;
  }
  return whole;
}

template <class Unit>
std::string bytes_of(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - i : i)));
    }
  }
  return bytes;
}

TEST(Lines, TakesAnyLineBreakAndCountsBlankLines) {
  EXPECT_THAT(split("{1}\r\n\r\n  {2}\r{3}\n \t\n{4}"),
              ElementsAre("1 {1}", "3 {2}", "4 {3}", "6 {4} at end"));
  EXPECT_THAT(split(""), ElementsAre());
  EXPECT_THAT(split("\xef\xbb\xbf{1}\n\x1a"), ElementsAre("1 {1}"));
}

TEST(Lines, ReadsUtf16AndUtf32WithOrWithoutAMark) {
  const auto expected = ElementsAre("1 {\u00e9\u20ac\U0001f4d0}", "2 {2}");
  const std::u16string_view utf16 = u"\ufeff{\u00e9\u20ac\U0001f4d0}\r\n{2}\n";
  const std::u32string_view utf32 = U"\ufeff{\u00e9\u20ac\U0001f4d0}\r\n{2}\n";
  for (const bool big_endian : {false, true}) {
    for (const std::size_t start : {0U, 1U}) {
      EXPECT_THAT(split(bytes_of(utf16.substr(start), big_endian)), expected);
      EXPECT_THAT(split(bytes_of(utf32.substr(start), big_endian)), expected);
    }
  }
}

TEST(Lines, UnmarkedTextNeedsOnlyItsFirstCharacterInAscii) {
  for (const bool big_endian : {false, true}) {
    EXPECT_THAT(split(bytes_of<char16_t>(u"#\u65e5\u672c\n", big_endian)),
                ElementsAre("1 #\u65e5\u672c"));
    EXPECT_THAT(split(bytes_of<char16_t>(u"{}", big_endian)), ElementsAre("1 {} at end"));
  }
}

TEST(Lines, GetsPastWhatIsNoCharacter) {
  const std::u16string lone_surrogate{u'a', char16_t{0xd800}, u'b', u'\n'};
  EXPECT_THAT(split(bytes_of<char16_t>(lone_surrogate, false)), ElementsAre("1 a\ufffdb"));
  // As when a shell appends a line break to a file in UTF-16.
  EXPECT_THAT(split(bytes_of<char16_t>(u"{1}\n", false) + "\n"), ElementsAre("1 {1}"));
  EXPECT_THAT(split("+/v8\n{+}\n"), ElementsAre("1 +/v8", "2 {+}"));
  EXPECT_THAT(split("caf\xe9\n{1}\n"), ElementsAre("1 caf\xe9", "2 {1}"));
}

TEST(Lines, ConvertsLongText) {
  const std::u16string text = u"{" + std::u16string(10'000, u'\u20ac') + u"}\n";
  EXPECT_EQ(split(bytes_of<char16_t>(text, true)).at(0).size(), 4 + 3 * 10'000U);
}

TEST(Lines, TakesTheObjectsOfAnArray) {
  EXPECT_THAT(split("[{\"a\":\"}\\\"\"},{\"b\":{}}]"),
              ElementsAre("1 {\"a\":\"}\\\"\"}", "1 {\"b\":{}}"));
  EXPECT_THAT(split("[\n {\n \"a\": [1]\n },\n{}\n]\n{3}\n"),
              ElementsAre("2 {\n \"a\": [1]\n }", "5 {}", "7 {3}"));
  EXPECT_THAT(split("[{1},{2"), ElementsAre("1 {1}", "1 {2 at end"));
}

TEST(Lines, TakesIndentedObjectsAndGetsPastABrokenOne) {
  EXPECT_THAT(split("{\n  \"a\": {\n  }\n}\n{\n{3}\n"),
              ElementsAre("1 {\n  \"a\": {\n  }\n}", "5 {\n", "6 {3}"));
}

TEST(Lines, ABannerInBracketsIsNoArray) {
  EXPECT_THAT(split("[info] {ready}\n{1}\n"), ElementsAre("1 [info] {ready}", "2 {1}"));
}

TEST(Lines, DropsALinePastTheLimitAndGoesOn) {
  EXPECT_THAT(split("{1}\n{" + std::string(1000, 'x') + "}\n{3}\n", 100),
              ElementsAre("1 {1}", "2 too long", "3 {3}"));
}

}  // namespace
}  // namespace plumbline::conform
