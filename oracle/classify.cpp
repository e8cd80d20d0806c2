#include "oracle/classify.hpp"

#include "oracle/accuracy.hpp"
#include "oracle/figure_faults.hpp"
#include "oracle/figure_overlap.hpp"

namespace plumbline::oracle::classify {
namespace {

using figures::Figure;
using figures::Leeway;

constexpr Clause holds_all = "CLASSIFY-1";
constexpr Clause holds_none = "CLASSIFY-2";
constexpr Clause holds_some = "CLASSIFY-3";

Figure holder_of(const Volume& a) {
  if (const auto* frustum = std::get_if<Frustum>(&a)) return {*frustum, Figure::Extent::any};
  return std::visit([](const auto& shape) { return Figure(shape); }, a);
}

Figure figure_of(const Subject& b) {
  return std::visit([](const auto& shape) { return Figure(shape); }, b);
}

/// How far inside `a` all of `b` is. A convex shape holds another if it holds its corners.
Leeway room_in(const Figure& a, const Figure& b) {
  Leeway room;
  for (const figures::Corner& corner : b.corners) {
    room = std::min(room, depth_in(a, corner, b.radius));
  }
  return room;
}

/// For an answer which says that shapes meet, where they do not.
Deviation false_meeting(const Figure& a, const Figure& b, const Claim<Answer>& claim) {
  Deviation deviation = wrong_decision(true, holds_none, {size_if_safe(overlap(a, b), claim)});
  const bool has_frustum = a.is_frustum() || b.is_frustum();
  if (!has_frustum || claim.conventions.frustum_test == Culling::exact) return deviation;
  deviation.safe_side.caution = Caution::conservative;
  const Leeway reach = plane_by_plane(a, b);
  if (!reach.holds(claim.conventions.classify_touching)) {
    deviation.safe_side.excess = size_if_safe(reach, claim);
  }
  return deviation;
}

}  // namespace

Ruling<Answer> containment(const Volume& a, const Subject& b, const Conventions& conventions) {
  const Figure holder = holder_of(a);
  const Figure held = figure_of(b);
  const double scale = std::max(holder.size, held.size);
  if (!meet(holder, held, conventions.classify_touching)) {
    return {Containment::outside, holds_none, scale};
  }
  const int room = room_in(holder, held).sign;
  if (room > 0 || (room == 0 && conventions.classify_enclosure == Boundary::included)) {
    return {Containment::contains, holds_all, scale};
  }
  return {Containment::intersects, holds_some, scale};
}

Deviations measure(const Volume& a, const Subject& b, const Claim<Answer>& claim) {
  if (promise(claim) == 0) return {};
  const Figure holder = holder_of(a);
  const Figure held = figure_of(b);
  const Answer& given = claim.given;
  if (given == Answer(Containment::outside) || given == Answer(false)) {
    return {unsafe(FaultKind::false_miss, claim.exact.clause, overlap(holder, held))};
  }
  if (given == Answer(Containment::contains)) {
    return {unsafe(FaultKind::false_hit, holds_all, room_in(holder, held))};
  }
  const bool is_never_right = given == Answer(Containment::intersects) &&
                              std::holds_alternative<Vec3>(b) &&
                              claim.conventions.classify_enclosure == Boundary::included;
  if (is_never_right) return {wrong_choice(holds_some, {})};
  if (claim.exact.clause == holds_none) return {false_meeting(holder, held, claim)};
  return {wrong_choice(holds_all, {size_if_safe(room_in(holder, held), claim)})};
}

double promise(const Claim<Answer>& claim) {
  const Answer& right = claim.exact.answer;
  return share_if(claim.given == right ||
                  claim.given == Answer(right != Answer(Containment::outside)));
}

}  // namespace plumbline::oracle::classify
