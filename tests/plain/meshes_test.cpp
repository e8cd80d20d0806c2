// The judge on meshes and hulls: a switch excuses the engine that it describes, and neither a
// profile nor a field that is left out hides another mistake.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "conform/generators/suite.hpp"
#include "conform/runner/suite_stream.hpp"
#include "test_support/plain/trials.hpp"
#include "test_support/plain/variants.hpp"

namespace plumbline::plain::meshes_test {
namespace {

using namespace conform;

enum class Fields { all, first_only };

/// Leaves out every field of a record that may be left out.
void keep_first_fields(Value& value, const WireType& type) {
  auto* items = std::get_if<Value::Items>(&value.data);
  if (items == nullptr) return;
  if (type.kind == WireType::Kind::record) {
    std::fill(items->begin() + 1, items->end(), Value{});
  } else {
    for (Value& item : *items) keep_first_fields(item, type.item(0));
  }
}

/// The plain engine in one operation, with the mistake of this name, or with none.
struct Mistaken {
  std::string operation;
  std::string_view mistake;

  /// Whether the quick level finds a fault.
  bool fails(const Profile& profile, Fields fields = Fields::all) const {
    const Mutant* const mutant = mutant_named(mistake);
    SuiteStream suite({.level = Level::quick},
                      {.globs = {operation}, .families = suite_families(false)});
    for (Batch batch; !(batch = suite.next(1)).empty();) {
      for (auto& [request, reply] : batch.exchanges) {
        reply = ask_mutant(mutant, request);
        if (fields == Fields::first_only)
          keep_first_fields(reply.result, request.operation->result);
        if (judge(request, reply, profile).verdict == Verdict::fault) return true;
      }
    }
    return false;
  }
};

Profile profile_with_length(float oracle::Conventions::*which, float length) {
  Profile profile;
  profile.everywhere.conventions.*which = length;
  return profile;
}

TEST(Meshes, ASwitchExcusesTheEngineThatItDescribes) {
  using oracle::Conventions;
  const std::vector<std::pair<Mistaken, Profile>> described{
      {{"mesh.rays", "a mesh's back faces are culled"},
       profile_with({{"triangle_sides", "front"}})},
      {{"mesh.rays", "a ray misses each triangle that is edge on"},
       profile_with({{"triangle_edge_on", "miss"}})},
      {{"mesh.rays", "a ray that starts on a triangle misses it"},
       profile_with({{"ray_inside_start", "miss"}})},
      {{"mesh.rays", "vertices are snapped to 1/256"},
       profile_with_length(&Conventions::approximate_length, 0x1p-7F)},
      {{"mesh.contains", "the winding number decides"}, profile_with({{"mesh_inside", "winding"}})},
      {{"mesh.contains", "the surface is outside"}, profile_with({{"mesh_surface", "excluded"}})},
      {{"mesh.contains", "the surface is left to the parity"},
       profile_with({{"mesh_surface", "either"}})},
      {{"mesh.overlap_sphere", "a shape that only touches the mesh is apart"},
       profile_with({{"contact_touching", "apart"}})},
      {{"mesh.cast_sphere", "a cast that starts inside misses"},
       profile_with({{"cast_inside_start", "miss"}})},
      {{"mesh.cast_sphere", "a cast's normal runs from a to b"},
       profile_with({{"contact_normal", "a to b"}})},
      {{"mesh.cast_sphere", "each triangle is padded by 0.01"},
       profile_with_length(&Conventions::solver_margin, 0.01F)},
      {{"hull.build", "a hull's points are welded within 0.001"},
       profile_with_length(&Conventions::solver_tolerance, 0.002F)}};
  for (const auto& [engine, profile] : described) {
    SCOPED_TRACE(engine.operation + ": " + std::string(engine.mistake));
    EXPECT_TRUE(engine.fails({}));
    EXPECT_FALSE(engine.fails(profile));
  }
}

/// Every switch that allows more, and every number at its ceiling.
Profile loosest_profile() {
  Profile profile = profile_with({{"triangle_sides", "front"},
                                  {"triangle_edge_on", "miss"},
                                  {"ray_touching", "miss"},
                                  {"ray_inside_start", "miss"},
                                  {"mesh_inside", "winding"},
                                  {"mesh_surface", "either"},
                                  {"contact_touching", "apart"},
                                  {"cast_touching", "miss"},
                                  {"cast_inside_start", "miss"},
                                  {"start_normal", "any"}});
  Terms& terms = profile.everywhere;
  terms.slack = greatest_slack;
  terms.iterative = true;
  terms.conventions.approximate_length = greatest_number;
  terms.conventions.solver_margin = greatest_number;
  terms.conventions.solver_tolerance = greatest_number;
  return profile;
}

const std::vector<Mistaken> grave_mistakes{
    {"mesh.rays", "a ray leaks through an edge"},
    {"mesh.rays", "a ray leaks through a vertex"},
    {"mesh.rays", "a mesh's front faces are culled"},
    {"mesh.rays", "the first hit that is found wins"},
    {"mesh.rays", "max_t is ignored"},
    {"mesh.closest", "only the triangles at the nearest vertex are tried"},
    {"mesh.contains", "the nearest triangle's normal decides"},
    {"mesh.contains", "a ray along +X counts both triangles at an edge"},
    {"mesh.overlap_box", "a mesh is taken to be solid"},
    {"mesh.overlap_capsule", "only a shape's ends or corners are tested"},
    {"mesh.cast_sphere", "a cast misses edges and vertices"},
    {"mesh.cast_capsule", "a cast tunnels between 8 samples"},
    {"mesh.cast_box", "the first hit that is found wins"},
    {"hull.build", "a vertex that is swallowed stays in the list"},
    {"hull.build", "a hull's last vertex is missing"}};

TEST(Meshes, TheLoosestProfileAndTheBarestAnswersHideNoGraveMistake) {
  const Profile loosest = loosest_profile();
  for (const Mistaken& engine : grave_mistakes) {
    EXPECT_TRUE(engine.fails(loosest, Fields::first_only))
        << engine.operation << ": " << engine.mistake;
  }
  for (const char* operation : {"mesh.rays", "mesh.contains", "mesh.cast_sphere", "hull.build"}) {
    EXPECT_FALSE((Mistaken{operation, ""}.fails(loosest, Fields::first_only))) << operation;
  }
}

}  // namespace
}  // namespace plumbline::plain::meshes_test
