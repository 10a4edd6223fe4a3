#include <cmath>
#include <nlohmann/json.hpp>

#include "protocol/json/repertoire.hpp"
#include "protocol/queries/learning_queries.hpp"
#include "study/learning/list_entries.hpp"
#include "study/learning/next_primes.hpp"

namespace sosu {
namespace {

Json encode_list_entry(const study::ListEntry& entry) {
  Json object;
  object["value"] = entry.value.to_string();
  object["prime"] = entry.prime;
  object["text"] = entry.text;
  object["cards"] = entry.cards;
  if (!entry.mnemonic.empty()) object["mnemonic"] = entry.mnemonic;
  return object;
}

Json encode_list_error(const ListError& error) {
  Json object;
  object["line"] = error.line;
  object["entry"] = error.entry;
  object["code"] = code(error.kind);
  if (error.read_error) {
    object["reason"] = code(error.read_error->kind);
    object["text"] = error.read_error->text;
  }
  if (error.play) {
    const Verdict verdict = judge(*error.play, {}, {});
    Json& fault = object["fault"] = encode_grounds(*error.play, verdict, explain_foul(verdict));
    fault["verdict"] = code(verdict.ruling);
    if (verdict.value) object["value"] = verdict.value->to_string();
  }
  if (!error.fix.empty()) object["fix"] = error.fix;
  return object;
}

Json encode_list_doubt(const ListDoubt& doubt) {
  Json object;
  object["line"] = doubt.line;
  object["entry"] = doubt.entry;
  object["code"] = code(doubt.kind);
  Json& read_as = object["read_as"] = Json::array();
  for (const Natural& value : doubt.read_as) read_as.push_back(value.to_string());
  return object;
}

}  // namespace

Json answer_list_read(const Query& query) {
  constexpr std::size_t kMostRemarks = 50;
  const JsonReader text = query.message["text"];
  const auto upload = text.upload();
  const std::optional<ListReading> bounded = read_bounded_list(upload ? upload->text() : text.text());
  if (!bounded) query.message.fail(list_too_long());
  if (query.message.error()) return {};
  const ListReading& reading = *bounded;
  const std::optional<std::vector<study::ListEntry>> entries = study::entries_of(reading.list, query.stop);
  if (!entries) query.message.fail(ProtocolError{"busy", "the list was not read in time"});
  if (query.message.error()) return {};

  Json answer;
  for (const char* key : {"entries", "errors", "doubts", "bare_composites"}) answer[key] = Json::array();
  for (const study::ListEntry& entry : *entries) answer["entries"].push_back(encode_list_entry(entry));
  for (const ListError& error : reading.errors) {
    if (answer["errors"].size() < kMostRemarks) answer["errors"].push_back(encode_list_error(error));
  }
  for (const ListDoubt& doubt : reading.doubts) {
    if (answer["doubts"].size() < kMostRemarks) answer["doubts"].push_back(encode_list_doubt(doubt));
  }
  for (const BareComposite& bare : reading.bare_composites) {
    if (answer["bare_composites"].size() == kMostRemarks) break;
    Json& item = answer["bare_composites"].emplace_back();
    item["line"] = bare.line;
    item["entry"] = bare.entry;
    item["value"] = bare.value.to_string();
  }
  answer["error_count"] = reading.error_count;
  answer["doubt_count"] = reading.doubt_count;
  answer["bare_composite_count"] = reading.bare_composite_count;
  return answer;
}

Json answer_list_next(const Query& query) {
  constexpr int kLongestAskedFor = 12;
  const PrimeList list = decode_repertoire(query.message["repertoire"]).value_or(PrimeList{});
  study::AdviceWanted wanted;
  wanted.least_cards = query.message["least_cards"].integer_or(1, kLongestAskedFor, wanted.least_cards);
  if (query.message.error()) return {};

  const study::Advice advice = study::suggest_primes(list, wanted, {}, query.stop);
  Json answer;
  answer["deals"] = advice.deals;
  answer["suggestions"] = Json::array();
  for (const study::Suggestion& suggestion : advice.suggestions) {
    const Play& play = suggestion.play;
    Json& item = answer["suggestions"].emplace_back(
        encode_list_entry({value_of(play.number), play.factors.empty(), to_string(play), play.size()}));
    item["play"] = encode(play);
    item["wins"] = std::round(static_cast<double>(suggestion.wins) * 10) / 10;
    item["deals_helped"] = suggestion.deals_helped;
    item["saved"] = suggestion.saved;
  }
  return answer;
}

}  // namespace sosu
