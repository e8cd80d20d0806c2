// Engines that take boxes in their own form (WIRE-17, BOUNDS-10). Sound ones are not blamed, and
// wrong ones are caught.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "conform/binding/binding.hpp"
#include "conform/boxes/forms.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/wire/codec.hpp"
#include "test_support/cases.hpp"

namespace plumbline::binding::box_forms_test {
namespace {

using conform::BoxForm;
using conform::Case;
using conform::Profile;
using conform::Verdict;
using conform::testing::profile_with;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

template <class PerAxis>
Vec3 each(PerAxis value) {
  return {value(std::size_t{0}), value(std::size_t{1}), value(std::size_t{2})};
}

template <class PerAxis>
bool all(PerAxis holds) {
  return holds(std::size_t{0}) && holds(std::size_t{1}) && holds(std::size_t{2});
}

Vec3 lower(Vec3 a, Vec3 b) {
  return each([&](std::size_t i) { return std::min(a[i], b[i]); });
}

Vec3 upper(Vec3 a, Vec3 b) { return -lower(-a, -b); }

// An engine in binary32 that stores a centre and half size.

Vec3 low(const CenteredBox& box) { return box.center - box.half_size; }
Vec3 high(const CenteredBox& box) { return box.center + box.half_size; }

const CenteredBox& proper(const CenteredBox& box) {
  if (!all([&](std::size_t i) { return box.half_size[i] >= 0 && std::isfinite(low(box)[i]); })) {
    throw Declined("no box");
  }
  return box;
}

CenteredBox between(Vec3 min, Vec3 max) {
  const Vec3 half_size = (max - min) * 0.5F;
  return {min + half_size, half_size};
}

CenteredBox merged(const CenteredBox& a, const CenteredBox& b) {
  return between(lower(low(proper(a)), low(proper(b))), upper(high(a), high(b)));
}

/// It keeps LAW-1.
CenteredBox merged_outward(CenteredBox a, CenteredBox b) {
  CenteredBox box = merged(a, b);
  for (std::size_t i = 0; i < 3; ++i) {
    const double reach = std::max(double{upper(high(a), high(b))[i]} - box.center[i],
                                  double{box.center[i]} - lower(low(a), low(b))[i]);
    box.half_size[i] = static_cast<float>(reach);
    if (low(box)[i] > lower(low(a), low(b))[i] || high(box)[i] < upper(high(a), high(b))[i]) {
      box.half_size[i] = std::nextafter(box.half_size[i], std::numeric_limits<float>::infinity());
    }
  }
  return box;
}

bool overlap(CenteredBox a, CenteredBox b) {
  const Vec3 reach = proper(a).half_size + proper(b).half_size;
  return all([&](std::size_t i) { return std::abs(a.center[i] - b.center[i]) <= reach[i]; });
}

bool has(CenteredBox box, Vec3 point) {
  proper(box);
  return all([&](std::size_t i) { return std::abs(point[i] - box.center[i]) <= box.half_size[i]; });
}

Engine centered_engine() {
  Engine engine("centered");
  engine.bind("aabb.merge", merged);
  engine.bind("bounds.merge", [](CenteredBox a, CenteredBox b) { return merged(a, b); });
  engine.bind("aabb.expand", [](CenteredBox box, Vec3 point) { return merged(box, {point, {}}); });
  engine.bind("aabb.grow", [](CenteredBox box, float by) {
    return CenteredBox{box.center, box.half_size + Vec3{by, by, by}};
  });
  engine.bind("aabb.end", high);
  engine.bind("aabb.get_center", [](CenteredBox box) { return box.center; });
  engine.bind("aabb.volume", [](CenteredBox box) {
    const Vec3 size = box.half_size * 2;
    return size.x * size.y * size.z;
  });
  engine.bind("aabb.has_volume", [](CenteredBox box) {
    return all([&](std::size_t i) { return box.half_size[i] > 0; });
  });
  engine.bind("aabb.equals", [](CenteredBox a, CenteredBox b) {
    return a.center == b.center && a.half_size == b.half_size;
  });
  engine.bind("aabb.encloses", [](CenteredBox a, CenteredBox b) {
    return all([&](std::size_t i) {
      return std::abs(a.center[i] - b.center[i]) + proper(b).half_size[i] <= proper(a).half_size[i];
    });
  });
  engine.bind("aabb.intersects", overlap);
  engine.bind("bounds.overlaps", overlap);
  engine.bind("aabb.has_point", has);
  engine.bind("bounds.contains", has);
  engine.bind("bounds.closest_point", [](CenteredBox box, Vec3 point) {
    return box.center + upper(-box.half_size, lower(box.half_size, point - box.center));
  });
  engine.bind("bounds.from_center_radius", [](Vec3 center, float radius) {
    return CenteredBox{center, {radius, radius, radius}};
  });
  return engine;
}

/// What became of an engine's cases.
struct Trial {
  std::size_t judged = 0;
  std::map<std::string, std::string> faults;  ///< A record for each operation and kind.

