#include "protocol/json/encode_review.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "notation/play_text.hpp"

namespace sosu {
namespace {

Json encode_remark(const Remark& remark, PlayForm form) {
  Json object;
  object["kind"] = code(remark.kind);
  if (!remark.line.empty()) object["line"] = encode(remark.line, form);
  if (remark.chance) object["chance"] = encode_chance(*remark.chance);
  if (remark.drawn) object["drawn"] = true;
  return object;
}

}  // namespace

Json encode(const Play& play, PlayForm form) {
  return form == PlayForm::Faces ? encode(play) : Json(to_string(play));
}

Json encode(const std::vector<Play>& line, PlayForm form) {
  Json plays = Json::array();
  for (const Play& play : line) plays.push_back(encode(play, form));
  return plays;
}

Json encode(const Candidate& candidate, PlayForm form) {
  Json object = encode(candidate.action);
  if (const auto* play = std::get_if<Play>(&candidate.action)) {
    object["play"] = encode(*play, form);
    object["legal_chance"] = encode_chance(candidate.legal_chance);
    object["plan"] = encode(candidate.plan, form);
    object["goes_out"] = candidate.plan_goes_out;
  }
  object["chance"] = encode_chance(candidate.win_chance);
  return object;
}

Json encode_chance(float chance) {
  return std::floor(static_cast<double>(chance) * 1000 + 0.5) / 1000;
}

Json encode_chances(std::span<const float> chances) {
  Json list = Json::array();
  for (const float chance : chances) list.push_back(encode_chance(chance));
  return list;
}

Json encode(const TurnReview& review, PlayForm form) {
  Json object;
  object["grade"] = code(review.grade);
  object["loss"] = encode_chance(review.loss);
  object["drawn"] = review.drawn;
  object["played"] = encode(review.played, form);
  Json& better = object["better"] = Json::array();
  for (const Candidate& candidate : review.better) better.push_back(encode(candidate, form));
  Json& remarks = object["remarks"] = Json::array();
  for (const Remark& remark : review.remarks) remarks.push_back(encode_remark(remark, form));
  return object;
}

}  // namespace sosu
