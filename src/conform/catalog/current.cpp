#include "conform/catalog/catalog.hpp"

namespace plumbline::conform {

Catalog current_catalog() { return declared_catalog(); }

}  // namespace plumbline::conform
