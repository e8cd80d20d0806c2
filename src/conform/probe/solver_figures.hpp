#pragma once

// The inputs that show a solver's margin and tolerances. None is tidy, since parallel faces and
// shared centres break solvers in ways that are no tolerance.

#include <cstddef>
#include <optional>

#include "conform/generators/random.hpp"
#include "conform/judge/judge.hpp"

namespace plumbline::conform {

/// Whether it is on convex shapes, or on one and a mesh, so that a solver may answer it.
bool may_be_solved(const Operation& operation);

/// What it asks, whatever the shapes: `cast` for both `cast.box_box` and `mesh.cast_box`.
std::string_view query_of(const Operation& operation);

/// Whether it is in `classify.*` or `side.*`.
bool answers_in_words(const Operation& operation);

/// Whether it is one query among many that differ only in their shapes, as those on convex shapes
/// are, and `classify.*` and `side.*`.
bool is_one_of_many(const Operation& operation);

/// How many of its shapes have corners, and so may have a margin.
std::size_t polytopes_in(const Operation& operation);

/// Shapes of this size, corner to corner and `gap` apart; a negative gap is an overlap. A cast or a
/// ray ends there. Any solver settles this in a step or two.
Case corner_to_corner(const Operation& operation, double size, double gap);

/// A cast whose shapes of this size start well into each other, corner to corner, and move apart.
Case leaving_cast(const Operation& operation, double size);

/// Whether the answer to corner_to_corner() says that the shapes meet. Nothing if there is none.
std::optional<bool> says_they_meet(const Exchange& exchange, double size);

/// A case of this size in which a solver's first guesses are nearly right, so that it may stop at
/// one of them. How nearly is drawn from every order of magnitude.
Case near_tie(const Operation& operation, double size, Random& random);

}  // namespace plumbline::conform
