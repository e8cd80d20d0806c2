#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "conform/operations/value.hpp"

namespace plumbline::conform {

/// What the error bound of a result's reals is relative to.
enum class Scale { of_case, one };

/// A template only so that it can come first: a WireType holds fields, and a field holds a
/// WireType.
template <class ItsType>
struct FieldOf {
  std::string_view name;
  ItsType type;
  Scale scale = Scale::of_case;
  Value fallback{};  ///< If not null, what a request means by leaving this argument out.
};

/// A wire type at run time. Reading, writing and comparing values are walks over one.
struct WireType {
  enum class Kind {
    boolean,
    integer,
    real,
    distance,  ///< A real whose sign is a decision.
    vec,
    axis,  ///< Held as the text "x", "y" or "z".
    text,
    list,    ///< Any number of items, or `length` of them, each like the one field.
    record,  ///< An object. One item for each field, null where it is left out.
    tuple,   ///< A record that is written as an array.
    choice,  ///< One of several forms. One item for each field, and all but one are null.
  };

  Kind kind = Kind::record;
  std::string_view name{};  ///< As in spec/wire.md, where the type has a name there.
  std::vector<FieldOf<WireType>> fields{};
  std::optional<std::size_t> length{};
  bool nullable = false;  ///< May be null; as a record's field, may be left out too.

  /// Keys that a request carries after a record's fields, to spare adapters arithmetic.
  /// They are written and never read.
  struct Derived {
    std::string_view name;
    Point (*from)(const Value& record);
  };
  std::vector<Derived> derived{};
};

using Field = FieldOf<WireType>;

}  // namespace plumbline::conform
