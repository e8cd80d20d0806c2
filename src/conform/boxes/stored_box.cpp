#include "conform/boxes/stored_box.hpp"

#include <algorithm>
#include <optional>

#include "conform/boxes/centered_box.hpp"
#include "conform/operations/shared_types.hpp"
#include "oracle/binary32.hpp"

namespace plumbline::conform {
namespace {

std::optional<BoxForm> form_of_record(const WireType& type) {
  if (type.name == Layout<Aabb>::name) return BoxForm::position_size;
  if (type.name == Layout<Bounds>::name) return BoxForm::min_max;
  if (type.name == Layout<CenteredBoxOf<Point>>::name) return BoxForm::center_half_size;
  return std::nullopt;
}

Point nearest_floats(const Point& v) {
  using oracle::nearest_binary32;
  return {nearest_binary32(v.x), nearest_binary32(v.y), nearest_binary32(v.z)};
}

StoredBox box_in(const Value& value, const WireType& type) {
  const Value::Items& items = value.items();
  if (const std::optional<BoxForm> form = form_of_record(type)) {
    return {*form, std::get<Point>(items[0].data), std::get<Point>(items[1].data)};
  }
  const auto given = std::ranges::find_if_not(items, &Value::is_null);
  return box_in(*given, type.item(static_cast<std::size_t>(given - items.begin())));
}

Value value_of(const StoredBox& box, const WireType& type) {
  if (type.kind != WireType::Kind::choice) return {Value::Items{{box.first}, {box.second}}};
  Value::Items forms(type.fields.size());
  for (std::size_t i = 0; i < forms.size(); ++i) {
    if (has_form(type.item(i), box.form)) forms[i] = value_of(box, type.item(i));
  }
  return {std::move(forms)};
}

}  // namespace

WireType record_of(BoxForm form) {
  if (form == BoxForm::position_size) return Wire<Aabb>::type();
  if (form == BoxForm::min_max) return Wire<Bounds>::type();
  return Wire<CenteredBoxOf<Point>>::type();
}

bool is_box(const WireType& type) {
  if (type.kind != WireType::Kind::choice) return form_of_record(type).has_value();
  return std::ranges::all_of(type.fields, is_box, &Field::type);
}

bool has_form(const WireType& box, BoxForm form) {
  if (box.kind != WireType::Kind::choice) return form_of_record(box) == form;
  return std::ranges::any_of(box.fields,
                             [form](const Field& each) { return has_form(each.type, form); });
}

BoxForm first_form_of(const WireType& box) {
  const std::optional<BoxForm> form = form_of_record(box);
  return form ? *form : first_form_of(box.item(0));
}

WireType with_box_type(WireType type, WireType box) {
  if (is_box(type)) {
    box.nullable = type.nullable;
    return box;
  }
  for (Field& field : type.fields) field.type = with_box_type(std::move(field.type), box);
  return type;
}

StoredBox StoredBox::in(BoxForm other) const {
  if (other == form) return *this;
  const bool centered = form == BoxForm::center_half_size;
  const bool by_corners = form == BoxForm::min_max;
  const Point low = centered ? first - second : first;
  const Point high = by_corners ? second : first + second;
  const Point size = by_corners ? second - first : second * (centered ? 2 : 1);
  if (other == BoxForm::position_size) return {other, low, size};
  if (other == BoxForm::min_max) return {other, low, high};
  return {other, (low + high) / 2, size / 2};
}

StoredBox StoredBox::rounded() const {
  return {form, nearest_floats(first), nearest_floats(second)};
}

bool StoredBox::converts_exactly(BoxForm other) const {
  const StoredBox back = in(other).rounded().in(form);
  return same({back.first}, {first}) && same({back.second}, {second});
}

Value with_boxes(Value value, const WireType& from, const WireType& to, const BoxChange& change) {
  auto* items = std::get_if<Value::Items>(&value.data);
  if (items == nullptr) return value;
  if (is_box(from)) return value_of(change(box_in(value, from), to), to);
  for (std::size_t i = 0; i < items->size(); ++i) {
    (*items)[i] = with_boxes(std::move((*items)[i]), from.item(i), to.item(i), change);
  }
  return value;
}

}  // namespace plumbline::conform
