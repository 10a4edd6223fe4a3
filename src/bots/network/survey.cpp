#include "bots/network/survey.hpp"

namespace sosu::bots {
namespace {

/// Trumps are ranked by their risk against this place in kRiskSizes, and are none above this risk.
constexpr int kTrumpKnot = 6;
constexpr int kRiskiestTrump = 200;
/// A larger hand has so many plays with a joker that only the strong ones are looked at.
constexpr int kFullySurveyed = 9;
/// This many rows that are not in the hand cost as much as one that is.
constexpr std::size_t kRowsPassedOver = 256;

void keep_stronger(const Row*& kept, const Row& row) {
  if (kept == nullptr || row.strength > kept->strength) kept = &row;
}

void add_trump(Survey& survey, const Survey::Trump& trump) {
  const auto risk = [](const Survey::Trump& t) { return t.row->risk[kTrumpKnot]; };
  auto& trumps = survey.trumps;
  if (risk(trump) > kRiskiestTrump) return;
  if (trumps.size() < Survey::kMostTrumps) {
    trumps.push_back(trump);
  } else if (risk(trump) >= risk(trumps[trumps.size() - 1])) {
    return;
  }
  std::size_t place = trumps.size() - 1;
  for (; place > 0 && risk(trumps[place - 1]) > risk(trump); --place) trumps[place] = trumps[place - 1];
  trumps[place] = trump;
}

void find_chain(Survey& survey, const Plays& plays, Pack hand) {
  for (std::size_t second = 1; second < survey.trumps.size(); ++second) {
    const Pack rest = hand - survey.trumps[second].cards;
    for (const Survey::Trump& first : survey.trumps.first(second)) {
      if (!holds(rest, first.cards) || !plays.ready(rest - first.cards)) continue;
      survey.chain = {first.row, survey.trumps[second].row};
      return;
    }
  }
}

}  // namespace

Survey Survey::of(const Plays& plays, Pack hand) {
  Survey survey;
  survey.ready = plays.ready(hand);
  // Rows come strongest first, so the leaders of a size are met before the openers that they would back.
  std::array<FixedList<Trump, 3>, kSurveyedSizes> leaders;
  const bool thrifty = size_of(hand) > kFullySurveyed && jokers_in(hand) > 0;
  const auto closes = [&](Pack rest) { return rest == 0 || plays.ready(rest); };

  plays.for_each(hand, {.thrift = thrifty ? Thrift::Jokers : Thrift::None}, [&](const Row& row, Pack cards) {
    if (row.kind == PlayKind::Revolution || row.kind == PlayKind::Cut) return;
    OfSize& own = survey.sizes[slot(row.size)];
    const Pack rest = hand - cards;
    ++own.plays;
    keep_stronger(own.top, row);
    if ((own.closer == nullptr || row.strength > own.closer->strength) && closes(rest)) own.closer = &row;
    auto& backers = leaders[slot(row.size)];
    for (const Trump& backer : backers) {
      if (backer.row == own.counter) break;
      if (holds(rest, backer.cards) && closes(rest - backer.cards)) keep_stronger(own.counter, *backer.row);
    }
    // The last place is kept for one that needs no joker.
    if (backers.size() < (jokers_in(cards) > 0 ? 2U : 3U)) backers.push_back({&row, cards});
  });

  for (int size = kSurveyedSizes; size >= 1; --size) {
    for (const Trump& leader : leaders[slot(size)]) add_trump(survey, leader);
    if (!thrifty) continue;
    const unsigned kinds = plays.kinds() & (bit_of(PlayKind::Prime) | bit_of(PlayKind::Composite));
    if (const Row* top = plays.shelf().strongest(hand, size, kinds))
      keep_stronger(survey.sizes[slot(size)].top, *top);
  }
  find_chain(survey, plays, hand);
  return survey;
}

Surveyor::Surveyor(const Rules& rules, std::span<const Event> history, std::size_t room)
    : rules_(rules), laid_(history), kept_(room) {}

const Plays& Surveyor::plays(const Mind& mind, bool reversed) {
  for (const Plays& plays : plays_) {
    if (&plays.shelf() == &mind.book().shelf(reversed)) return plays;
  }
  return plays_.emplace_back(mind.book(), rules_, reversed, laid_.rows());
}

const Survey& Surveyor::survey(const Plays& plays, Pack hand) {
  Kept& kept = kept_[mix(hand + plays.shelf().rows()) & (kept_.size() - 1)];
  if (kept.plays == &plays && kept.hand == hand) return kept.survey;
  kept = {&plays, hand, Survey::of(plays, hand)};
  exert(plays.shelf().rows() / kRowsPassedOver);
  for (const Survey::OfSize& size : kept.survey.sizes) exert(size.plays);
  return kept.survey;
}

}  // namespace sosu::bots
