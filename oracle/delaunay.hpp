#pragma once

// spec/delaunay.md

#include <vector>

#include "oracle/ruling.hpp"

namespace plumbline::oracle::delaunay {

using Answer = std::vector<int>;

/// The clause that a right answer meets. Throws Refusal where the library must refuse.
Clause admit(const std::vector<Vec3>& points);

/// One of the right answers, in quadratic time. Throws OutsideDomain for more than 1,000 points.
Ruling<Answer> tetrahedralize(const std::vector<Vec3>& points);

/// Checks any answer to admitted points, exactly and in about n·log n time.
Audit audit(const std::vector<Vec3>& points, const Answer& given);

}  // namespace plumbline::oracle::delaunay
