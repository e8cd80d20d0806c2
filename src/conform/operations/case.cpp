#include "conform/operations/case.hpp"

#include <stdexcept>

namespace plumbline::conform {

Reply ask_library(const Case& request, const Tolerances& tolerances) {
  try {
    return {Reply::Status::result, request.operation->library(request.args, tolerances)};
  } catch (const std::logic_error& refusal) {
    return {Reply::Status::error, {}, refusal.what()};
  }
}

Reply ask_oracle(const Case& request) {
  try {
    return {Reply::Status::result, request.operation->rule(request.args).answer};
  } catch (const oracle::Refusal& refusal) {
    const std::string why = refusal.reason.empty() ? "" : ": " + std::string(refusal.reason);
    return {Reply::Status::error, {}, "refused under " + std::string(refusal.clause) + why};
  } catch (const oracle::OutsideDomain& outside) {
    return {Reply::Status::declined, {}, std::string(outside.reason)};
  }
}

}  // namespace plumbline::conform
