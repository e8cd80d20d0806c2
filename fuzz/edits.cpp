// Small changes to a value of any shape. Most keep a contact, make one, or just break one.

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "conform/generators/draw.hpp"
#include "conform/operations/anatomy.hpp"
#include "fuzz/cases.hpp"

namespace plumbline::fuzz {
namespace {

using namespace conform;
using Limits = std::numeric_limits<float>;

/// One edit, and the parts of the value that it may change.
struct Edit {
  std::uint8_t target;
  std::uint8_t a;
  std::uint8_t b;
  Numbers numbers;
  Anatomy anatomy;
  std::vector<double*> reals{};
  std::vector<Point*> points{};
  std::vector<std::int64_t*> integers{};
  std::vector<bool*> flags{};
  std::vector<Value*> texts{};
  std::vector<Value::Items*> lists{};
  std::vector<std::pair<Value*, const WireType*>> words{};  ///< Three-way answers too.

  void collect(Value& value, const WireType& type) {
    if (!type.words.empty() || is_three_way(type)) {
      words.emplace_back(&value, &type);
      return;
    }
    if (type.kind == WireType::Kind::text) texts.push_back(&value);
    if (auto* real = std::get_if<double>(&value.data)) reals.push_back(real);
    if (auto* integer = std::get_if<std::int64_t>(&value.data)) integers.push_back(integer);
    if (auto* flag = std::get_if<bool>(&value.data)) flags.push_back(flag);
    if (auto* point = std::get_if<Point>(&value.data)) {
      points.push_back(point);
      reals.insert(reals.end(), {&point->x, &point->y, &point->z});
    }
    auto* items = std::get_if<Value::Items>(&value.data);
    if (items == nullptr) return;
    if (type.kind == WireType::Kind::list && !type.length) lists.push_back(items);
    for (std::size_t i = 0; i < items->size(); ++i) {
      collect((*items)[i], type.item(i));
    }
  }

