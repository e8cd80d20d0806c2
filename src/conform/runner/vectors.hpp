#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "conform/operations/case.hpp"

namespace plumbline::conform {

/// The files of spec/vectors/, sorted. Throws InputError.
std::vector<std::filesystem::path> vector_files();

/// One of the spec's examples (spec/README.md).
struct SpecVector {
  Case request;
  std::string clause;
  std::string why;
};

/// Throws InputError.
std::vector<SpecVector> read_vectors();

}  // namespace plumbline::conform
