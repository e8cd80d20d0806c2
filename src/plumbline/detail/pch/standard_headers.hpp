// The standard headers that most of the library's sources read, for a build to precompile.
// No source includes this, and each must compile without it.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>
