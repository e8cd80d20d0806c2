#pragma once

/// The whole library. Each header also compiles alone.

#include "plumbline/aabb.hpp"
#include "plumbline/hit.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/segment.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/triangle.hpp"
#include "plumbline/vec3.hpp"
