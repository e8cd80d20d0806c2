#pragma once

#include <span>
#include <vector>

#include "plumbline/vec3.hpp"

namespace plumbline::detail::delaunay {

/// The indices of finite `points`, in a biased randomized insertion order (Amenta, Choi and Rote,
/// 2003): in rounds of growing size, which keeps the cavities small, and within a round along a
/// Hilbert curve, which keeps the walks short. The order depends on the points alone.
std::vector<int> insertion_order(std::span<const Vec3> points);

}  // namespace plumbline::detail::delaunay
