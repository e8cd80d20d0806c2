// The judge and `probe` on bounding volumes, where an answer may err on the safe side: honest
// engines pass, and no convention hides a mistake.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/probe/probe.hpp"
#include "conform/probe/sanity.hpp"
#include "conform/runner/cleanup.hpp"
#include "conform/runner/selection.hpp"
#include "conform/runner/suite_stream.hpp"
#include "test_support/cases.hpp"
#include "test_support/plain/from_matrices.hpp"
#include "test_support/plain/trials.hpp"
#include "test_support/plain/variants.hpp"

namespace plumbline::plain::volumes_test {
namespace {

using namespace conform;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using Operations = std::vector<const Operation*>;

class Asked final : public Engine {
 public:
  explicit Asked(std::function<Reply(const Case&)> ask) : ask_(std::move(ask)) {}

  void answer(std::span<Exchange> batch) override {
    for (auto& [request, reply] : batch) reply = ask_(request);
  }

  const Hello& hello() const override { return hello_; }
  std::size_t batch_size() const override { return 1024; }

 private:
  std::function<Reply(const Case&)> ask_;
  Hello hello_{"plain", "1"};
};

/// The plain engine with the mistake of this name, or with none.
Asked mistaken(std::string_view name, Frusta frusta = Frusta::as_given) {
  const Mutant* mutant = mutant_named(name);
  return Asked([=](const Case& request) { return ask_mutant(mutant, request, frusta); });
}

Asked asked(const Variant& variant) {
  return Asked([&](const Case& request) {
    return binding::detail::mapping_of(variant.in_floats).ask(request);
  });
}

Operations matching(std::vector<std::string> globs) {
  const Selection selection{.globs = std::move(globs)};
  Operations found;
  for (const Operation& each : operations()) {
    if (selection.takes_operation(each.name)) found.push_back(&each);
  }
  return found;
}

Operations bound_in(const Variant& variant) {
  Operations found;
  for (const auto& [name, entry] : binding::detail::mapping_of(variant.in_floats).entries)
    found.push_back(entry.operation);
  return found;
}

std::string probed_text(Asked engine, const Operations& chosen) {
  return profile_text(probe(engine, chosen), engine.hello());
}

Profile read_back(const std::string& text) {
  const TemporaryFolder folder;
  replace_file(folder.path() / "profile.toml", text);
  return read_profile(folder.path() / "profile.toml");
}

std::string shown(const Exchange& exchange, const Judgement& judgement) {
  if (exchange.request.operation == nullptr) return "no case";
  return conform::testing::summary(judgement) + "\n" +
         conform::testing::describe(exchange.request, exchange.reply);
}

/// The first fault on the quick level's everyday input, or nothing.
std::string everyday_fault(Asked engine, const Operations& chosen, const Profile& profile) {
  Selection selection{.families = {"strict", "ordinary"}};
  for (const Operation* each : chosen) selection.globs.push_back(each->name);
  SuiteStream suite({.level = Level::quick}, selection);
  for (Batch batch; !(batch = suite.next(1)).empty();) {
    engine.answer(batch.exchanges);
    for (const Exchange& each : batch.exchanges) {
      const Judgement judgement = judge(each.request, each.reply, profile);
      if (judgement.verdict == Verdict::fault) return shown(each, judgement);
    }
  }
  return {};
}

TEST(Variants, HaveNoFaultOnOrdinaryCasesAndErrSafelyOnlyAsAConvention) {
  for (const Variant& variant : variants()) {
    const Operations bound = bound_in(variant);
    std::size_t cautious = 0;
    for (const Operation* operation : bound) {
      SCOPED_TRACE(operation->name + ": " + std::string(variant.name));
      const std::size_t draws = bound.size() == 1 ? 1'000 : 200;
      for (const Record& record :
           survey(std::array{&variant.in_floats, &variant.in_doubles}, *operation, Family::ordinary,
                  draws, Suite{}.seed, profile_with(variant.declared))) {
        EXPECT_EQ(record.judged, draws);
        EXPECT_EQ(record.faults, 0U) << shown(record.worst.exchange, record.worst.judgement);
        EXPECT_TRUE(variant.errs_safely || record.cautious == 0);
        cautious += record.cautious;
      }
    }
    EXPECT_EQ(cautious > 0, variant.errs_safely) << variant.name;
  }
}

TEST(Variants, AreProbedAsTheyAreDeclared) {
  for (const Variant& variant : variants()) {
    // The last of a variant's pairs are enough, since one function answers them all.
    Operations chosen = bound_in(variant);
    chosen.erase(chosen.begin(), chosen.end() - std::min<std::ptrdiff_t>(std::ssize(chosen), 5));
    const std::string text = probed_text(asked(variant), chosen);
    SCOPED_TRACE(std::string(variant.name) + "\n" + text);
    const Profile profile = read_back(text);
    EXPECT_TRUE(profile.everywhere.conventions ==
                profile_with(variant.declared).everywhere.conventions);
    EXPECT_EQ(everyday_fault(asked(variant), chosen, profile), "");
    if (variant.errs_safely) {
      EXPECT_TRUE(profile.by_operation.empty());
    }
  }
}

const Operations& bounding_operations() {
  static const Operations all = matching(
      {"classify.*", "side.*", "sphere.*", "bounds.from_points", "bounds.transformed",
       "frustum.from_matrix", "vector.angle", "vector.project", "vector.reflect", "quat.rotate"});
  return all;
}

/// A mistake of the plain engine that a profile may declare as a convention.
struct Habit {
  std::string_view mutant;
  Declared declared;
  std::vector<std::string> globs;
};

/// Each shape on each side, and each way to find whether two meet.
const std::vector<std::string> some_pairs{"classify.sphere_sphere",  "classify.bounds_box",
                                          "classify.box_triangle",   "classify.box_frustum",
                                          "classify.frustum_sphere", "classify.frustum_bounds",
                                          "classify.frustum_point"};

const std::vector<Habit> habits{
    {"shapes that only touch are apart", {"classify_touching", "apart"}, some_pairs},
    {"a shape that touches from inside is not contained",
     {"classify_enclosure", "open"},
     some_pairs},
    {"touching from the front is in front", {"side_touching", "front"}, {"side.*"}},
    {"touching from behind is behind", {"side_touching", "back"}, {"side.*"}},
    {"touching from either side is on that side", {"side_touching", "own side"}, {"side.*"}},
    {"a sphere is not rounded outward", {"sphere_rounding", "any"}, {"sphere.*"}},
    {"a bounds is not rounded outward", {"aabb_rounding", "any"}, {"bounds.transformed"}},
    {"the planes are not normalized", {"frustum_normals", "any length"}, {"frustum.from_matrix"}},
    {"a plane is normalized with its offset",
     {"frustum_normals", "any length"},
     {"frustum.from_matrix"}},
    {"no guard against a plane at infinity",
     {"plane_degenerate", "not finite"},
     {"frustum.from_matrix"}},
    {"no guard against a zero direction",
     {"vector_short", "not finite"},
     {"vector.project", "vector.reflect"}}};

void expect_caught(const Operation& operation, Frusta frusta, const Profile& profile,
                   const std::function<bool(std::string_view mutant)>& is_wanted) {
  for (const Hunt& each : hunt(operation, Suite{}.seed, 1, frusta, profile)) {
    if (!each.mutant->excuse.empty() || !is_wanted(each.mutant->name)) continue;
    EXPECT_GT(each.caught, 0U) << operation.name << ": " << each.mutant->name;
  }
}

TEST(Conventions, HideNoMutantButThoseThatTheyDescribe) {
  std::vector<Declared> declared;
  declared.reserve(habits.size() + 1);
  for (const Habit& each : habits) declared.push_back(each.declared);
  declared.emplace_back("plane_degenerate", "any");
  for (const Operation* operation : bounding_operations()) {
    if (operation->group() == "classify" && std::ranges::count(some_pairs, operation->name) == 0)
      continue;
    expect_caught(*operation, Frusta::as_given, profile_with(declared), [](std::string_view name) {
      return std::ranges::count(habits, name, &Habit::mutant) == 0;
    });
  }
}

TEST(FromMatrices, AnHonestEnginePassesAndEveryMutantIsCaught) {
  for (const Operation* operation : matching({"classify.*", "side.*", "ray.*"})) {
    if (!takes_a_frustum(*operation)) continue;
    EXPECT_EQ(everyday_fault(mistaken("", Frusta::from_matrices), {operation}, {}), "");
    expect_caught(*operation, Frusta::from_matrices, {}, [](std::string_view) { return true; });
  }
}

TEST(ProbedVolumes, HaveEachHabitAsItsConvention) {
  for (const auto& [mutant, declared, globs] : habits) {
    const std::string text = probed_text(mistaken(mutant), matching(globs));
    SCOPED_TRACE(std::string(mutant) + "\n" + text);
    const Profile profile = read_back(text);
    for (const Operation* operation : matching(globs)) {
      oracle::Conventions found = profile.terms(*operation).conventions;
      found.frustum_test = oracle::Culling::plane_by_plane;  // The next tests are on these.
      found.looseness = oracle::usual_looseness;
      EXPECT_TRUE(found == profile_with({declared}).everywhere.conventions) << operation->name;
    }
    EXPECT_EQ(everyday_fault(mistaken(mutant), matching(globs), profile), "");
  }
}

TEST(ProbedVolumes, ShowTheirHabitsThroughMatricesAlone) {
  for (const auto& [mutant, declared, globs] : habits) {
    for (const Operation* operation : matching(globs)) {
      if (!takes_a_frustum(*operation)) continue;
      const std::string text = probed_text(mistaken(mutant, Frusta::from_matrices), {operation});
      SCOPED_TRACE(std::string(mutant) + "\n" + text);
      EXPECT_TRUE(read_back(text).everywhere.conventions ==
                  profile_with({declared}).everywhere.conventions);
    }
  }
}

TEST(ProbedVolumes, AreHeldToAnExactFrustumTestOnlyWhereTheyShowIt) {
  const Operations shown = matching({"classify.frustum_sphere", "classify.box_frustum"});
  for (const Frusta frusta : {Frusta::as_given, Frusta::from_matrices}) {
    const std::string text = probed_text(mistaken("", frusta), shown);
    SCOPED_TRACE(text);
    const Profile exact = read_back(text);
    EXPECT_TRUE(exact.everywhere.conventions == oracle::Conventions{});
    EXPECT_EQ(everyday_fault(mistaken("", frusta), shown, exact), "");
    for (const Operation* operation : shown) {
      EXPECT_THAT(
          everyday_fault(mistaken("a frustum's planes are trusted", frusta), {operation}, exact),
          HasSubstr("false hit"));
    }
    EXPECT_THAT(probed_text(mistaken("a frustum's planes are trusted", frusta), shown),
                AllOf(HasSubstr("\nfrustum_test = \"plane by plane\"\n"), Not(HasSubstr("exact"))));
  }
}

TEST(ProbedVolumes, AreHeldToTheSmallestVolumeOnlyIfTheyBuildIt) {
  const Operations merge = matching({"sphere.merge"});
  const auto growing_by = [](double factor) {
    return Asked([factor](const Case& request) {
      Reply reply = ask_library(request);
      std::get<double>(reply.result.items().back().data) *= factor;
      return reply;
    });
  };
  const Profile tight = read_back(probed_text(growing_by(1), merge));
  EXPECT_EQ(everyday_fault(growing_by(1), merge, tight), "");
  EXPECT_THAT(everyday_fault(growing_by(2), merge, tight), HasSubstr("off"));
  EXPECT_THAT(probed_text(growing_by(2), merge), Not(HasSubstr("looseness")));
}

TEST(ProbedVolumes, GetNoSettingForAMistake) {
  for (const auto& [mutant, name] :
       {std::pair{"contains and intersects are swapped", "classify.box_box"},
        {"contains and intersects are swapped", "classify.sphere_point"},
        {"nothing is ever contained", "classify.bounds_sphere"},
        {"a shape that sticks out is outside", "classify.frustum_bounds"},
        {"disjoint is reported as intersecting", "classify.frustum_sphere"},
        {"the first plane that is crossed ends the loop", "classify.frustum_box"},
        {"containment ignores which sphere is larger", "classify.sphere_sphere"},
        {"the near plane has the wrong sign", "classify.frustum_point"},
        {"the near plane has the wrong sign", "frustum.from_matrix"},
        {"a plane's offset is not normalized", "frustum.from_matrix"},
        {"a plane at infinity culls everything", "frustum.from_matrix"},
        {"a shape that crosses is behind", "side.sphere"},
        {"the centre decides the side", "side.box"},
        {"the radius takes the scale of X", "sphere.transformed"},
        {"a sphere is five times too large", "sphere.from_points"},
        {"a zero direction leaves the vector", "vector.project"}}) {
    const std::string text = probed_text(mistaken(mutant), matching({name}));
    SCOPED_TRACE(std::string(mutant) + "\n" + text);
    const Profile profile = read_back(text);
    EXPECT_TRUE(profile.everywhere.conventions == oracle::Conventions{});
    EXPECT_THAT(everyday_fault(mistaken(mutant), matching({name}), profile), Not(IsEmpty()));
  }
}

std::vector<std::string> doubts(Asked engine, const Operations& chosen,
                                const Profile& profile = {}) {
  return doubts_about_adapter(engine, chosen, profile);
}

TEST(EasyVolumeCases, NameEachSlipOnce) {
  const Operations chosen = matching({"classify.box_*", "side.*", "quat.*", "frustum.from_matrix"});
  for (const auto& [mutant, symptom] :
       {std::pair{"a quaternion is read with w first", "as if a quaternion had w first"},
        {"a half size is taken for a size", "half size and its full size were confused"},
        {"contains and intersects are swapped", R"("intersects" and "contains" were swapped)"},
        {"front and back are swapped", R"("back" and "front" were swapped)"}}) {
    EXPECT_THAT(doubts(mistaken(mutant), chosen), ElementsAre(HasSubstr(symptom))) << mutant;
  }
  for (const auto& [mutant, symptom] :
       {std::pair{"the matrix is transposed", "as if matrix were transposed"},
        {"the depth is always from -1 to 1", "as if depth were always"}}) {
    EXPECT_THAT(doubts(mistaken(mutant), matching({"frustum.from_matrix"})),
                ElementsAre(HasSubstr(symptom)))
        << mutant;
  }
}

TEST(EasyVolumeCases, DoNotBlameAnHonestAdapter) {
  EXPECT_THAT(doubts(mistaken(""), bounding_operations()), IsEmpty());
  for (const Variant& variant : variants()) {
    EXPECT_THAT(doubts(asked(variant), bound_in(variant), profile_with(variant.declared)),
                IsEmpty())
        << variant.name;
  }
}

}  // namespace
}  // namespace plumbline::plain::volumes_test
