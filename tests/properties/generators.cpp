#include "tests/properties/generators.hpp"

#include <stdexcept>

#include "conform/catalog/catalog.hpp"
#include "conform/shrink/simplify.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform::testing {
namespace {

rc::Seq<Group> simpler_groups(const Group& group) {
  if (group.cases.size() != 1) return {};
  const Case& request = group.cases.front();
  const auto with_args = [group](Value args) {
    Group simpler = group;
    simpler.cases.front().args = std::move(args);
    return simpler;
  };
  const auto in_domain = [](const Group& simpler) {
    return ask_oracle(simpler.cases.front()).status != Reply::Status::declined;
  };
  auto candidates = simplifications(request.args, request.operation->arguments);
  return rc::seq::filter(rc::seq::map(rc::seq::fromContainer(std::move(candidates)), with_args),
                         in_domain);
}

/// Draws anew whenever the value is asked for, which is cheaper than copying it.
rc::Shrinkable<Group> shrinkable_group(const Drawing& drawing, std::uint64_t seed) {
  const auto draw = [drawing, seed] {
    Random random(seed);
    return Group{drawing.cases(drawing.arguments(random), "drawn"), random};
  };
  const auto shrinks = [draw] {
    return rc::shrinkable::shrinkRecur(draw(), &simpler_groups).shrinks();
  };
  return rc::shrinkable::lambda(draw, shrinks);
}

}  // namespace

void showValue(const Group& group, std::ostream& out) {
  std::string lines;
  for (const Case& request : group.cases) write_request(lines, request);
  out << lines;
}

rc::Gen<Group> groups(const Drawing& drawing, std::uint64_t salt) {
  return [drawing, salt](rc::Random source, int /*size*/) {
    return shrinkable_group(drawing, mix(source.next(), salt));
  };
}

rc::Gen<Group> cases_of(std::string_view operation, std::size_t arity) {
  const Operation* found = find_operation(operation);
  if (found == nullptr || found->arguments.fields.size() != arity) {
    throw std::logic_error("no operation " + std::string(operation) + " takes these arguments");
  }
  return [found](rc::Random source, int /*size*/) {
    static constexpr auto families = all_families();
    const std::vector<Drawing> drawings = drawings_of(*found, families, every_edition);
    for (;;) {
      const Drawing& drawing = drawings[source.next() % drawings.size()];
      if (drawing.family != Family::seam) return shrinkable_group(drawing, source.next());
    }
  };
}

}  // namespace plumbline::conform::testing

namespace plumbline {

void showValue(const Vec3& v, std::ostream& out) { out << v.to_string(); }

void showValue(const Aabb& box, std::ostream& out) { out << box.to_string(); }

void showValue(const Bounds& box, std::ostream& out) {
  out << box.min.to_string() << " to " << box.max.to_string();
}

}  // namespace plumbline
