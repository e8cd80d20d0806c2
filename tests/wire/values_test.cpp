#include "conform/wire/values.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

#include "conform/operations/shape_types.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

using testing::HasSubstr;

/// The value as an argument, written back; or the error that it gives.
std::string as_argument(const WireType& type, const std::string& json) {
  try {
    JsonParser parser;
    std::string out;
    write_arguments(out, read_arguments(*parser.parse("{\"v\":" + json + "}").find("v"), type),
                    type);
    return out;
  } catch (const InputError& error) {
    return error.what();
  }
}

template <class T>
std::string as_argument(const std::string& json) {
  return as_argument(Wire<T>::type(), json);
}

template <class T>
std::string as_result(const std::string& json, Precision precision = Precision::binary64) {
  try {
    JsonParser parser;
    const WireType type = Wire<T>::type();
    std::string out;
    write_result(out, read_result(*parser.parse("{\"v\":" + json + "}").find("v"), type, precision),
                 type);
    return out;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(WireReal, AnArgumentIsRoundedOnceToBinary32) {
  EXPECT_EQ(as_argument<float>("0.1"), "0.10000000149011612");
  // Just above the midpoint of 1 and the next binary32. As a double it is the midpoint, and ties
  // to 1.
  EXPECT_EQ(as_argument<float>("1.00000005960464477539062500001"), "1.0000001192092896");
  EXPECT_EQ(as_argument<float>("100000000000000000000"), "1.0000000200408773e+20");
  EXPECT_EQ(as_argument<float>("1e-45"), "1.401298464324817e-45");
  EXPECT_EQ(as_argument<float>("-1e-60"), "-0.0");
  EXPECT_EQ(as_argument<float>("-1e39"), "\"-inf\"");
}

TEST(WireReal, EveryBinary32ComesBackWithItsBits) {
  std::mt19937 random(1);
  JsonParser parser;
  const WireType type = Wire<float>::type();
  for (int i = 0; i < 100'000; ++i) {
    const auto bits = static_cast<std::uint32_t>(random());
    if (std::isnan(std::bit_cast<float>(bits))) continue;
    std::string line = "{\"v\":";
    write_real(line, std::bit_cast<float>(bits));
    const Value value = read_arguments(*parser.parse(line + "}").find("v"), type);
    ASSERT_EQ(std::bit_cast<std::uint32_t>(Wire<float>::unpack(value)), bits) << line;
  }
}

// WIRE-8.
TEST(WireReal, AResultIsADoubleUnlessTheEngineSaysBinary32) {
  EXPECT_EQ(as_result<double>("0.1"), "0.1");
  EXPECT_EQ(as_result<double>("0.1", Precision::binary32), "0.10000000149011612");
  EXPECT_EQ(as_result<double>("1e999"), "\"inf\"");
}

TEST(WireReal, ReadsBitsAndEverySpellingOfWhatIsNotFinite) {
  EXPECT_EQ(as_result<double>("\"0x3dcccccd\""), "0.10000000149011612");
  EXPECT_EQ(as_result<Point>(R"(["nan","inf","-inf"])"), R"(["nan","inf","-inf"])");
  EXPECT_EQ(as_result<Point>("[NaN, Infinity ,-Infinity]"), R"(["nan","inf","-inf"])");
  EXPECT_EQ(as_result<Point>("[-nan,inf,null]"), R"(["nan","inf","nan"])");
  EXPECT_EQ(as_result<double>("null"), "\"nan\"");
  EXPECT_EQ(as_argument<float>("null"), "v: expected a number, not null");
  for (const char* bad : {"\"0x3dcc\"", "\"0x3dccccgd\"", "\"1.5\"", "\"\"", "true"}) {
    EXPECT_THAT(as_result<double>(bad), HasSubstr("v: expected a number")) << bad;
  }
}

TEST(WireInteger, MustBeWholeAndFitAnInt) {
  EXPECT_EQ(as_argument<std::vector<int>>("[7,7.0,-7e0,2147483647]"), "[7,7,-7,2147483647]");
  EXPECT_EQ(as_argument<int>("7.5"), "v: expected an integer, not 7.5");
  EXPECT_EQ(as_argument<int>("NaN"), "v: expected an integer, not NaN");
  EXPECT_THAT(as_argument<int>("2147483648"), HasSubstr("from -2147483648 to 2147483647"));
}

TEST(WireRecord, OnlyARequestCarriesTheEndOfABox) {
  const std::string box = R"({"size":[1,1,1],"end":[9,9,9],"note":{},"position":[1,2,3]})";
  EXPECT_EQ(as_argument<Aabb>(box), R"({"position":[1,2,3],"size":[1,1,1],"end":[2,3,4]})");
  EXPECT_EQ(as_result<Aabb>(box), R"({"position":[1,2,3],"size":[1,1,1]})");
}

TEST(WireRecord, AnArgumentLeftOutTakesItsFallback) {
  const WireType type{
      .fields = {{"axis", Wire<Axis>::type(), Scale::of_case, Wire<Axis>::pack(Axis::z)}}};
  EXPECT_EQ(as_argument(type, "{}"), R"({"axis":"z"})");
  EXPECT_EQ(as_argument(type, R"({"axis":"x"})"), R"({"axis":"x"})");
  EXPECT_EQ(as_argument(type, R"({"axis":"w"})"), R"(v.axis: expected "x", "y" or "z", not "w")");
}

// WIRE-12.
TEST(WireChoice, IsPickedByItsKeys) {
  for (const char* form :
       {R"({"min":[0,0,0],"max":[1,1,1]})", R"({"position":[0,0,0],"size":[1,1,1]})"}) {
    EXPECT_EQ(as_result<oracle::BoxAnswer>(form), form);
  }
  for (const char* form : {"null", "[1,2,3]", R"({"t":0.5})"}) {
    EXPECT_EQ(as_result<std::optional<oracle::Crossing>>(form), form);
  }
  for (const char* form :
       {R"({"t":1})", R"({"t":1,"normal":[0,0,1]})", R"({"position":[1,2,3]})"}) {
    EXPECT_EQ(as_result<oracle::Entry>(form), form);
  }
  EXPECT_EQ(as_result<oracle::Crossing>(R"({"x":1})"), "v: expected [x,y,z] or {t}, not an object");
  EXPECT_EQ(as_result<oracle::BoxAnswer>(R"({"min":[0,0,0]})"), R"(v: "max" is missing)");
}

TEST(WireError, NamesTheFieldAndAMisspeltKey) {
  EXPECT_EQ(as_argument<std::vector<Plane>>(R"([{"normal":[0,true,0],"d":1}])"),
            "v[0].normal[1]: expected a number, not true");
  EXPECT_EQ(as_argument<Plane>(R"({"normal":[0,1],"d":1})"),
            "v.normal: expected [x,y,z], not an array of 2");
  EXPECT_EQ(as_argument<Plane>(R"({"nromal":[0,1,0],"d":1})"),
            R"(v: "normal" is missing; is "nromal" meant to be "normal"?)");
  EXPECT_EQ((as_argument<std::array<float, 2>>("[1]")),
            "v: expected an array of 2, not an array of 1");
}

TEST(WireSyntax, RefusesWhatIsNotOneWholeObject) {
  JsonParser parser;
  for (const char* bad :
       {"", "[1]", "{", R"({"a":1,})", R"({"a":[1,]})", R"({"a":})", R"({"a":1x})", R"({"a":1 2})",
        R"({"a":1}{"b":2})", R"({"a":1}})", R"({"a":{"b":1})", R"({"a":"b})", R"({a:1})",
        R"({"a":tru})", R"({"a":-})", R"({"a":[[1})", R"({"a":"\q"})", "{\"a\":\"\xff\"}"}) {
    EXPECT_THROW(parser.parse(bad), InputError) << bad;
  }
  EXPECT_EQ(parser.parse(R"({"\u0061" : "x\ty" } )").text_of("a"), "x\ty");
}

