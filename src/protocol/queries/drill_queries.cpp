#include <nlohmann/json.hpp>

#include "protocol/json/decode.hpp"
#include "protocol/json/encode_review.hpp"
#include "protocol/json/repertoire.hpp"
#include "protocol/queries/learning_queries.hpp"
#include "study/drills/marking.hpp"
#include "study/drills/split.hpp"

namespace sosu {
namespace {

study::Drill decode_drill(const JsonReader& name) {
  return static_cast<study::Drill>(
      name.choice({"primes", "lookalikes", "checks", "quadruplets", "largest", "composites", "finishes"}));
}

std::optional<study::Question> decode_question(const JsonReader& message) {
  const study::Drill drill = decode_drill(message["drill"]);
  const std::string item = message["item"].text();
  const std::uint64_t seed = message["seed"].whole_number();
  const std::optional<PrimeList> list = decode_repertoire(message["repertoire"]);
  if (message.error()) return std::nullopt;
  std::optional<study::Question> question = study::make_question(drill, item, seed, list ? &*list : nullptr);
  if (!question) message["item"].fail("must be an item of the drill");
  return question;
}

Json encode_facts(const std::vector<study::Fact>& facts) {
  Json items = Json::array();
  for (const study::Fact& fact : facts) {
    Json& item = items.emplace_back();
    item["value"] = fact.value.to_string();
    if (!fact.prime) item["factoring"] = encode(fact.factors);
    if (!fact.shortcut) continue;
    Json& shortcut = item["shortcut"];
    shortcut["test"] = fact.shortcut->test;
    shortcut["terms"] = fact.shortcut->terms;
    shortcut["total"] = fact.shortcut->total;
    shortcut["divisors"] = fact.shortcut->divisors;
  }
  return items;
}

SeatView decode_split_deal(const JsonReader& message) {
  constexpr int kMostSplitCards = 40;
  const int cards = message["cards"].integer(2, kMostSplitCards);
  const std::uint64_t seed = message["seed"].whole_number();
  return message.error() ? SeatView{} : study::deal_for_split(cards, seed);
}

Json encode_split(const study::TriedSplit& split) {
  Json object;
  object["plan"] = encode(split.plan, PlayForm::Faces);
  object["goes_out"] = split.goes_out;
  object["chance"] = encode_chance(split.win_chance);
  return object;
}

}  // namespace

Json answer_drill_items(const Query& query) {
  const study::Drill drill = decode_drill(query.message["drill"]);
  const std::optional<PrimeList> list = decode_repertoire(query.message["repertoire"]);
  if (query.message.error()) return {};

  Json answer;
  answer["items"] = study::drill_items(drill, list ? &*list : nullptr);
  return answer;
}

Json answer_drill(const Query& query) {
  const std::optional<study::Question> question = decode_question(query.message);
  if (!question) return {};

  Json answer;
  answer["ask"] = code(question->ask);
  for (const Numeral& choice : question->choices) answer["choices"].push_back(encode(Play{choice}));
  if (!question->divisors.empty()) {
    answer["number"] = encode(Play{question->number});
    answer["divisors"] = question->divisors;
  }
  if (!question->hand.empty()) {
    answer["hand"] = encode(question->hand.cards());
    answer["cards"] = question->cards;
  }
  return answer;
}

Json answer_drill_mark(const Query& query) {
  const JsonReader& message = query.message;
  const std::optional<study::Question> question = decode_question(message);
  if (!question) return {};
  const int choices = question->choice_count();
  std::optional<int> choice;
  std::optional<Play> play;
  if (choices > 0 && message["choice"].present()) choice = message["choice"].integer(0, choices - 1);
  if (choices == 0 && message["play"].present()) play = decode_play(message["play"]);
  if (message.error()) return {};

  const study::Marking marking =
      choices > 0 ? study::mark_choice(*question, choice) : study::mark_play(*question, play);
  Json answer;
  answer["mark"] = code(marking.mark);
  answer["facts"] = encode_facts(marking.facts);
  answer["larger"] = encode_facts(marking.larger);
  if (choices > 0) {
    answer["right"] = question->right;
  } else {
    answer["model"] = encode(question->model);
  }
  if (marking.mark == study::Mark::Illegal) {
    Json& fault = answer["fault"] = encode_grounds(*play, marking.verdict, explain_foul(marking.verdict));
    fault["verdict"] = code(marking.verdict.ruling);
  }
  return answer;
}

Json answer_split(const Query& query) {
  Json answer;
  answer["hand"] = encode(decode_split_deal(query.message).hand.cards());
  return answer;
}

Json answer_split_mark(const Query& query) {
  const JsonReader& message = query.message;
  const SeatView view = decode_split_deal(message);
  std::vector<Play> plan;
  for (const JsonReader& play : message["line"].items(kMaxCards)) plan.push_back(decode_play(play));
  const BotConfig config{"strong", decode_repertoire(message["repertoire"], view.hand)};
  if (message.error()) return {};

  const study::SplitMarking marking = study::mark_split(view, plan, *Analyst::make(config), query.stop);
  Json answer;
  answer["mark"] = code(marking.mark);
  answer["own"] = encode_split(marking.own);
  Json& models = answer["models"] = Json::array();
  for (const study::TriedSplit& model : marking.models) models.push_back(encode_split(model));
  if (marking.mark == study::SplitMark::Foul) {
    const Play& play = plan[marking.own.plan.size()];
    answer["play"] = encode(play);
    Json& fault = answer["fault"] = encode_grounds(play, marking.verdict, explain_foul(marking.verdict));
    fault["verdict"] = code(marking.verdict.ruling);
  }
  return answer;
}

}  // namespace sosu
