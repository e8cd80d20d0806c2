#include "test_support/plain/variants.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "test_support/plain/variant_formulas.hpp"
#include "test_support/plain/volume_pairs.hpp"

namespace plumbline::plain {
namespace {

template <class R>
bool volumes_meet(const Volume<R>& a, const Volume<R>& b) {
  return classify::of<R>(a, b) != Containment::outside;
}

template <class R>
bool passes_culling(const Volume<R>& a, const Volume<R>& b) {
  return variant::plane_by_plane(a, b) != Containment::outside;
}

template <class R>
bool meets_plane(Plane<R> plane, const Volume<R>& shape) {
  return classify::side<R>(plane, shape) == PlaneSide::crossing;
}

/// In one real type, it fills in the engine that `slot` names.
template <class R>
std::vector<Variant> variants_in(binding::Engine Variant::*slot) {
  using namespace variant;
  std::vector<Variant> all;
  const auto add = [&](std::string_view name, bool errs_safely,
                       std::vector<Declared> declared = {}) -> binding::Engine& {
    return all.emplace_back(Variant{name, std::move(declared), errs_safely}).*slot;
  };
  const Declared sphere{"sphere_rounding", "any"};
  const Declared box{"aabb_rounding", "any"};

  bind_classify<R, Unmutated>(add("plane by plane", true), plane_by_plane<R>, "frustum");
  bind_classify<R, Unmutated>(add("the planes of both", true), planes_of_both<R>, "frustum");
  bind_classify<R, Unmutated>(add("culling as a bool", true), passes_culling<R>, "frustum");
  bind_classify<R, Unmutated>(add("meeting as a bool", false), volumes_meet<R>);
  bind_side<R, Unmutated>(add("crossing as a bool", false), meets_plane<R>);
  add("the projected radius", false).bind("side.bounds", side_by_projected_radius<R>);

  add("Ritter's sphere", true, {sphere}).bind("sphere.from_points", enclosure::ritter_sphere<R>);
  add("the box's centre", true, {sphere}).bind("sphere.from_points", sphere_on_box_center<R>);
  add("the box's diagonal", true, {sphere}).bind("sphere.from_points", sphere_around_box<R>);
  add("the mean", true, {sphere}).bind("sphere.from_points", sphere_on_mean<R>);
  add("the far ends", false, {sphere}).bind("sphere.merge", merge_by_far_ends<R>);
  add("the midpoint", true, {sphere}).bind("sphere.merge", merge_at_midpoint<R>);
  add("the Frobenius norm", true, {sphere}).bind("sphere.transformed", scaled_by_frobenius<R>);
  add("Gershgorin's bound", true, {sphere}).bind("sphere.transformed", scaled_by_gershgorin<R>);
  add("Arvo's box", false, {box}).bind("bounds.transformed", arvo_box<R>);
  add("the half size", false, {box}).bind("bounds.transformed", box_by_half_size<R>);
  add("the rows as they are", false, {{"frustum_normals", "any length"}})
      .bind("frustum.from_matrix", projection::half_spaces<R>);

  add("the arc cosine", false).bind("vector.angle", angle_by_acos<R>);
  add("Kahan's half angle", false).bind("vector.angle", angle_by_kahan<R>);
  const Declared unguarded{"vector_short", "not finite"};
  add("a unit direction", false, {unguarded}).bind("vector.project", project_by_unit<R>);
  add("a unit normal", false, {unguarded}).bind("vector.reflect", reflect_by_unit<R>);
  add("two cross products", false).bind("quat.rotate", rotate_by_cross_products<R>);
  add("the sandwich product", false).bind("quat.rotate", rotate_by_sandwich<R>);
  return all;
}

}  // namespace

conform::Profile profile_with(const std::vector<Declared>& declared) {
  conform::Profile profile;
  for (const auto& [name, word] : declared) {
    const auto which = std::ranges::find(conform::switches(), name, &conform::Switch::name);
    if (which == conform::switches().end() || std::ranges::count(which->choices, word) == 0)
      throw std::invalid_argument("no switch " + std::string(name) + " takes " + std::string(word));
    const auto index = std::ranges::find(which->choices, word) - which->choices.begin();
    which->set(profile.everywhere.conventions, static_cast<double>(index));
  }
  return profile;
}

const std::vector<Variant>& variants() {
  static const std::vector<Variant> all = [] {
    std::vector<Variant> both = variants_in<float>(&Variant::in_floats);
    std::vector<Variant> doubles = variants_in<double>(&Variant::in_doubles);
    for (std::size_t i = 0; i < both.size(); ++i)
      both[i].in_doubles = std::move(doubles[i].in_doubles);
    return both;
  }();
  return all;
}

}  // namespace plumbline::plain