  int signed_a() const { return static_cast<std::int8_t>(a); }
  double sign() const { return b % 2 == 0 ? 1 : -1; }
};

/// The part that a byte picks. With none to pick from, it is a spare that nothing reads.
template <class T>
T& pick(const std::vector<T*>& parts, std::uint8_t byte) {
  static T spare;
  return parts.empty() ? spare = T{} : *parts[byte % parts.size()];
}

/// By one to four steps.
void nudge(Edit& edit) {
  double& real = pick(edit.reals, edit.target);
  for (int left = 1 + edit.a % 4; left > 0; --left) {
    real = std::nextafter(rounded(real), rounded(edit.sign()) * Limits::max());
  }
}

void share_coordinate(Edit& edit) {
  pick(edit.reals, edit.target) = edit.sign() * pick(edit.reals, edit.a);
}

void share_point(Edit& edit) {
  pick(edit.points, edit.target) = pick(edit.points, edit.a) * edit.sign();
}

/// Puts a point on the line through two others.
void align_point(Edit& edit) {
  constexpr std::array shares{0.5, 2.0, -1.0, 0.25};
  const Point from = pick(edit.points, edit.a);
  const Point to = pick(edit.points, edit.b);
  pick(edit.points, edit.target) = from + (to - from) * shares.at(edit.b / 64U);
}

void make_whole(Edit& edit) {
  const int whole = edit.signed_a() / 8;
  pick(edit.reals, edit.target) = whole * edit.sign();
}

/// Sets a point to a corner, an edge or a face of the cube from -1 to 1.
void make_simple(Edit& edit) {
  const auto digit = [&](int place) { return static_cast<double>(edit.a / place % 3 - 1); };
  pick(edit.points, edit.target) = Point{digit(1), digit(3), digit(9)};
}

void make_zero(Edit& edit) { pick(edit.reals, edit.target) = 0 * edit.sign(); }

/// Leaves one coordinate of a point.
void put_on_axis(Edit& edit) {
  Point& point = pick(edit.points, edit.target);
  point[edit.a % 3U] = point[(edit.a + 1U) % 3] = 0;
}

/// A speck in place of a zero breaks a contact by less than doubles can see, and spreads the
/// exponents too far for residues. So this is what reaches the last fallback.
void fill_zero(Edit& edit) {
  std::erase_if(edit.reals, [](const double* real) { return *real != 0; });
  const double speck = std::ldexp(edit.sign(), -(edit.a % 150));
  pick(edit.reals, edit.target) = speck;
  if (edit.b < 128) return;
  for (double* zero : edit.reals) *zero = speck;
}

void use_tolerance(Edit& edit) {
  const auto all = std::bit_cast<std::array<float, sizeof(Tolerances) / 4>>(Tolerances{});
  const double tolerance = all.at(edit.a % all.size());
  pick(edit.reals, edit.target) = edit.sign() * (edit.b < 192 ? tolerance : std::sqrt(tolerance));
}

void set_low_bits(Edit& edit) {
  double& real = pick(edit.reals, edit.target);
  const std::uint32_t high = std::bit_cast<std::uint32_t>(rounded(real)) & 0xffff0000U;
  real = std::bit_cast<float>(high | static_cast<std::uint32_t>(edit.a << 8U) | edit.b);
}

void scale_real(Edit& edit) { pick(edit.reals, edit.target) *= std::ldexp(1.0, edit.signed_a()); }

void scale_point(Edit& edit) {
  Point& point = pick(edit.points, edit.target);
  point = point * std::ldexp(1.0, edit.signed_a());
}

/// Keeps what was collinear or coplanar so.
void stretch_axis(Edit& edit) {
  for (Point* point : edit.points) (*point)[edit.target % 3U] *= std::ldexp(1.0, edit.signed_a());
}

void scale_case(Edit& edit) {
  const double factor = std::ldexp(1.0, edit.signed_a());
  for (Point* position : edit.anatomy.positions) *position = *position * factor;
  for (double* length : edit.anatomy.lengths) *length *= factor;
  for (const Anatomy::Offset& offset : edit.anatomy.offsets) *offset.d *= factor;
  for (double* component : edit.anatomy.components) *component *= factor;
}

/// Moves the origin to one of the positions, which makes zeros of the coordinates that it shares.
void move_origin(Edit& edit) {
  const Point origin = pick(edit.anatomy.positions, edit.target);
  for (Point* position : edit.anatomy.positions) *position = *position - origin;
  for (const auto& [d, normal] : edit.anatomy.offsets) *d -= dot(normal, origin);
}

void make_extreme(Edit& edit) {
  constexpr std::array extremes{Limits::max(), Limits::min(), Limits::denorm_min(),
                                Limits::infinity(), Limits::quiet_NaN()};
  const std::size_t allowed = edit.numbers == Numbers::any ? extremes.size() : 3;
  pick(edit.reals, edit.target) = edit.sign() * extremes.at(edit.a % allowed);
}

/// Repeats an item, drops one, or swaps two.
void change_list(Edit& edit) {
  Value::Items& items = pick(edit.lists, edit.target);
  if (items.empty()) return;
  const auto item = items.begin() + static_cast<std::ptrdiff_t>(edit.a % items.size());
  if (edit.b % 3 == 0) {
    items.erase(item);
  } else if (edit.b % 3 == 1 && items.size() < longest_grown_list) {
    items.push_back(Value(*item));
  } else {
    std::swap(*item, items[edit.b / 3U % items.size()]);
  }
}

/// Any other of its words, or a bool where that may stand for one.
void change_word(const Edit& edit, Value& value, const WireType& type) {
  if (!is_three_way(type)) {
    value.data = std::string(type.words[edit.a % type.words.size()]);
    return;
  }
  value.data = Value::Items(2);
  if (edit.b % 2 == 0) return change_word(edit, value.items().front(), type.item(0));
  value.items().back().data = edit.a % 2 == 0;
}

/// Counts are small, or past every limit: those between only take long.
void change_the_rest(Edit& edit) {
  using Ints = std::numeric_limits<int>;
  constexpr std::array far{Ints::min(), -1, 1 << 21, Ints::max()};
  pick(edit.integers, edit.target) = edit.a < 240 ? edit.a % 12 : far.at(edit.a % far.size());
  pick(edit.flags, edit.target) ^= true;
  std::string format(1, static_cast<char>(' ' + edit.a % 95));
  if (edit.b < 100) format += std::to_string(edit.b);
  pick(edit.texts, edit.target).data = format;
  for (const auto& [value, type] : edit.words) change_word(edit, *value, *type);
}

constexpr std::array kinds{nudge,         share_coordinate, share_point, align_point,
                           make_whole,    make_zero,        put_on_axis, fill_zero,
                           use_tolerance, set_low_bits,     scale_real,  scale_point,
                           stretch_axis,  scale_case,       move_origin, make_extreme,
                           change_list,   change_the_rest,  make_simple};

}  // namespace

void apply_edits(Input edits, Value& value, const WireType& type, Numbers numbers) {
  // The last comes first, so that one more edit is applied to what the others made.
  for (; edits.size() >= edit_bytes; edits = edits.first(edits.size() - edit_bytes)) {
    const Input bytes = edits.last(edit_bytes);
    Edit edit{bytes[1], bytes[2], bytes[3], numbers, Anatomy(value, type)};
    edit.collect(value, type);
    // Most kinds would leave a three-way answer as it is.
    (is_three_way(type) ? change_the_rest : kinds.at(bytes[0] % kinds.size()))(edit);
    for_each_real(value, [](double& real) { real = rounded(real); });
  }
}

}  // namespace plumbline::fuzz
