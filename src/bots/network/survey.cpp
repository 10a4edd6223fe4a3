#include "bots/network/survey.hpp"

namespace sosu::bots {
namespace {

/// A larger hand has so many plays with a joker that only the strong ones are looked at.
constexpr int kFullySurveyed = 9;
/// This many rows that are not in the hand cost as much as one that is.
constexpr std::size_t kRowsPassedOver = 256;

void keep_stronger(const Row*& kept, const Row& row) {
  if (kept == nullptr || row.strength > kept->strength) kept = &row;
}

}  // namespace

Survey Survey::of(const Plays& plays, Pack hand) {
  Survey survey;
  survey.ready = plays.ready(hand);
  // Rows come strongest first, so the leaders of a size are met before the openers that they would back.
  std::array<FixedList<Leader, kLeadersASize>, kSurveyedSizes> leaders;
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
    for (const Leader& backer : backers) {
      if (backer.row == own.counter) break;
      if (holds(rest, backer.cards) && closes(rest - backer.cards)) keep_stronger(own.counter, *backer.row);
    }
    // The last place is kept for one that needs no joker.
    if (backers.size() + (jokers_in(cards) > 0 ? 1 : 0) < kLeadersASize) backers.push_back({&row, cards});
  });

  for (std::size_t place = 0; place < kLeadersASize; ++place) {
    for (int size = kSurveyedSizes; size >= 1; --size) {
      if (place < leaders[slot(size)].size()) survey.leaders.push_back(leaders[slot(size)][place]);
    }
  }
  const unsigned kinds = plays.kinds() & (bit_of(PlayKind::Prime) | bit_of(PlayKind::Composite));
  for (int size = 1; thrifty && size <= kSurveyedSizes; ++size) {
    if (const Row* top = plays.shelf().strongest(hand, size, kinds))
      keep_stronger(survey.sizes[slot(size)].top, *top);
  }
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