TEST(WireSyntax, RefusesDeepNesting) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_EQ(as_result<double>(deep), "nested deeper than the limit of 64");
}

TEST(WireText, IsEscapedToAscii) {
  std::string out;
  write_text(out, "a\"\\\n\x1b\u00e9\xff");
  EXPECT_EQ(out, R"("a\"\\\n\u001b\u00e9\ufffd")");
}

// WIRE-2 and SHAPE-2.
TEST(WireShape, APoseThatIsLeftOutIsWrittenInFull) {
  EXPECT_EQ(as_argument<Box>(R"({"center":[1,2,3],"half_size":[4,5,6]})"),
            R"({"center":[1,2,3],"half_size":[4,5,6],"rotation":[0,0,0,1]})");
  EXPECT_EQ(as_argument<oracle::HullPoints>(R"({"points":[[1,2,3]],"rotation":[0,1,0,0]})"),
            R"({"points":[[1,2,3]],"position":[0,0,0],"rotation":[0,1,0,0]})");
  EXPECT_THAT(as_argument<Box>(R"({"center":[1,2,3],"half_size":[4,5,6],"rotation":[0,0,1]})"),
              HasSubstr("v.rotation: expected an array of 4"));
  EXPECT_THAT(as_argument<oracle::HullPoints>(R"({"point":[]})"),
              HasSubstr(R"("points" is missing)"));
}

TEST(WireShape, AnInfiniteLimitIsLeftOut) {
  const WireType type{.fields = {{"max_t", Wire<Limit>::type()}}};
  for (const char* unlimited :
       {"{}", R"({"max_t":"inf"})", R"({"max_t":null})", R"({"max_t":1e39})"}) {
    EXPECT_EQ(as_argument(type, unlimited), "{}");
  }
  for (const char* limited : {R"({"max_t":0})", R"({"max_t":"-inf"})", R"({"max_t":"nan"})"}) {
    EXPECT_EQ(as_argument(type, limited), limited);
  }
}

// WIRE-12.
TEST(WireShape, AResultNeedsOnlyItsFirstField) {
  EXPECT_EQ(as_result<oracle::collision::DistanceAnswer>(R"({"distance":0})"), R"({"distance":0})");
  EXPECT_EQ(as_result<oracle::collision::PenetrationAnswer>(R"({"depth":1,"hit":true})"),
            R"({"hit":true,"depth":1})");
  EXPECT_THAT(as_result<oracle::cast::Answer>(R"({"position":[0,0,0]})"),
              HasSubstr(R"("t" is missing)"));
}

}  // namespace
}  // namespace plumbline::conform
