// `plumbline probe`, on engines that are the oracle under conventions planted in it.

#include "conform/probe/probe.hpp"
#include "conform/operations/queries.hpp"
#include "conform/runner/vectors.hpp"

#include <cmath>
#include <set>

#include "conform/judge/profile_file.hpp"
#include "conform/probe/choices.hpp"
#include "conform/probe/cutoff_probes.hpp"
#include "conform/wire/line_reader.hpp"
#include "mock_engine.hpp"
#include "test_support/cases.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::probe_test {
namespace {

using namespace conform;
using oracle::Conventions;
using Operations = std::vector<const Operation*>;
using Status = Reply::Status;

/// The profile that a probe writes, as `--profile` reads it back.
struct Probed {
  std::string text;
  Profile profile;

  Probed(const MockEngine::Ask& ask, const Operations& operations) {
    MockEngine engine(ask);
    text = profile_text(probe(engine, operations), engine.hello());
    const TemporaryFolder folder;
    replace_file(folder.path() / "profile.toml", text);
    profile = read_profile(folder.path() / "profile.toml");
  }

  Probed(const Conventions& planted, const Operations& operations)
      : Probed([&](const Case& request) { return reply_under(request, planted); }, operations) {}
};

TEST(Probe, RecoversEveryCutoffInEachOperationThatHasIt) {
  for (const Switch& which : switches()) {
    // Like the slack, a claim allows an error. No answer flips at it.
    if (!which.choices.empty() || which.is_claim()) continue;
    Operations probed_operations;
    for (const CutoffProbe& cutoff_probe : cutoff_probes()) {
      if (cutoff_probe.cutoff == which.name)
        probed_operations.push_back(find_operation(cutoff_probe.operation));
    }
    ASSERT_FALSE(probed_operations.empty())
        << which.name << " needs a cutoff_probe in conform/probe/cutoff_probes.cpp";
    Conventions planted;
    which.set(planted, 3.7e-4);
    // With any reach, a box that touches the plane does intersect it from both sides.
    if (which.name == "aabb_plane_reach") {
      planted.aabb_plane_contact = oracle::PlaneContact::both_sides;
    }
    const Probed probed(planted, probed_operations);
    EXPECT_TRUE(probed.profile.everywhere.conventions == planted) << which.name << '\n'
                                                                  << probed.text;
  }
}

/// The operations in which a change of conventions changes the right answer to some vector.
Operations changed_by(const Conventions& planted, const std::vector<SpecVector>& vectors) {
  std::set<const Operation*> changed;
  for (const SpecVector& vector : vectors) {
    if (follows(vector.request, reply_under(vector.request, planted), {}) == false) {
      changed.insert(vector.request.operation);
    }
  }
  return {changed.begin(), changed.end()};
}

TEST(Probe, RecoversEveryWord) {
  const std::vector<SpecVector> vectors = read_vectors();
  int planted_words = 0;
  for (const Switch& which : switches()) {
    for (std::size_t index = 0; index < which.choices.size(); ++index) {
      Conventions planted;
      which.set(planted, static_cast<double>(index));
      if (planted == Conventions{}) continue;
      const std::string name = std::string(which.name) + " = " + std::string(which.choices[index]);
      // A whole line has no start to cut off.
      if (which.name == "ray_behind") planted.tolerances.triangle_start = 0;
      // Otherwise every answer is that of cylinder_start_normal = "any".
      if (which.name == "cylinder_start_on") {
        planted.cylinder_inside_start = oracle::InsideStart::miss;
      }
      const Operations changed = changed_by(planted, vectors);
      if (changed.empty()) continue;  // It only allows more than the oracle's answer; see below.
      const Probed probed(planted, changed);
      EXPECT_TRUE(probed.profile.everywhere.conventions == planted) << name << '\n' << probed.text;
      ++planted_words;
    }
  }
  EXPECT_GE(planted_words, 30);
}

TEST(Probe, RecoversTheWordsThatAllowManyAnswers) {
  // The engine is the oracle, but for what it gives where one clause decides.
  const auto probed = [](std::string_view op, oracle::Clause clause,
                         const std::function<void(Value&)>& change) {
    const auto ask = [&](const Case& request) {
      Reply reply = ask_oracle(request);
      if (reply.status == Status::result &&
          request.operation->rule(request.args).clause == clause) {
        change(reply.result);
      }
      return reply;
    };
    return Probed(ask, {find_operation(op)}).text;
  };
  const auto to_nan = [](Value& result) { result.data = Point(NAN, NAN, NAN); };
  EXPECT_THAT(probed("vector.normalize_safe", "VECTOR-5", to_nan),
              HasSubstr("\nvector_short = \"not finite"));
  EXPECT_THAT(probed("transform.to_local", "TRANSFORM-5", to_nan),
              HasSubstr("\ntransform_singular = \"not finite"));
  EXPECT_THAT(
      probed("transform.to_local", "TRANSFORM-5", [](Value& v) { v.data = Point(1, 2, 3); }),
      HasSubstr("\ntransform_singular = \"any point"));
  EXPECT_THAT(probed("contact.sphere_vs_sphere", "CONTACT-3",
                     [](Value& contact) { point_in(contact, 1) = Point(0, 1, 0); }),
              HasSubstr("\ncontact_coincident = \"any unit"));
  EXPECT_THAT(probed("aabb.intersection", "AABB-12",
                     [](Value& box) { point_in(box.items().front(), 1).x = -1; }),
              HasSubstr("\naabb_disjoint = \"inverted"));
  EXPECT_THAT(probed("aabb.to_string", "AABB-31",
                     [](Value& text) { std::get<std::string>(text.data).insert(0, "box "); }),
              HasSubstr("\naabb_text = \"own"));

  const auto all_nan = [](Value& result) { for_each_real(result, [](double& x) { x = NAN; }); };
  EXPECT_THAT(probed("plane.normalized", "PLANE-4", all_nan),
              HasSubstr("\nplane_degenerate = \"not finite"));
  EXPECT_THAT(probed("plane.from_points", "PLANE-2", all_nan),
              HasSubstr("\nplane_degenerate = \"not finite"));
  EXPECT_THAT(probed("plane.normalized", "PLANE-4", [](Value& plane) { point_in(plane, 0).y = 1; }),
              HasSubstr("\nplane_degenerate = \"any"));
  EXPECT_THAT(probed("geometry3d.segment_intersects_cylinder", "CYLINDER-5",
                     [](Value& hit) { point_in(hit.items().front(), 1).x = NAN; }),
              HasSubstr("\nstart_normal = \"any"));
}

TEST(Probe, TheManualNamesEachSwitchThatItNeverSets) {
  const std::string page = read_text_file(conform::testing::source_root() / "docs/diagnosis.md");
  const std::size_t start = page.find("`probe` never sets");
  ASSERT_NE(start, std::string::npos);
  const std::string sentence = page.substr(start, page.find(':', start) - start);
  for (const Switch& which : switches()) {
    const bool is_named = sentence.find("`" + std::string(which.name) + "`") != std::string::npos;
    const bool is_measured =
        which.role == Switch::Role::solver || which.role == Switch::Role::caution;
    EXPECT_EQ(is_named, which.is_claim() && !is_measured) << which.name;
  }
}

TEST(Probe, FindsTheConventionsOfAnApproximateEngine) {
  Conventions planted;
  planted.sphere_inside_start = oracle::InsideStart::start;
  const Probed probed(
      [&](const Case& request) {
        Reply reply = reply_under(request, planted);
        if (reply.result.is_null()) return reply;
        Point& position = point_in(reply.result.items().front(), 0);
        if (!same({position}, request.args.items().front())) position.x += 0.005;
        return reply;
      },
      operations_with("segment_intersects_sphere"));
  EXPECT_THAT(probed.text, HasSubstr("\nsphere_inside_start = \"start"));
  EXPECT_THAT(probed.text, Not(HasSubstr("approximate")));
}

TEST(Probe, SetsAConventionThatAStartOnTheSurfaceGoesAgainst) {
  Conventions planted;
  planted.sphere_inside_start = oracle::InsideStart::start;
  const auto engine = [&](const Case& request) {
    const bool heads_out = request.operation->rule(request.args).clause == "SPHERE-7";
    return reply_under(request, heads_out ? Conventions{} : planted);
  };
  const Probed probed(engine, {find_operation("geometry3d.segment_intersects_sphere")});
  EXPECT_TRUE(probed.profile.everywhere.conventions == planted) << probed.text;
  EXPECT_THAT(probed.text,
              AllOf(HasSubstr("with 1 odd case."), Not(HasSubstr("Not set")),
                    HasSubstr("#   sphere/starts-on-heading-out gives null, where \"start\" would "
                              "give {position (1, 0, 0)")));
}

TEST(Probe, SetsEveryWordThatOneStrictVectorOfSeveralGoesAgainst) {
  const std::vector<SpecVector> vectors = read_vectors();
  int tried = 0;
  for (const Switch& which : switches()) {
    for (std::size_t index = 0; index < which.choices.size(); ++index) {
      const Conventions planted = which.with({}, static_cast<double>(index));
      std::vector<const Case*> showing;
      for (const SpecVector& vector : vectors) {
        const Case& request = vector.request;
        if (!request.strict || !which.bears_on(*request.operation)) continue;
        // The probe asks the queries of a longer list one by one, under other ids.
        if (request.operation->on_mesh && query_count(request.args) != 1) continue;
        if (!showing.empty() && request.operation != showing.front()->operation) continue;
        if (follows(request, ask_oracle(request), planted) == false) showing.push_back(&request);
      }
      // As in RecoversEveryWord, another switch gives the same answers as cylinder_start_on.
      if (showing.size() < 3 || which.name == "cylinder_start_on") continue;
      const Case& odd = *showing.back();
      const auto engine = [&](const Case& request) {
        return reply_under(request, request.id == odd.id ? Conventions{} : planted);
      };
      const Probed probed(engine, {odd.operation});
      EXPECT_THAT(probed.text, AllOf(HasSubstr('\n' + which.setting(static_cast<double>(index))),
                                     HasSubstr("#   " + odd.id + " gives")));
      ++tried;
    }
  }
  EXPECT_GE(tried, 10);
}

TEST(Probe, FindsNothingButTheSpecInTheLibrary) {
  const Probed probed([](const Case& request) { return ask_library(request); },
                      operations_with(""));
  EXPECT_TRUE(probed.profile.everywhere.conventions == Conventions{}) << probed.text;
  Conventions exact;
  exact.frustum_test = oracle::Culling::exact;
  Conventions tight;
  tight.looseness = 1;
  // It is exact beyond a frustum's edges, in the eight pairs that have a frustum and no point. And
  // its five builders are tight.
  EXPECT_EQ(probed.profile.by_operation.size(), 8U + 5U) << probed.text;
  for (const auto& [name, terms] : probed.profile.by_operation) {
    EXPECT_TRUE(terms.conventions == (name.starts_with("classify.") ? exact : tight)) << name;
  }
  EXPECT_THAT(probed.text, Not(HasSubstr("Not set")));
}

TEST(Probe, TellsAnAngleFromADeterminantAndOneOperationFromAnother) {
  const Operations both = operations_with("_intersects_triangle");
  Conventions of_rays;
  of_rays.tolerances.ray_parallel = 0;
  of_rays.triangle_determinant = 1e-5F;
  of_rays.triangle_end_on = oracle::Outcome::hit;
  of_rays.triangle_start_on = oracle::Outcome::hit;
  of_rays.tolerances.triangle_start = 0;
  const Probed probed(
      [&](const Case& request) {
        return reply_under(request, request.operation == both.front() ? of_rays : Conventions{});
      },
      both);
  EXPECT_TRUE(probed.profile.terms(*both.front()).conventions == of_rays) << probed.text;
  Conventions of_segments;
  of_segments.tolerances.ray_parallel = 0;  // It has no bearing on them.
  EXPECT_TRUE(probed.profile.terms(*both.back()).conventions == of_segments) << probed.text;
}

TEST(Probe, DoesNotTakeABugForACutoff) {
  // It loses triangles with a short edge, however long the direction is.
  const Probed probed(
      [](Case request) {
        const bool is_small = length(point_in(request.args, 3) - point_in(request.args, 2)) < 1e-3;
        return is_small ? Reply{Status::result} : ask_oracle(request);
      },
      operations_with("segment_intersects_triangle"));
  EXPECT_TRUE(probed.profile.everywhere.conventions == Conventions{}) << probed.text;
  EXPECT_THAT(probed.text, HasSubstr("# triangle_determinant in geometry3d.segment_intersects_"
                                     "triangle: some answers are wrong"));
}

TEST(Probe, DoesNotTakeABugForAWord) {
  const Operations intersects{find_operation("aabb.intersects")};
  const Probed always([](const Case&) { return Reply{Status::result, {true}}; }, intersects);
  EXPECT_THAT(always.text, HasSubstr("plain cases are wrong too"));

  // Touching counts from one side only.
  const Probed lopsided(
      [](Case request) {
        Conventions conventions;
        Value::Items& boxes = request.args.items();
        if (point_in(boxes[0], 0).x < point_in(boxes[1], 0).x) {
          conventions.aabb_touching = oracle::Touching::overlap;
        }
        return reply_under(request, conventions);
      },
      intersects);
  EXPECT_THAT(lopsided.text, HasSubstr("others follow the spec"));
  for (const Probed* probed : {&always, &lopsided}) {
    EXPECT_TRUE(probed->profile.terms(*intersects.front()).conventions == Conventions{});
  }
}

using Probing = Shell;

TEST_F(Probing, WritesAProfileThatCheckReadsBack) {
  // The other winding, under a name that must stay text.
  write("adapter.sh", R"(printf '%s\n' '{"plumbline":1,"engine":"a\"\n[b]\\","version":"\u001b"}'
      sed 's/"b":/"x":/; s/"c":/"b":/; s/"x":/"c":/' | plumbline serve | sed 1d)");
  const std::string rest = " --ops plane.from_points -- sh adapter.sh";
  const std::string text = output_of("plumbline probe" + rest);
  EXPECT_THAT(text, HasSubstr("\nplane_winding = \"counterclockwise\"\n"));
  EXPECT_EQ(output_of("plumbline probe -o p.toml" + rest), "");
  EXPECT_EQ(read("p.toml"), text);
  EXPECT_EQ(run("plumbline check --level quick" + rest).status, 1);
  EXPECT_THAT(run("plumbline check --level quick --profile p.toml" + rest), Ends(0, ""));

  EXPECT_THAT(run("plumbline probe -o p.toml -- false"), Ends(2, "no answers"));
  EXPECT_THAT(
      run("plumbline probe -o p.toml --ops aabb.end -- echo '{\"plumbline\":1,\"ops\":[]}'"),
      Ends(2, "nothing was probed"));
  EXPECT_EQ(read("p.toml"), text);
  EXPECT_THAT(run("plumbline probe"), Ends(2, "probe takes either an ENGINE"));
}

}  // namespace
}  // namespace plumbline::tests::probe_test
