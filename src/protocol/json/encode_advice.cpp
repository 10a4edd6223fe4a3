#include "protocol/json/encode_advice.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace sosu {
namespace {

Json encode_branch(const PlanBranch& branch, PlayForm form) {
  constexpr std::array<std::string_view, 4> kReplies{"answered", "passed", "fouled", "stopped"};
  Json object;
  object["reply"] = kReplies[static_cast<std::size_t>(branch.reply)];
  object["chance"] = encode_chance(branch.chance);
  object["plan"] = encode(branch.plan, form);
  object["goes_out"] = branch.goes_out;
  return object;
}

Json encode_odds(const study::Odds& odds, PlayForm form) {
  Json object;
  object["cards"] = odds.cards;
  object["beaten"] = odds.beaten;
  object["exact"] = odds.exact();
  if (!odds.exact()) {
    object["interval"] = Json::array({odds.low, odds.high});
    object["deals"] = odds.deals;
  }
  Json& answers = object["answers"] = Json::array();
  for (const study::LikelyAnswer& answer : odds.answers) {
    Json& item = answers.emplace_back();
    item["play"] = encode(answer.play, form);
    item["chance"] = answer.chance;
  }
  object["more_answers"] = odds.more_answers;
  return object;
}

}  // namespace

Json encode(const study::BestChoices& advice, PlayForm form) {
  Json choices = Json::array();
  for (const Candidate& choice : advice.choices) {
    Json& item = choices.emplace_back(encode(choice, form));
    item["sure"] = advice.sure && choices.size() == 1;
    item["opening"] = choice.opening;
    Json& branches = item["branches"] = Json::array();
    for (const PlanBranch& branch : choice.branches) branches.push_back(encode_branch(branch, form));
  }
  Json object;
  object["choices"] = std::move(choices);
  return object;
}

Json encode(const study::TrumpOdds& odds, PlayForm form) {
  Json object = encode_odds(odds.now, form);
  if (odds.after_draw) object["after_draw"] = encode_odds(*odds.after_draw, form);
  if (odds.after_foul) object["after_foul"] = encode_odds(*odds.after_foul, form);
  return object;
}

}  // namespace sosu
