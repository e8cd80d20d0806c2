#pragma once

// The one declaration of an operation:
//
//   geometric<Point>("plane.project", arg<Plane>("plane"), arg<Vec3>("point"))
//       .library(&Plane::project)
//       .oracle(oracle::plane::project, oracle::plane::measure_project)
//       .cases(generate::plane_and_point)
//
// The compiler checks each function against the signature.

#include <functional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "conform/operations/operation.hpp"
#include "conform/operations/shared_types.hpp"

namespace plumbline::conform {

template <class T>
struct Argument {
  Field field;
};

template <class T>
[[gnu::noinline]] Argument<T> arg(std::string_view name) {
  return {{name, Wire<T>::type()}};
}

/// An argument that a request may leave out.
template <class T>
[[gnu::noinline]] Argument<T> arg(std::string_view name, const T& fallback) {
  return {{name, Wire<T>::type(), Scale::of_case, Wire<T>::pack(fallback)}};
}

// Nothing here is inlined: a subject has dozens of declarations, and they would compile for
// minutes.
template <class Answer, class... Args>
class Declaration {
 public:
  using Arguments = std::tuple<Args...>;

  [[gnu::noinline]] Declaration(std::string_view name, OperationClass operation_class,
                                const Argument<Args>&... arguments) {
    operation_.name = name;
    operation_.operation_class = operation_class;
    operation_.arguments.fields = {arguments.field...};
    operation_.result = Wire<Answer>::type();
  }

  /// `query` takes the arguments, then Tolerances if it has any, and returns what converts to
  /// Answer, or a list of such items.
  template <class Query>
  [[gnu::noinline]] Declaration& library(Query query) {
    operation_.library = [query](const Value& args, const Tolerances& tolerances) {
      const auto result = call(query, args, tolerances);
      if constexpr (std::is_constructible_v<Answer, decltype(result)>) {
        return Wire<Answer>::pack(Answer(result));
      } else {
        return Wire<Answer>::pack(Answer(result.begin(), result.end()));
      }
    };
    return *this;
  }

  /// `solve` takes the arguments, then Conventions if it heeds any, and returns a Ruling<Answer>.
  template <class Solve>
  [[gnu::noinline]] Declaration& oracle(Solve solve) {
    operation_.solve = [solve](const Value& args, const oracle::Conventions& conventions) {
      const oracle::Ruling<Answer> ruling = call(solve, args, conventions);
      return ruling.with(Wire<Answer>::pack(ruling.answer));
    };
    return *this;
  }

  /// `measure` takes the arguments, if it needs them, then a Claim<Answer>, and returns Deviations.
  /// The exact answer is finite, and in a geometric operation so is the claimed one, unless the
  /// Ruling admits otherwise.
  template <class Solve, class Measure>
  [[gnu::noinline]] Declaration& oracle(Solve solve, Measure measure) {
    operation_.measure = [measure]([[maybe_unused]] const Value& args,
                                   const oracle::Claim<Value>& claim) {
      const Answer given = Wire<Answer>::unpack(claim.given);
      const auto exact = claim.exact.with(Wire<Answer>::unpack(claim.exact.answer));
      const oracle::Claim<Answer> typed{given, exact, claim.conventions};
      if constexpr (std::is_invocable_v<const Measure&, decltype(typed)>) {
        return measure(typed);
      } else {
        return call(measure, args, typed);
      }
    };
    return oracle(solve);
  }

  /// `admit` takes the arguments and returns a Clause. `audit` takes them and then an Answer.
  template <class Admit, class Audit>
  Declaration& audited(Admit admit, Audit audit) {
    operation_.admit = [admit](const Value& args) { return std::apply(admit, unpack(args)); };
    operation_.audit = [audit](const Value& args, const Value& given) {
      return call(audit, args, Wire<Answer>::unpack(given));
    };
    return *this;
  }

  [[gnu::noinline]] Declaration& cases(Arguments (*generate)(Draw&), std::size_t cost = 1) {
    operation_.generate = [generate](Draw& draw) { return pack(generate(draw)); };
    operation_.cost = cost;
    return *this;
  }

  /// Puts the operation under the watertight law. `leak` takes the arguments of two cases, the
  /// Conventions and the slack.
  template <class Leak>
  Declaration& watertight(std::pair<Arguments, Arguments> (*generate)(Draw&), Leak leak) {
    operation_.generate_seam = [generate](Draw& draw) {
      const auto [first, second] = generate(draw);
      return std::vector<Value>{pack(first), pack(second)};
    };
    operation_.leak = [leak](const Value& owner, const Value& neighbour,
                             const oracle::Conventions& conventions, double slack) {
      return leak(unpack(owner), unpack(neighbour), conventions, slack);
    };
    return *this;
  }

  Declaration& taking_non_finite() {
    operation_.takes_non_finite = true;
    return *this;
  }

  [[gnu::noinline]] operator Operation() { return std::move(operation_); }

 private:
  [[gnu::noinline]] static Value pack(const Arguments& arguments) {
    Value::Items items;
    items.reserve(sizeof...(Args));
    std::apply([&](const Args&... each) { (items.push_back(Wire<Args>::pack(each)), ...); },
               arguments);
    return {std::move(items)};
  }

  [[gnu::noinline]] static Arguments unpack(const Value& args) {
    auto item = args.items().begin();
    return Arguments{Wire<Args>::unpack(*item++)...};
  }

  /// Calls `function` with the arguments, and with `last` too if it takes that.
  template <class Function, class Last>
  static auto call(const Function& function, const Value& args, const Last& last) {
    return std::apply(
        [&](const Args&... each) {
          if constexpr (std::is_invocable_v<const Function&, const Args&..., const Last&>) {
            return std::invoke(function, each..., last);
          } else {
            return std::invoke(function, each...);
          }
        },
        unpack(args));
  }

  Operation operation_;
};

template <class Answer, class... Args>
Declaration<Answer, Args...> formula(std::string_view name, const Argument<Args>&... arguments) {
  return {name, OperationClass::formula, arguments...};
}

template <class Answer, class... Args>
Declaration<Answer, Args...> geometric(std::string_view name, const Argument<Args>&... arguments) {
  return {name, OperationClass::geometric, arguments...};
}

}  // namespace plumbline::conform
