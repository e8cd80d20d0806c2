#pragma once

// What the operations of spec/enclosure.md add to a picture.

#include <string>

#include "conform/report/picture/view.hpp"

namespace plumbline::conform::picture {

/// A sphere, or a box in any form, after a transform. That image is what a result must enclose.
void draw_image(Pen& pen, const Value& shape, const WireType& type, const Value& transform,
                const std::string& label);

/// Where the surfaces of two spheres are farthest apart, if each answer is one.
Gap gap_between_spheres(const Scene& scene);

}  // namespace plumbline::conform::picture
