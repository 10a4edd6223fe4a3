#include "protocol/json/repertoire.hpp"

#include <algorithm>

#include "study/lists/list_file.hpp"
#include "study/lists/within_reach.hpp"

namespace sosu {
namespace {

/// Room for the spellings, counts and row numbers that stand beside entries.
constexpr std::size_t kMostListPieces = 5 * kMaxRepertoireNumbers;

bool has_too_many(const ListReading& reading) {
  return reading.list.primes.size() + reading.list.composites.size() > kMaxRepertoireNumbers ||
         std::count_if(reading.errors.begin(), reading.errors.end(),
                       [&](const auto& each) { return each.kind == ListError::Kind::TooManyEntries; }) > 0;
}

PrimeList fit_for_play(PrimeList list) {
  // Whoever uses the list has to factor these, and a list full of hard ones would take seconds.
  constexpr std::uint64_t kLargestBareComposite = 1'000'000'000'000;
  std::erase_if(list.composites, [&](const Natural& value) {
    return value > kLargestBareComposite && !list.factors.contains(value);
  });
  list.mnemonics.clear();
  return list;
}

}  // namespace

const std::optional<PrimeList>& Upload::repertoire() const {
  std::call_once(read_, [this] {
    if (auto reading = read_bounded_list(text_)) repertoire_ = fit_for_play(std::move(reading->list));
  });
  return repertoire_;
}

std::optional<ListReading> read_bounded_list(std::string_view text) {
  ListReading reading = study::read_list_file(text, kMostListPieces);
  if (has_too_many(reading)) return std::nullopt;
  return reading;
}

ProtocolError list_too_long() {
  return {"list_too_long", "a list holds at most " + std::to_string(kMaxRepertoireNumbers) + " numbers"};
}

std::string decode_repertoire_text(const JsonReader& text) {
  const auto upload = text.upload();
  return upload ? upload->text() : text.text_or("");
}

PrimeList read_repertoire(std::string_view text) {
  return fit_for_play(study::read_list_file(text, kMaxRepertoireNumbers).list);
}

std::optional<PrimeList> decode_repertoire(const JsonReader& text) {
  if (!text.present()) return std::nullopt;
  const auto upload = text.upload();
  std::optional<PrimeList> list = upload ? upload->repertoire() : Upload(text.text()).repertoire();
  if (!list) text.fail(list_too_long());
  return list;
}

std::optional<PrimeList> decode_repertoire(const JsonReader& text, const Hand& hand) {
  std::optional<PrimeList> list = decode_repertoire(text);
  if (list) list = study::within_reach(*std::move(list), hand);
  return list;
}

}  // namespace sosu
