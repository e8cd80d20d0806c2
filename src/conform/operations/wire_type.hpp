#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "conform/operations/value.hpp"

namespace plumbline::conform {

/// What the error bound of a result's reals is relative to.
enum class Scale { of_case, one };

/// What a number or a vec stands for, which its form on the wire does not say. Shrinking and
/// drawing go by this.
enum class Meaning {
  none,            ///< It is no number: a bool, an axis or a text.
  position,        ///< It moves with the origin.
  local_position,  ///< In the frame of its hull, or of the operation's transform.
  direction,       ///< Often of unit length. A normal is one.
  vector,          ///< A displacement or a velocity: its length matters, and it has no place.
  length,          ///< Or several, such as a box's size.
  offset,          ///< The d of n·p = d, where n is the direction before it in its record.
  negated_offset,  ///< The w of n·p + w = 0, likewise.
  rotation,        ///< Angles, or the numbers of a quaternion.
  ratio,           ///< A parameter, a factor or a time: a change of scale leaves it alone.
  weights,         ///< Of the corners of the operation's triangle.
  index,
  count,
};

/// A shape that has no record on the wire, and so comes as one or more plain arguments.
enum class LooseShape {
  none,
  segment,       ///< Two positions.
  ray,           ///< A position and a direction.
  triangle,      ///< Three positions.
  sphere,        ///< A position and a length.
  cylinder,      ///< A height and a radius, about the origin and along Z.
  centered_box,  ///< Half its size, about the origin.
  polygon,       ///< A list of positions.
};

/// A template only so that it can come first: a WireType holds fields, and a field holds a
/// WireType.
template <class ItsType>
struct FieldOf {
  std::string_view name;
  ItsType type;
  Scale scale = Scale::of_case;
  Value fallback{};  ///< If not null, what a request means by leaving this field out.
  LooseShape starts = LooseShape::none;  ///< The shape whose first argument this is.
  std::size_t alternative = 0;           ///< Which type of a family's variant this argument has.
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
  bool nullable = false;            ///< May be null; as a record's field, may be left out too.
  Meaning meaning = Meaning::none;  ///< Of an integer, a real or a vec.

  /// Of a nullable real: null stands for +∞. So a case with no limit has only finite numbers, and
  /// its request leaves the limit out.
  bool is_limit = false;

  std::vector<std::string_view> words{};  ///< Of a text that must be one of these.

  /// Keys that a request carries after a record's fields, to spare adapters arithmetic.
  /// They are written and never read.
  struct Derived {
    std::string_view name;
    Point (*from)(const Value& record);
  };
  std::vector<Derived> derived{};

  /// The type of a value's item at `index`.
  const WireType& item(std::size_t index) const {
    return fields[kind == Kind::list ? 0 : index].type;
  }
};

using Field = FieldOf<WireType>;

/// Whether it is a containment or a side: a choice of a word or a bool.
inline bool is_three_way(const WireType& type) {
  return type.kind == WireType::Kind::choice && !type.item(0).words.empty();
}

/// What spec/wire.md calls a kind that has no parts. Empty for the others.
std::string_view name_of(WireType::Kind kind);

/// `type`, under the name that spec/wire.md has for it.
WireType named(std::string_view name, WireType type);

/// `type`, in which each number that has no meaning yet has this one.
WireType with_meaning(WireType type, Meaning meaning);

/// Whether each number in it has a meaning.
bool is_meaningful(const WireType& type);

}  // namespace plumbline::conform
