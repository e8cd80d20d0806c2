#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "conform/operations/case.hpp"
#include "conform/wire/json.hpp"

namespace plumbline::conform {

/// The files of spec/vectors/, sorted. Throws InputError.
std::vector<std::filesystem::path> vector_files();

/// The suite edition that brought a line of those files. Throws InputError.
int edition_of_vector(const Json& line);

/// One of the spec's examples (spec/README.md).
struct SpecVector {
  Case request;
  std::string clause;
  std::string why;
};

/// Throws InputError.
std::vector<SpecVector> read_vectors();

}  // namespace plumbline::conform
