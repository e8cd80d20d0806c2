#pragma once

// Every type that a bound function may take or return. Here are those of the library's results
// that no declaration uses, since the oracle answers in doubles.

#include "conform/boxes/centered_box.hpp"
#include "conform/operations/mesh_types.hpp"
#include "conform/operations/shape_types.hpp"
#include "conform/operations/volume_types.hpp"
#include "plumbline/collision.hpp"
#include "plumbline/hit.hpp"
#include "plumbline/segment.hpp"

namespace plumbline::conform {

template <>
struct Layout<Hit> {
  static constexpr std::string_view name = "hit";
  static constexpr std::tuple members{member("position", &Hit::position),
                                      member("normal", &Hit::normal)};
};

template <>
struct Layout<ClosestPoints> {
  static constexpr std::string_view name = "pair";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("on_p", &ClosestPoints::on_p),
                                      member("on_q", &ClosestPoints::on_q)};
};

template <>
struct Layout<Contact> {
  static constexpr std::string_view name = "contact";
  static constexpr std::tuple members{member("hit", &Contact::hit),
                                      member("normal", &Contact::normal),
                                      member("depth", &Contact::depth)};
};

template <>
struct Layout<Separation> {
  static constexpr std::string_view name = "separation";
  static constexpr std::tuple members{member("distance", &Separation::distance),
                                      member("point_a", &Separation::point_a),
                                      member("point_b", &Separation::point_b)};
};

template <>
struct Layout<Penetration> {
  static constexpr std::string_view name = "penetration";
  static constexpr std::tuple members{
      member("hit", &Penetration::hit), member("normal", &Penetration::normal),
      member("depth", &Penetration::depth), member("point_a", &Penetration::point_a),
      member("point_b", &Penetration::point_b)};
};

template <>
struct Layout<CastHit> {
  static constexpr std::string_view name = "impact";
  static constexpr std::tuple members{member("t", &CastHit::t),
                                      member("position", &CastHit::position),
                                      member("normal", &CastHit::normal)};
};

}  // namespace plumbline::conform