  std::vector<std::string> findings() const {
    std::vector<std::string> names;
    names.reserve(faults.size());
    for (const auto& [name, record] : faults) names.push_back(name);
    return names;
  }
};

Trial try_engine(const Engine& engine, const Profile& profile = {}) {
  const detail::Mapping& mapping = detail::mapping_of(engine);
  conform::SuiteStream stream({.level = conform::Level::quick},
                              {*mapping.hello().ops, conform::suite_families(false)});
  Trial trial;
  for (conform::Batch batch; !(batch = stream.next(1024)).empty();) {
    for (const conform::Exchange& drawn : batch.exchanges) {
      const Case request = mapping.as_taken(drawn.request);
      const conform::Reply reply = mapping.ask(request);
      const conform::Judgement judgement = judge(request, reply, profile);
      trial.judged += judgement.verdict == Verdict::skipped ? 0 : 1;
      if (judgement.verdict != Verdict::fault) continue;
      trial.faults.emplace(
          request.operation->name + ": " + std::string(conform::name_of(judgement.kind)),
          conform::testing::describe(request, reply));
    }
  }
  EXPECT_GT(trial.judged, 300 * mapping.entries.size());
  return trial;
}

template <class Function>
Engine engine_of(std::string_view operation, Function function) {
  Engine engine("test");
  engine.bind(operation, function);
  return engine;
}

Profile lenient() { return profile_with({{"aabb_touching", "overlap"}, {"aabb_rounding", "any"}}); }

TEST(BoxForms, ASoundCenteredEngineIsChargedOnlyWithItsOwnLossOfEnclosure) {
  EXPECT_THAT(
      try_engine(centered_engine(), profile_with({{"aabb_touching", "overlap"}})).findings(),
      ElementsAre("aabb.expand: broken law", "aabb.merge: broken law", "bounds.merge: broken law"));
  EXPECT_THAT(try_engine(centered_engine(), lenient()).faults, IsEmpty());
}

TEST(BoxForms, AnEngineThatEnclosesIsBlamedOnlyIfItsAdapterConverts) {
  EXPECT_THAT(try_engine(engine_of("aabb.merge", merged_outward)).faults, IsEmpty());
  EXPECT_THAT(try_engine(engine_of("bounds.merge", merged_outward)).faults, IsEmpty());
  const auto converting = [](Bounds a, Bounds b) {
    const CenteredBox box = merged_outward(between(a.min, a.max), between(b.min, b.max));
    return Bounds{low(box), high(box)};
  };
  EXPECT_THAT(try_engine(engine_of("bounds.merge", converting)).findings(),
              ::testing::Contains("bounds.merge: broken law"));
}

TEST(BoxForms, EnginesOfTheOtherTwoFormsAreNotBlamed) {
  Engine engine("corners and sizes");
  engine.bind("aabb.merge", [](Bounds a, Bounds b) { return a.merge(b); });
  engine.bind("aabb.equals", [](Bounds a, Bounds b) { return a.min == b.min && a.max == b.max; });
  engine.bind("aabb.volume", [](CornerBox box) {
    const Point size = box.max - box.min;
    return size.x * size.y * size.z;
  });
  engine.bind("aabb.has_volume", [](Bounds box) {
    return all([&](std::size_t i) { return box.min[i] < box.max[i]; });
  });
  engine.bind("bounds.contains", [](Aabb box, Vec3 point) { return box.has_point(point); });
  engine.bind("bounds.merge", [](Aabb a, Aabb b) {
    if (!all([&](std::size_t i) { return a.size[i] >= 0 && b.size[i] >= 0; }))
      throw Declined("no box");
    return a.merge(b);
  });
  EXPECT_THAT(try_engine(engine).faults, IsEmpty());
}

TEST(BoxForms, WrongCenteredEnginesAreCaughtUnderAnyRounding) {
  const auto caught = [](std::string_view operation, auto mutant) {
    return !try_engine(engine_of(operation, mutant), lenient()).faults.empty();
  };
  for (const std::string_view merge : {"aabb.merge", "bounds.merge"}) {
    EXPECT_FALSE(caught(merge, merged));
    EXPECT_TRUE(caught(merge, [](CenteredBox a, CenteredBox b) {
      return CenteredBox{(a.center + b.center) * 0.5F, merged(a, b).half_size};
    })) << "the centre is the mean of the centres";
    EXPECT_TRUE(caught(merge, [](CenteredBox a, CenteredBox b) {
      return CenteredBox{merged(a, b).center, merged(a, b).half_size * 2};
    })) << "the size is taken for the half size";
    EXPECT_TRUE(caught(merge, [](CenteredBox a, CenteredBox b) {
      return CenteredBox{low(merged(a, b)), high(merged(a, b))};
    })) << "the corners are returned under the wrong names";
    for (const float factor : {1 - 0x1p-19F, 1 + 0x1p-19F}) {
      EXPECT_TRUE(caught(merge, [factor](CenteredBox a, CenteredBox b) {
        return CenteredBox{merged(a, b).center, merged(a, b).half_size * factor};
      })) << "the half size is off by 32 roundings";
    }
  }
  EXPECT_TRUE(caught("bounds.overlaps", [](CenteredBox a, CenteredBox b) {
    return overlap(a, {b.center, proper(b).half_size * 0});
  })) << "only the other's centre is tested";
  EXPECT_TRUE(caught("bounds.contains", [](CenteredBox box, Vec3 point) {
    return has(box, point) && point.x != high(box).x;
  })) << "one face is left out";
  EXPECT_TRUE(caught("aabb.volume", [](CenteredBox box) {
    return box.half_size.x * box.half_size.y * box.half_size.z;
  })) << "an eighth of the volume";
  EXPECT_TRUE(caught("aabb.equals", [](CenteredBox a, CenteredBox b) {
    return a.center == b.center;
  })) << "sizes are not compared";
}

TEST(BoxForms, TheAssertionAsksInTheEnginesForm) {
  EXPECT_TRUE(conforms(engine_of("aabb.merge", merged_outward)));
  EXPECT_THAT(
      conforms(engine_of("aabb.merge", merged)).message(),
      ::testing::AllOf(HasSubstr("broken law"), HasSubstr(R"("box_form":"center_half_size")")));
}

TEST(BoxForms, TheTypesOfAFunctionGoIntoTheHello) {
  Engine engine = engine_of("aabb.merge", merged);
  engine.bind("aabb.abs", [](Bounds box) { return box; });
  engine.bind("aabb.grow", [](Aabb box, float) { return Bounds{box.position, box.end()}; });
  engine.bind("capsule.to_bounds", [](Capsule) { return CenteredBoxAnswer{}; });
  engine.bind("bounds.from_center_radius", [](Vec3, float) { return Aabb{}; });
  std::string hello;
  write_hello(hello, detail::mapping_of(engine).hello());
  EXPECT_THAT(hello,
              HasSubstr(R"("box_form":{"aabb.abs":"min_max","aabb.merge":"center_half_size",)"
                        R"("bounds.from_center_radius":"position_size",)"
                        R"("capsule.to_bounds":"center_half_size"})"));

  const Case declared =
      conform::testing::make_case("aabb.abs", R"({"box":{"position":[0,0,0],"size":[1,1,1]}})");
  EXPECT_EQ(detail::mapping_of(engine).ask(declared).status, conform::Reply::Status::declined);
  EXPECT_THROW(engine.bind("bounds.merge", [](CenteredBox a, Bounds) { return a; }),
               std::invalid_argument);
}

TEST(BoxForms, TheLibraryIsExactInEveryFormOfEveryOperation) {
  std::size_t derived = 0;
  for (const conform::Operation& operation : conform::operations()) {
    for (const BoxForm form : conform::box_forms) {
      if (&in_form(operation, form) == &operation) continue;
      ++derived;
      std::size_t judged = 0;
      conform::SuiteStream stream(
          {.level = conform::Level::quick},
          {{operation.name}, {"strict", "decimal", "degenerate", "extreme"}});
      for (const conform::Exchange& drawn : stream.next(400).exchanges) {
        const Case request = in_form(drawn.request, form);
        const conform::Reply reply = ask_library(request);
        const Verdict verdict = judge(request, reply).verdict;
        judged += verdict == Verdict::exact ? 1 : 0;
        ASSERT_THAT(verdict, ::testing::AnyOf(Verdict::exact, Verdict::skipped))
            << conform::testing::describe(request, reply);
      }
      EXPECT_GT(judged, 10U) << operation.name;
    }
  }
  EXPECT_GE(derived, 2 * 37U);
}

}  // namespace
}  // namespace plumbline::binding::box_forms_test
