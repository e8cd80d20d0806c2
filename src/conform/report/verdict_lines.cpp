#include "conform/report/verdict_lines.hpp"

#include <cmath>

#include "conform/wire/codec.hpp"

namespace plumbline::conform {

void write_verdict(std::string& out, const Exchange& exchange, const Judgement& judgement) {
  const auto& [request, reply] = exchange;
  out += "{\"id\":" + id_token(request);
  write_label(out, "op", request.operation->name);
  write_label(out, "verdict", name_of(judgement.verdict));
  if (judgement.verdict == Verdict::fault) write_label(out, "kind", name_of(judgement.kind));
  write_label(out, "clause", judgement.clause);
  const bool measured =
      judgement.verdict != Verdict::exact && judgement.verdict != Verdict::skipped;
  if (measured && std::isfinite(judgement.units)) {
    out += ",\"units\":";
    write_real(out, judgement.units);
  }
  if (judgement.caution == oracle::Caution::loose) {
    out += ",\"looseness\":";
    write_real(out, judgement.looseness);
  }
  if (judgement.query) out += ",\"query\":" + std::to_string(*judgement.query);
  const bool explained = reply.status == Reply::Status::missing && !reply.message.empty();
  write_label(out, "reason", explained ? reply.message : judgement.reason);
  out += "}\n";
}

std::string VerdictLines::add(const Batch& batch, std::span<const Judgement> judgements) {
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const std::size_t slot = batch.places[i] - first_place_;
    if (slot >= waiting_.size()) waiting_.resize(slot + 1);
    write_verdict(waiting_[slot], batch.exchanges[i], judgements[i]);
  }
  std::string ready;
  for (; !waiting_.empty() && !waiting_.front().empty(); waiting_.pop_front(), ++first_place_) {
    ready += waiting_.front();
  }
  return ready;
}

}  // namespace plumbline::conform
