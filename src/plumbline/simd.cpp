#include "plumbline/simd.hpp"

#include "plumbline/detail/kernels.hpp"

namespace plumbline {

std::string_view simd_path() noexcept { return detail::kernels().path; }

bool simd_supported() noexcept { return simd_path() != detail::scalar_kernels.path; }

}  // namespace plumbline
