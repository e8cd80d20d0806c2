#pragma once

#include <vector>

#include "conform/operations/operation.hpp"

/// The declarations of each subject's operations, each in the file of its name.
namespace plumbline::conform::catalog {

std::vector<Operation> aabb();
std::vector<Operation> bounds();
std::vector<Operation> capsule();
std::vector<Operation> cast();
std::vector<Operation> classify();
std::vector<Operation> collision();
std::vector<Operation> contact();
std::vector<Operation> convex();
std::vector<Operation> cylinder();
std::vector<Operation> delaunay();
std::vector<Operation> enclosure();
std::vector<Operation> frustum();
std::vector<Operation> hull();
std::vector<Operation> mesh();
std::vector<Operation> motion();
std::vector<Operation> plane();
std::vector<Operation> polygon();
std::vector<Operation> ray();
std::vector<Operation> segment();
std::vector<Operation> shape();
std::vector<Operation> side();
std::vector<Operation> sphere();
std::vector<Operation> transform();
std::vector<Operation> triangle();
std::vector<Operation> vector();

}  // namespace plumbline::conform::catalog
