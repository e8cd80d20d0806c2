// A marker sits at the local point (1, 1, 0) of a parent that is moved, turned and scaled. This
// finds its world point and its projection on the ground, and draws them.
//
//     marker_scene scene.svg

#include <array>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numbers>
#include <sstream>
#include <string>

#include "plumbline/plumbline.hpp"

namespace {

using plumbline::Aabb;
using plumbline::Plane;
using plumbline::Transform;
using plumbline::Vec3;

constexpr float degree = std::numbers::pi_v<float> / 180;

/// A camera at `eye` whose -Z points at `target`.
Transform looking_at(const Vec3& eye, const Vec3& target) {
  const Vec3 back = eye - target;
  const float pitch = -std::atan2(back.y, std::hypot(back.x, back.z));
  return Transform::from_trs(eye, {pitch, std::atan2(back.x, back.z), 0}, Vec3::one);
}

/// An SVG picture through a perspective camera. What is drawn later covers what was drawn before.
class Picture {
 public:
  Picture(const Transform& camera, float vertical_field_of_view)
      : camera_(camera), focal_length_(height / 2 / std::tan(vertical_field_of_view / 2)) {
    body_ << std::fixed << std::setprecision(1);
  }

  /// A box in the local space of `parent`, in one flat colour.
  void box(const Transform& parent, const Vec3& center, const Vec3& size, const char* colour) {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}};
    const Aabb local{center - size / 2, size};
    for (const auto& face : faces) {
      body_ << "<polygon fill='" << colour << "' points='";
      for (const int corner : face) write(parent.to_global(local.get_endpoint(corner)));
      body_ << "'/>\n";
    }
  }

  void dashes(const Vec3& from, const Vec3& to) {
    body_ << "<polyline stroke='#aab' stroke-dasharray='3' points='";
    write(from);
    write(to);
    body_ << "'/>\n";
  }

  /// Text to the right of a world point, and `drop` pixels below it.
  void label(const Vec3& point, int drop, const std::string& text) {
    body_ << "<g transform='translate(";
    write(point);
    body_ << ")'><text x='16' y='" << drop << "'>" << text << "</text></g>\n";
  }

  void save(std::ostream& out, const std::string& title) const {
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width << "' height='" << height
        << "' font-family='sans-serif' font-size='13' fill='white'>\n<title>" << title
        << "</title>\n<rect width='" << width << "' height='" << height << "' fill='#090a0d'/>\n"
        << body_.str() << "<text x='24' y='42' font-size='22'>" << title << "</text>\n</svg>\n";
  }

 private:
  static constexpr float width = 640;
  static constexpr float height = 420;

  /// The pixel of a world point in front of the camera.
  void write(const Vec3& point) {
    const Vec3 seen = camera_.to_local(point).value();
    const float pixels_per_unit = focal_length_ / -seen.z;
    body_ << width / 2 + seen.x * pixels_per_unit << ',' << height / 2 - seen.y * pixels_per_unit
          << ' ';
  }

  Transform camera_;
  float focal_length_;
  std::ostringstream body_;
};

Picture draw(const Transform& pivot, const Vec3& local, const Vec3& projection) {
  const char* const blue = "#4075ff";
  const Transform world;
  const Vec3 marker = pivot.to_global(local);
  Picture picture(looking_at({5, 4.5F, 7}, {0.7F, 0.4F, 0}), 48 * degree);
  picture.box(world, {0, -0.025F, 0}, {8, 0.05F, 6}, "#1a1c21");
  // The pivot's own X, Y and Z.
  picture.box(pivot, {0.8F, 0, 0}, {1.6F, 0.045F, 0.045F}, blue);
  picture.box(pivot, {0, 0.75F, 0}, {0.045F, 1.5F, 0.045F}, "white");
  picture.box(pivot, {0, 0, 0.75F}, {0.045F, 0.045F, 1.5F}, "#737a8c");
  picture.box(world, projection + Vec3::up * 0.025F, {0.25F, 0.035F, 0.25F}, "white");
  picture.dashes(marker, projection);
  picture.box(pivot, local, Vec3::one * 0.2F, blue);
  picture.label(marker, 4, "world " + marker.to_string("G3"));
  picture.label(projection, 22, "projection " + projection.to_string("G3"));
  return picture;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::cerr << "usage: marker_scene FILE.svg\n";
    return 2;
  }

  const auto pivot = Transform::from_trs({1, 0, 0}, {0, 45 * degree, 0}, {1.5F, 1, 0.6F});
  const Vec3 local{1, 1, 0};
  const Plane ground(Vec3::up, 0);

  // The plane is in world space, so the point must be too.
  const Vec3 marker = pivot.to_global(local);
  const Vec3 projection = ground.project(marker);

  std::cout << "world point " << marker.to_string("G6") << '\n'
            << "projection  " << projection.to_string("G6") << '\n'
            << "local again " << pivot.to_local(marker).value().to_string("F5") << '\n';

  std::ofstream file(argv[1]);
  draw(pivot, local, projection).save(file, "A marker and its projection on the ground");
  file.close();
  if (file) return 0;
  std::cerr << "marker_scene: cannot write " << argv[1] << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cerr << "marker_scene: " << error.what() << '\n';
  return 1;
}
