#pragma once

// The measurements that the pages in reports/ are written from.

#include <string_view>

#include "conform/findings/document.hpp"

namespace plumbline::survey {

using conform::Document;

/// For each operation, how the library and the plain binary32 engine fare on the standard suite.
Document accuracy();

/// For a few operations, the errors of both as the same ordinary cases move away from the origin.
Document drift();

/// Each of the spec's vectors in words, with its right answer and a picture.
Document vectors();

/// What a bundled engine answers to each vector that it may be asked, and the verdict.
Document answers(std::string_view engine);

/// The findings of a JSON report, grouped and worded as the command shows them.
Document findings(std::string_view report);

}  // namespace plumbline::survey
