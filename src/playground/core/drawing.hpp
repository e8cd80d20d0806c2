#pragma once

#include "playground/core/calls.hpp"

namespace plumbline::playground {

/// The `Scene` of core.d.ts: the figures that the reports draw, with the handles and a first view.
Tree drawing_of(const conform::Exchange& exchange, const conform::Reply& right,
                const conform::Judgement& judgement);

}  // namespace plumbline::playground
