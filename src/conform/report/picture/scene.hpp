#pragma once

// A case and its two answers as figures in space. Nothing here decides a verdict, so it is all in
// plain doubles.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "conform/findings/summary.hpp"

namespace plumbline::conform::picture {

enum class Role { input, right, engine };

struct Figure {
  enum class Kind {
    dot,
    name,    ///< Only a label.
    line,    ///< Between two points.
    vector,  ///< The same, with a head.
    face,    ///< A polygon.
    ball,    ///< All that is within `radius` of a point, or of the line between two.
    arrow,   ///< A point and a unit direction, drawn at one length on any scale.
    ray,     ///< A point and a unit direction, drawn to the edge of the frame.
    plane,   ///< A point and a unit normal, drawn as a patch that suits the frame.
  };

  Kind kind = Kind::dot;
  std::vector<Point> points;
  double radius = 0;
  std::vector<std::string> labels{};  ///< Of its first points.
  bool rough = false;                 ///< It stands for a curve, and would mislead in a close-up.
  Role role = Role::input;

  bool operator==(const Figure&) const = default;
};

/// One shape, such as a box, as the frame and the view need it: its corners, grown by a radius.
struct Body {
  std::vector<Point> corners;
  double radius = 0;
  Role role = Role::input;
};

struct Scene {
  std::vector<Figure> figures;
  std::vector<Body> bodies;
  std::vector<std::string> notes;  ///< On what could not be drawn.

  /// The corners of all the bodies in one role.
  std::vector<Point> corners(Role role) const;
};

/// Adds shapes to a scene in one role. What is not finite is left out, with a note.
class Pen {
 public:
  Pen(Scene& scene, Role role) : scene_(&scene), role_(role) {}

  using Labels = std::vector<std::string>;

  struct HalfSpace {
    Point normal;  ///< Outward.
    double d = 0;
  };

  /// A dot, a line, a vector, a face or a ball.
  void shape(Figure::Kind kind, std::vector<Point> points, Labels labels = {}, double radius = 0);

  void dots(const std::vector<Point>& points);

  /// A dot that the frame and the close-up take no account of.
  void mark(const Point& point);

  void arrow(const Point& from, const Point& direction, const std::string& label = {});
  void ray(const Point& from, const Point& direction, const std::string& label);
  void plane(const HalfSpace& side, const std::string& label);
  void box(const Point& low, const Point& high, const std::string& label);

  /// One body of these polygons. A polygon of one point is a dot. See Figure::rough.
  void solid(const std::vector<std::vector<Point>>& faces, const std::string& label,
             bool rough = false);

  /// About the origin, along Z.
  void cylinder(double radius, double height);

  void region(std::vector<HalfSpace> sides, const std::string& label = {});

  /// Under the picture, once.
  void note(const std::string& text);

  /// The middle of the input so far.
  Point middle() const;

 private:
  bool can_draw(const std::vector<Point>& points);
  void add(Figure figure);

  Scene* scene_;
  Role role_;
};

/// From the types of the arguments, and what they mean. Cases that are linked to the example are
/// drawn too.
Scene scene_of(const Example& example, const Reply& right);

// Geometry that the pen and the view share.

/// Zero for zero.
Point unit(const Point& v);

/// The middle of their bounds, or the origin if there are none.
Point middle_of(std::span<const Point> points);

/// The point that is nearest all the planes by least squares; where that is open, nearest `hint`.
/// Their normals are of unit length.
Point amid(const std::vector<Pen::HalfSpace>& sides, const Point& hint);

/// Two unit vectors at right angles to each other and to a unit `normal`. The first is level, with
/// Y up.
std::array<Point, 2> across(const Point& normal);

std::vector<Point> square(const Point& centre, const Point& normal, double half_side);

/// The part of a polygon inside a half-space.
std::vector<Point> clipped(const std::vector<Point>& polygon, const Pen::HalfSpace& side);

}  // namespace plumbline::conform::picture
