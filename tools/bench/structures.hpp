#pragma once

// The parts of structures_bench. tools/reports/performance_structures.py reads their names and
// counters.

namespace plumbline::bench {

void register_delaunay();
void register_mesh_points();
void register_hulls();
void register_kit();

}  // namespace plumbline::bench
