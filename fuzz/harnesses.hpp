#pragma once

// Each harness takes any bytes, and throws a Finding where they show something wrong. libFuzzer
// calls them through entry.cpp, and the tests through tests/fuzz (docs/fuzzing.md).

#include <cstdint>
#include <span>
#include <stdexcept>

namespace plumbline::fuzz {

using Input = std::span<const std::uint8_t>;

class Finding : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whether each case goes to stderr before it is asked, which pins a crash to its case.
inline bool shows_requests = false;

// geometry.cpp
void promise(Input input);
void delaunay(Input input);
void domain(Input input);
void answers(Input input);

// simd.cpp
void simd(Input input);

// camera.cpp
void camera(Input input);

// mesh.cpp
void mesh(Input input);

// cgal.cpp
void cgal(Input input);

// readers.cpp
void wire(Input input);
void profile(Input input);
void baseline(Input input);
void report(Input input);

}  // namespace plumbline::fuzz
