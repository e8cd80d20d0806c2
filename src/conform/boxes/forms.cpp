#include "conform/boxes/forms.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>

#include "conform/boxes/reading.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/judge/judge.hpp"

namespace plumbline::conform {
namespace {

using oracle::Claim;
using oracle::Conventions;
using oracle::Deviation;
using oracle::Deviations;

/// In units. Where a box's corners were rounded, each of the three terms of their image under a
/// transform is off by up to one (BOUNDS-10).
constexpr double image_of_rounding = 3;

bool lacks_form(const WireType& type, BoxForm form) {
  if (is_box(type)) return !has_form(type, form);
  return std::ranges::any_of(type.fields,
                             [form](const Field& each) { return lacks_form(each.type, form); });
}

WireType any_box(BoxForm first) {
  WireType choice{.kind = WireType::Kind::choice, .fields = {{"", record_of(first)}}};
  for (const BoxForm form : box_forms) {
    if (form != first) choice.fields.push_back({"", record_of(form)});
  }
  return choice;
}

bool is_law(const Deviation& deviation) { return deviation.kind == FaultKind::broken_law; }

double worst_of(const Deviations& deviations) {
  double worst = 0;
  for (const Deviation& deviation : deviations) worst = std::max(worst, deviation.units);
  return worst;
}

/// Goes between a declared operation and its counterpart in one form.
struct Translation {
  const Operation* declared;
  WireType arguments;
  WireType result;

  BoxReading read(const Value& args, Keeping keeping = Keeping::corners) const {
    return read_boxes(args, arguments, declared->arguments, keeping);
  }

  /// An engine's result as the declared operation takes it. Nothing is rounded to binary32.
  Value claimed(const Value& given) const {
    return with_boxes(given, result, declared->result,
                      [](const StoredBox& box, const WireType& wanted) {
                        if (has_form(wanted, box.form)) return box;
                        const bool has_corners = has_form(wanted, BoxForm::min_max);
                        return box.in(has_corners ? BoxForm::min_max : first_form_of(wanted));
                      });
  }

  /// A right answer, with each box in the engine's form if that can hold it.
  Value right(const Value& answer) const {
    return with_boxes(answer, declared->result, result,
                      [](const StoredBox& box, const WireType& wanted) {
                        const BoxForm form = first_form_of(wanted);
                        return box.converts_exactly(form) ? box.in(form).rounded() : box;
                      });
  }

  oracle::Ruling<Value> solve(const Value& args, const Conventions& conventions) const {
    const BoxReading reading = read(args);
    oracle::Ruling<Value> ruling = declared->rule(reading.args, conventions);
    ruling.answer = right(ruling.answer);
    ruling.margin.free_of_rounding = ruling.margin.free_of_rounding && reading.is_exact;
    // They go by the order of the numbers, which mean something else in another form.
    if (is_box(result)) ruling.scales.clear();
    return ruling;
  }

  /// Nothing that the reading's own rounding could cause is held against the engine.
  Deviations measure(const BoxReading& reading, const Claim<Value>& claim) const {
    const oracle::Ruling<Value> exact = declared->rule(reading.args, claim.conventions);
    Case request;
    request.operation = declared;
    request.args = reading.args;
    Deviations deviations =
        deviations_of(request, {claimed(claim.given), exact, claim.conventions});
    if (!reading.is_exact && declared->operation_class == OperationClass::geometric) {
      std::erase_if(deviations, [](const Deviation& each) {
        return is_law(each) && each.units <= image_of_rounding;
      });
    }
    for (Deviation& deviation : deviations) {
      if (reading.is_exact || is_law(deviation)) continue;
      deviation.units = std::max(0.0, deviation.units - reading.stray(exact.scale));
      if (deviation.excusable == oracle::Excusable::never) {
        deviation.excusable = oracle::Excusable::unless_strict;
      }
    }
    return deviations;
  }

  /// A law is about the corners. Otherwise the engine may have gone by them, or by the size.
  Deviations measure(const Value& args, const Claim<Value>& claim) const {
    const BoxReading by_corners = read(args);
    Deviations deviations = measure(by_corners, claim);
    if (by_corners.distance == 0 || std::ranges::any_of(deviations, is_law)) return deviations;
    Deviations by_size = measure(read(args, Keeping::size), claim);
    std::erase_if(by_size, is_law);
    return worst_of(by_size) < worst_of(deviations) ? by_size : deviations;
  }
};

Operation derive(const Operation& declared, BoxForm form) {
  const Translation via{&declared, with_box_type(declared.arguments, record_of(form)),
                        with_box_type(declared.result, any_box(form))};
  Operation derived = declared;
  derived.box_form = form;
  derived.arguments = via.arguments;
  derived.result = via.result;
  // Its cases are drawn for the declared operation, and then put in its form.
  derived.generators.assign(1, Generator());
  derived.generators.front().edition = declared.edition();
  derived.generators.front().cost = declared.cost();
  derived.library = [via](const Value& args, const Tolerances& tolerances) {
    try {
      return via.right(via.declared->library(via.read(args).args, tolerances));
    } catch (const oracle::OutsideDomain& outside) {
      throw std::domain_error(std::string(outside.reason));
    }
  };
  derived.solve = [via](const Value& args, const Conventions& conventions) {
    return via.solve(args, conventions);
  };
  derived.measure = [via](const Value& args, const Claim<Value>& claim) {
    return via.measure(args, claim);
  };
  if (declared.promise) {
    derived.promise = [via](const Value& args, const Claim<Value>& claim) {
      const auto exact = claim.exact.with(via.claimed(claim.exact.answer));
      return via.declared->promise(via.read(args).args,
                                   {via.claimed(claim.given), exact, claim.conventions});
    };
  }
  if (declared.audit) {
    derived.admit = [via](const Value& args) { return via.declared->admit(via.read(args).args); };
    derived.audit = [via](const Value& args, const Value& given) {
      return via.declared->audit(via.read(args).args, via.claimed(given));
    };
  }
  if (declared.leak) {
    derived.leak = [via](const Value& owner, const Value& neighbour, const Conventions& conventions,
                         double slack) {
      return via.declared->leak(via.read(owner).args, via.read(neighbour).args, conventions, slack);
    };
  }
  return derived;
}

using Derived = std::map<std::pair<std::string_view, BoxForm>, Operation>;

Derived derive_all() {
  Derived all;
  for (const Operation& declared : operations()) {
    for (const BoxForm form : box_forms) {
      if (lacks_form(declared.arguments, form) || lacks_form(declared.result, form)) {
        all.emplace(std::pair(std::string_view(declared.name), form), derive(declared, form));
      }
    }
  }
  return all;
}

}  // namespace

const Operation& in_form(const Operation& operation, BoxForm form) {
  static const Derived all = derive_all();
  const auto found = all.find({operation.name, form});
  return found == all.end() ? *find_operation(operation.name) : found->second;
}

Case in_form(Case request, BoxForm form) {
  const Operation& wanted = in_form(*request.operation, form);
  if (&wanted == request.operation) return request;
  request.args = with_boxes(std::move(request.args), request.operation->arguments, wanted.arguments,
                            [&](const StoredBox& box, const WireType&) {
                              request.strict = request.strict && box.converts_exactly(form);
                              return box.in(form).rounded();
                            });
  request.operation = &wanted;
  return request;
}

}  // namespace plumbline::conform
