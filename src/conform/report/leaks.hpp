#pragma once

// The words in which every form of report gives the leaks of a user's own model.

#include <cstddef>
#include <string>
#include <vector>

#include "conform/findings/document.hpp"
#include "conform/findings/leaks.hpp"

namespace plumbline::conform {

/// A few sentences: what the model is, and how many rays leak.
std::string show_model(const ModelLeaks& model);

/// Its place, its triangle and its object, and how many rays.
std::string show_leak(const Leak& leak);

/// A line for each of the first `most` leaks, and one that counts the rest.
std::vector<std::string> leak_lines(const ModelLeaks& model, std::size_t most);

/// The "model" of a JSON report.
Document model_entry(const ModelLeaks& model);

}  // namespace plumbline::conform
