#pragma once

// One box in any of the three forms, and the arithmetic between them.

#include <array>
#include <functional>
#include <string_view>

#include "conform/operations/operation.hpp"

namespace plumbline::conform {

inline constexpr std::array box_forms{BoxForm::position_size, BoxForm::min_max,
                                      BoxForm::center_half_size};

/// As on the wire, in the order of BoxForm.
inline constexpr std::array<std::string_view, box_forms.size()> box_form_names{
    "position_size", "min_max", "center_half_size"};

inline std::string_view name_of(BoxForm form) {
  return box_form_names.at(static_cast<std::size_t>(form));
}

/// The record that a box of this form is on the wire.
WireType record_of(BoxForm form);

/// Whether it is one of those records, or a choice among them.
bool is_box(const WireType& type);

/// Whether a box of this type may be in this form.
bool has_form(const WireType& box, BoxForm form);

/// The form of a box of this type, or the first of its choices.
BoxForm first_form_of(const WireType& box);

/// `type`, with `box` in the place of each of its boxes.
WireType with_box_type(WireType type, WireType box);

struct StoredBox {
  BoxForm form;
  Point first;   ///< The position, the min or the centre.
  Point second;  ///< The size, the max or the half size.

  /// The same box in another form, worked out in doubles.
  StoredBox in(BoxForm other) const;

  /// With each number rounded to the nearest binary32.
  StoredBox rounded() const;

  /// Whether it is the same box in the other form, once that is rounded.
  bool converts_exactly(BoxForm other) const;
};

/// Puts a box in one of the forms that `wanted` has.
using BoxChange = std::function<StoredBox(const StoredBox& box, const WireType& wanted)>;

/// A value of the type `from` as one of the type `to`, which differs in its boxes alone.
Value with_boxes(Value value, const WireType& from, const WireType& to, const BoxChange& change);

}  // namespace plumbline::conform
