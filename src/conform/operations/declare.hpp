#pragma once

// The one declaration of an operation:
//
//   geometric<Point>({74, "plane.project"}, arg<Plane>("plane"), argument::position("point"))
//       .library(&Plane::project)
//       .oracle(oracle::plane::project, oracle::plane::measure_project)
//       .cases(Edition{1}, generate::plane_and_point)
//
// The compiler checks each function against the signature.

#include <functional>
#include <initializer_list>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include "conform/operations/arguments.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/operation.hpp"

namespace plumbline::conform {

/// What an operation is known by, for ever.
struct Identity {
  unsigned number;  ///< The next that is free.
  std::string name;
};

/// Of the suite.
struct Edition {
  int number;
};

/// The part of a declaration that needs no types. Throws std::logic_error if an argument has a
/// number without a meaning.
Operation begin_operation(Identity identity, OperationClass operation_class,
                          std::initializer_list<const std::vector<Field>*> arguments,
                          WireType result);

/// Goes between an operation's typed arguments and their Value.
template <class... Args>
class Signature {
 public:
  using Tuple = std::tuple<Args...>;

  explicit Signature(const WireType& arguments) {
    for (std::size_t i = 0; i < sizeof...(Args); ++i) {
      alternatives_.at(i) = arguments.fields.at(i).alternative;
    }
  }

  [[gnu::noinline]] static Value pack(const Tuple& arguments) {
    Value::Items items;
    items.reserve(sizeof...(Args));
    std::apply([&](const Args&... each) { (items.push_back(ArgumentWire<Args>::pack(each)), ...); },
               arguments);
    return {std::move(items)};
  }

  [[gnu::noinline]] Tuple unpack(const Value& args) const {
    return [&]<std::size_t... i>(std::index_sequence<i...>) {
      return Tuple{ArgumentWire<Args>::unpack(args.items()[i], alternatives_[i])...};
    }
    (std::index_sequence_for<Args...>{});
  }

  /// Calls `function` with the arguments, and with `last` too if it takes that.
  template <class Function, class Last>
  auto call(const Function& function, const Value& args, const Last& last) const {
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

 private:
  std::array<std::size_t, sizeof...(Args)> alternatives_{};
};

// Nothing here is inlined: a subject has dozens of declarations, and they would compile for
// minutes.
template <class Answer, class... Args>
class Declaration {
 public:
  using Typed = Signature<Args...>;
  using Tuple = std::tuple<Args...>;

  [[gnu::noinline]] explicit Declaration(Operation begun)
      : operation_(std::move(begun)), typed_(operation_.arguments) {}

  /// What the result's numbers mean, where no Layout says so and they are not positions.
  Declaration& giving(Meaning meaning) {
    operation_.result = with_meaning(std::move(operation_.result), meaning);
    return *this;
  }

