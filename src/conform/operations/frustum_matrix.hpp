#pragma once

// The matrix that a frustum argument may carry (WIRE-18). It rides on the frustum's Value, and is
// checked against the planes whenever it is read. So a matrix that has gone stale is never sent,
// shown or given to an engine.

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "conform/operations/volume_types.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::conform {

inline bool is_frustum(const WireType& type) { return type.name == "frustum"; }

/// The key of the matrix beside a frustum argument.
inline std::string matrix_key(std::string_view argument) {
  return std::string(argument) + "_from_matrix";
}

/// The record that a matrix and its depth are on the wire.
const WireType& frustum_matrix_type();

/// The planes of FRUSTUM-10 and FRUSTUM-11, rounded. Generators use it, so it asks neither the
/// oracle nor the library.
Frustum planes_of(const FrustumMatrix& source);

/// The index of the first plane that is further from the matrix's own than WIRE-18 allows.
std::optional<std::size_t> first_stray_plane(const Frustum& frustum, const FrustumMatrix& source);

/// The matrix that a frustum carries, if it has one that its planes still follow.
std::optional<FrustumMatrix> matrix_of(const Value& frustum);

void carry(Value& frustum, const FrustumMatrix& source);

/// What a generator of frusta gives: the arguments, and the matrices that it made frusta from.
template <class... Args>
struct WithMatrices {
  std::tuple<Args...> args;
  std::vector<FrustumMatrix> matrices;
};

/// Gives each frustum among `args` the first of `sources` that its planes follow, if any does.
void carry_matrices(Value& args, const WireType& type, const std::vector<FrustumMatrix>& sources);

/// Arguments in which each frustum that carries a matrix is replaced by it. Whatever moves, scales
/// or rounds their numbers then changes the matrix, and the planes are derived from it afresh.
class MatrixForm {
 public:
  /// `type` must outlive this.
  MatrixForm(const Value& args, const WireType& type);

  const WireType& type() const { return with_matrices_ ? *with_matrices_ : *with_planes_; }

  /// Arguments that carry the same matrices as the first, as a value of type().
  Value from_planes(Value args) const;

  /// The reverse, for any value of type().
  Value to_planes(Value args) const;

 private:
  const WireType* with_planes_;
  std::optional<WireType> with_matrices_;  ///< Nothing if no frustum carries one.
};

/// Calls `change` with the arguments and their type, in their MatrixForm.
template <class Change>
void change_with_matrices(Value& args, const WireType& type, const Change& change) {
  const MatrixForm form(args, type);
  args = form.from_planes(std::move(args));
  change(args, form.type());
  args = form.to_planes(std::move(args));
}

}  // namespace plumbline::conform
