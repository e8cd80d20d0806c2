#include "conform/runner/parallel.hpp"

#include <tbb/parallel_for.h>

namespace plumbline::conform {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  tbb::parallel_for(std::size_t{0}, count, work);
}

}  // namespace plumbline::conform