  /// `query` takes the arguments, then Tolerances if it has any, and returns what converts to
  /// Answer, or a list of such items.
  template <class Query>
  [[gnu::noinline]] Declaration& library(Query query) {
    operation_.library = [query, typed = typed_](const Value& args, const Tolerances& tolerances) {
      const auto result = typed.call(query, args, tolerances);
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
    operation_.solve = [solve, typed = typed_](const Value& args,
                                               const oracle::Conventions& conventions) {
      const oracle::Ruling<Answer> ruling = typed.call(solve, args, conventions);
      return ruling.with(Wire<Answer>::pack(ruling.answer));
    };
    return *this;
  }

  /// `measure` takes the arguments, if it needs them, then a Claim<Answer>, and returns Deviations.
  /// The exact answer is finite, and in a geometric operation so is the claimed one, unless the
  /// Ruling admits otherwise.
  template <class Solve, class Measure>
  [[gnu::noinline]] Declaration& oracle(Solve solve, Measure measure) {
    operation_.measure = of_claim(measure);
    return oracle(solve);
  }

  /// `share` takes what `measure` does, and returns a double: see Operation::promise.
  template <class Share>
  [[gnu::noinline]] Declaration& promising(Share share) {
    operation_.promise = of_claim(share);
    return *this;
  }

  /// `breach` takes the arguments, an Answer, the Conventions and the slack: see Operation::law.
  template <class Breach>
  Declaration& lawful(Breach breach) {
    operation_.law = [breach, typed = typed_](const Value& args, const Value& given,
                                              const oracle::Conventions& conventions,
                                              double slack) {
      const auto with_answer = [&](const Args&... each) {
        return breach(each..., Wire<Answer>::unpack(given), conventions, slack);
      };
      return std::apply(with_answer, typed.unpack(args));
    };
    return *this;
  }

  /// See Operation::needs_solver.
  Declaration& needing_solver() {
    operation_.needs_solver = true;
    return *this;
  }

  /// `admit` takes the arguments and returns a Clause. `audit` takes them and then an Answer.
  template <class Admit, class Audit>
  Declaration& audited(Admit admit, Audit audit) {
    operation_.admit = [admit, typed = typed_](const Value& args) {
      return std::apply(admit, typed.unpack(args));
    };
    operation_.audit = [audit, typed = typed_](const Value& args, const Value& given) {
      return typed.call(audit, args, Wire<Answer>::unpack(given));
    };
    return *this;
  }

  /// Adds a generator, which takes a Draw and returns the arguments, or those WithMatrices. The
  /// first one's edition is the operation's. Those of a released edition never change: add another.
  template <class Generate>
  [[gnu::noinline]] Declaration& cases(Edition edition, Generate generate, std::size_t cost = 1) {
    Generator& generator = operation_.generators.emplace_back();
    generator.edition = edition.number;
    generator.draw = packing(generate);
    generator.cost = cost;
    return *this;
  }

  /// Adds a generator for the `many` family, which an operation needs for each list and each count
  /// that it takes. It takes a Draw and the number of items, of which the last must decide the
  /// answer. It comes after cases(), and after what goes on with that.
  template <class Generate>
  [[gnu::noinline]] Declaration& long_cases(Edition edition, Generate generate,
                                            std::size_t cost = 1) {
    Generator& generator = operation_.generators.emplace_back();
    generator.edition = edition.number;
    generator.draw_many = packing<std::size_t>(generate);
    generator.cost = cost;
    return *this;
  }

  // These five go on with the generator before them.

  /// See Generator::is_only_ordinary.
  Declaration& only_ordinary() {
    operation_.generators.back().is_only_ordinary = true;
    return *this;
  }

  /// Leaves out the `zeros` family, where no number in the domain is zero.
  Declaration& without_zeros() {
    operation_.generators.back().draws_zeros = false;
    return *this;
  }

  /// `keep` takes the arguments, and says whether they are still in the domain (Generator::keeps).
  template <class Keep>
  [[gnu::noinline]] Declaration& keeping(Keep keep) {
    operation_.generators.back().keeps = [keep, typed = typed_](const Value& args) {
      return std::apply(keep, typed.unpack(args));
    };
    return *this;
  }

  /// Puts NaN and the infinities in the domain, and among this generator's cases.
  Declaration& taking_non_finite() {
    operation_.takes_non_finite = true;
    operation_.generators.back().draws_non_finite = true;
    return *this;
  }

  /// Puts the operation under the watertight law. `leak` takes the arguments of two cases, the
  /// Conventions and the slack.
  template <class Leak>
  Declaration& watertight(std::pair<Tuple, Tuple> (*generate)(Draw&), Leak leak) {
    operation_.generators.back().draw_seam = [generate](Draw& draw) {
      const auto [first, second] = generate(draw);
      return std::vector<Value>{Typed::pack(first), Typed::pack(second)};
    };
    operation_.leak = [leak, typed = typed_](const Value& owner, const Value& neighbour,
                                             const oracle::Conventions& conventions, double slack) {
      return leak(typed.unpack(owner), typed.unpack(neighbour), conventions, slack);
    };
    return *this;
  }

  [[gnu::noinline]] operator Operation() { return std::move(operation_); }

 private:
  /// A generator of typed arguments, as one of their Value.
  template <class... More, class Generate>
  auto packing(Generate generate) const {
    if constexpr (requires(Draw & draw) { generate(draw, More{}...).matrices; }) {
      return [generate, type = operation_.arguments](Draw& draw, More... more) {
        const auto drawn = generate(draw, more...);
        Value args = Typed::pack(drawn.args);
        carry_matrices(args, type, drawn.matrices);
        return args;
      };
    } else {
      return [generate](Draw& draw, More... more) { return Typed::pack(generate(draw, more...)); };
    }
  }

  /// A function of a typed Claim, as one of a Claim<Value>.
  template <class Function>
  auto of_claim(Function function) const {
    return [function, typed = typed_]([[maybe_unused]] const Value& args,
                                      const oracle::Claim<Value>& claim) {
      const Answer given = Wire<Answer>::unpack(claim.given);
      const auto exact = claim.exact.with(Wire<Answer>::unpack(claim.exact.answer));
      const oracle::Claim<Answer> unpacked{given, exact, claim.conventions};
      if constexpr (std::is_invocable_v<const Function&, decltype(unpacked)>) {
        static_cast<void>(typed);
        return function(unpacked);
      } else {
        return typed.call(function, args, unpacked);
      }
    };
  }

  Operation operation_;
  Typed typed_;
};

/// The Declaration for the arguments of some groups, end to end.
template <class Answer, class... Groups>
struct DeclarationOf;

template <class Answer, class... Args>
struct DeclarationOf<Answer, Arguments<Args...>> {
  using Type = Declaration<Answer, Args...>;
};

template <class Answer, class... First, class... Second, class... Rest>
struct DeclarationOf<Answer, Arguments<First...>, Arguments<Second...>, Rest...>
    : DeclarationOf<Answer, Arguments<First..., Second...>, Rest...> {};

template <class Answer, class... Groups>
[[gnu::noinline]] auto declare(OperationClass operation_class, Identity identity,
                               const Groups&... groups) {
  return typename DeclarationOf<Answer, Groups...>::Type(begin_operation(
      std::move(identity), operation_class, {&groups.fields...}, Wire<Answer>::type()));
}

template <class Answer, class... Groups>
auto formula(Identity identity, const Groups&... groups) {
  return declare<Answer>(OperationClass::formula, std::move(identity), groups...);
}

template <class Answer, class... Groups>
auto geometric(Identity identity, const Groups&... groups) {
  return declare<Answer>(OperationClass::geometric, std::move(identity), groups...);
}

}  // namespace plumbline::conform
