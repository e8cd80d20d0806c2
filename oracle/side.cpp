#include "oracle/side.hpp"

#include "oracle/accuracy.hpp"
#include "oracle/figure_faults.hpp"

namespace plumbline::oracle::side {
namespace {

using figures::Leeway;

constexpr Clause on_one_side = "SIDE-1";
constexpr Clause on_the_plane = "SIDE-2";

/// How far all of a shape is in front of a plane, and how far behind it.
struct Sides {
  Sides(const Plane& plane, const Subject& shape, const Conventions& conventions) {
    const Vector normal(plane.normal);
    require(!normal.is_zero(), "the plane's normal is zero");
    const auto figure = std::visit([](const auto& each) { return figures::Figure(each); }, shape);
    const figures::Wall facing(normal, -plane.d);
    front = lowest_over(facing, figure);
    back = lowest_over(figures::Wall(normal * -1, plane.d), figure);
    scale = std::max(facing.size, figure.size);

    const auto holds = [rule = conventions.side_touching](const Leeway& leeway, SideTouching own) {
      return leeway.sign > 0 ||
             (leeway.sign == 0 && (rule == own || rule == SideTouching::own_side));
    };
    is_front = holds(front, SideTouching::front);
    is_back = holds(back, SideTouching::back);
  }

  Leeway front;
  Leeway back;
  double scale;

  // Under `own side`, a shape that lies in the plane is both.
  bool is_front;
  bool is_back;
};

}  // namespace

Ruling<Answer> of_plane(const Plane& plane, const Subject& shape, const Conventions& conventions) {
  const Sides sides(plane, shape, conventions);
  if (sides.is_front) return {PlaneSide::front, on_one_side, sides.scale};
  if (sides.is_back) return {PlaneSide::back, on_one_side, sides.scale};
  return {PlaneSide::crossing, on_the_plane, sides.scale};
}

Deviations measure(const Plane& plane, const Subject& shape, const Claim<Answer>& claim) {
  if (promise(claim) == 0) return {};
  const Sides sides(plane, shape, claim.conventions);
  const Answer& given = claim.given;
  const Leeway nearer = std::max(sides.front, sides.back);
  if (given == Answer(PlaneSide::crossing) || given == Answer(true)) {
    return {wrong_decision(true, on_one_side, {size_if_safe(nearer, claim)})};
  }
  const bool says_back = given == Answer(PlaneSide::back);
  if (says_back && sides.is_back) return {};
  const Leeway& claimed = given == Answer(false) ? nearer : says_back ? sides.back : sides.front;
  const bool crosses = claim.exact.clause == on_the_plane;
  return {unsafe(crosses ? FaultKind::false_miss : FaultKind::off, claim.exact.clause, claimed)};
}

double promise(const Claim<Answer>& claim) {
  const Answer& right = claim.exact.answer;
  return share_if(claim.given == right ||
                  claim.given == Answer(right == Answer(PlaneSide::crossing)));
}

}  // namespace plumbline::oracle::side
