#include "conform/binding/detail/falsify.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "conform/shrink/simplify.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::binding::detail {
namespace {

using namespace conform;

struct Group {
  std::vector<Case> cases;
};

/// Found by RapidCheck.
[[maybe_unused]] void showValue(const Group& group, std::ostream& out) {
  std::string lines;
  for (const Case& request : group.cases) write_request(lines, request);
  out << lines;
}

rc::Gen<Group> drawn(const Drawing& drawing) {
  return [drawing](const rc::Random& source, int /*size*/) {
    Random random(rc::Random(source).next());
    return rc::shrinkable::just(Group{drawing.cases(drawing.arguments(random), "drawn")});
  };
}

rc::Seq<Group> simpler_groups(const Group& group) {
  if (group.cases.size() != 1) return {};
  const Case& request = group.cases.front();
  return rc::seq::map(
      rc::seq::fromContainer(simplifications(request.args, request.operation->arguments)),
      [group](Value args) {
        Group simpler = group;
        simpler.cases.front().args = std::move(args);
        return simpler;
      });
}

}  // namespace

Complaint falsify(const Drawing& drawing, Level level, std::uint64_t seed,
                  const Property& property) {
  rc::detail::TestParams parameters;
  parameters.seed = mix(seed, static_cast<std::uint64_t>(drawing.family));
  parameters.maxSuccess = static_cast<int>(drawing.quota(level));

  const auto groups = rc::gen::shrink(drawn(drawing), &simpler_groups);
  rc::detail::TestListenerAdapter silent;
  Complaint last;  // Each failure that shrinking meets is simpler than the one before.
  const auto result = rc::detail::checkTestable(
      [&] {
        if (Complaint complaint = property((*groups).cases)) {
          last = std::move(complaint);
          RC_FAIL(*last);
        }
      },
      rc::detail::TestMetadata{}, parameters, silent);
  if (result.is<rc::detail::SuccessResult>()) return {};
  if (last) return last;

  // The property threw.
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  return message.str();
}

}  // namespace plumbline::binding::detail
