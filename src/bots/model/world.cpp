#include "bots/model/world.hpp"

#include <algorithm>

namespace sosu::bots {

World::World(const SeatView& view, std::span<const Event> history)
    : rules_(&view.rules),
      seats_(static_cast<int>(view.players.size())),
      hidden_(pack_of(view.unseen())),
      reversed_(view.field.reversed),
      turn_(view.to_act),
      can_draw_(view.can_draw) {
  for (Seat seat = 0; seat < seats_; ++seat) {
    const PlayerView& player = view.players[seat];
    shown_[seat] = pack_of(player.known);
    hands_[seat] = seat == view.seat ? pack_of(view.hand) : shown_[seat];
    hidden_ += hands_[seat] - shown_[seat];
    cards_[seat] = player.cards;
    if (player.passed) passed_ |= 1U << seat;
  }
  for (const Card card : view.stock) put_under(rank_of(card), true);
  for (const Card card : cards_on_field(view.trick, view.rules)) trick_[trick_size_++] = rank_of(card);
  if (!view.field.empty()) {
    field_size_ = view.field.cards;
    field_strength_ = strength_of(view.field.value, reversed_);
    field_owner_ = view.trick.back().seat;
  }
  if (view.to_discard == 0) return;

  discarder_ = view.to_act;
  shortfall_ = view.to_discard;
  turn_ = playing_from(discarder_ + 1);
  for (const Event& event : history) {
    const auto* fouled = std::get_if<Fouled>(&event);
    if (fouled == nullptr || fouled->seat == discarder_ || cards_[fouled->seat] == 0) continue;
    turn_ = fouled->seat;
    shortfall_ = std::max(view.to_discard, fouled->shortfall);
  }
  if (view.to_discard < cards_[discarder_]) shortfall_ = view.to_discard;
}

void World::reveal(Seat seat, Pack hand) {
  hands_[seat] = hand;
}

void World::deal(Random& random) {
  Pack loose = hidden_;
  for (Seat seat = 0; seat < seats_; ++seat) loose -= hands_[seat] - shown_[seat];
  std::array<std::uint8_t, kMaxCards> ranks{};
  int left = 0;
  for_each_card(loose, [&](int rank) { ranks[left++] = rank; });
  const auto next = [&] {
    const int place = random.below(left);
    std::swap(ranks[place], ranks[--left]);
    return ranks[left];
  };
  for (Seat seat = 0; seat < seats_; ++seat) {
    for (int held = size_of(hands_[seat]); held < cards_[seat]; ++held) hands_[seat] += one(next());
  }
  for (int place = top_; place < bottom_; ++place) {
    if (stock_[place] == 0) stock_[place] = next();
  }
}

Outlook World::outlook_of(Seat seat) const {
  Outlook outlook{rules_, hands_[seat], hidden_ - (hands_[seat] - shown_[seat])};
  for (Seat other = playing_from(seat + 1); other != seat; other = playing_from(other + 1)) {
    outlook.rivals[outlook.rival_count++] = {cards_[other], shown_[other]};
  }
  outlook.stock = {seen_.data() + top_, static_cast<std::size_t>(bottom_ - top_)};
  outlook.field_size = field_size_;
  outlook.field_strength = field_strength_;
  outlook.reversed = reversed_;
  outlook.can_draw = can_draw_ && shortfall_ == 0;
  outlook.to_discard = std::min(shortfall_, cards_[seat]);
  return outlook;
}

void World::apply(const Move& move, bool stands, const Book& book, Random& random) {
  switch (move.kind) {
    case Move::Kind::Pass: return end_turn_as_pass(random);
    case Move::Kind::Draw: can_draw_ = false; return draw(1);
    case Move::Kind::Discard: return discard(move.cards, random);
    case Move::Kind::Foul: return foul(move, random);
    default: break;
  }
  if (!stands) return foul(move, random);
  lay(move, book);
  if (cards_[turn_] == 0) {
    winner_ = turn_;
  } else if (move.keeps_lead()) {
    clear_field(random);
  } else {
    begin_turn(playing_from(turn_ + 1));
  }
}

void World::draw(int count) {
  cards_[turn_] += count;
  for (; count > 0; --count, ++top_) {
    hands_[turn_] += one(stock_[top_]);
    if (seen_[top_] != 0) shown_[turn_] += one(stock_[top_]);
  }
}

void World::lay(const Move& move, const Book& book) {
  const Pack surprises = beyond(move.cards, shown_[turn_]);
  hidden_ -= surprises;
  shown_[turn_] -= move.cards - surprises;
  hands_[turn_] -= move.cards;
  cards_[turn_] -= size_of(move.cards);

  int laid = 0;
  const auto place = [&](int rank) {
    if (laid++ < move.size || rules_->factors == FactorReturn::WithField) {
      trick_[trick_size_++] = rank;
    } else {
      put_under(rank, true);
    }
  };
  if (move.row == nullptr) {
    for_each_card(move.cards, place);
  } else {
    Pack left = move.cards;
    for (const char* mark = book.marks(*move.row); *mark != Book::kEndOfMarks; ++mark) {
      if (*mark > kTopRank) continue;
      const int rank = copies(left, *mark) > 0 ? *mark : kJokerRank;
      left -= one(rank);
      place(rank);
    }
  }

  const bool reverses = move.kind == Move::Kind::Revolution;
  reversed_ = reversed_ != reverses;
  field_size_ = move.size;
  field_strength_ = reverses ? ~move.strength : move.strength;
  field_owner_ = turn_;
  passed_ = 0;
}

void World::foul(const Move& move, Random& random) {
  const Pack surprises = beyond(move.cards, shown_[turn_]);
  hidden_ -= surprises;
  shown_[turn_] += surprises;
  const int owed = penalty_of(move, *rules_);
  const int drawn = std::min(owed, bottom_ - top_);
  draw(drawn);
  if (drawn == owed || rules_->short_stock == ShortStock::None) return end_turn_as_pass(random);
  shortfall_ = owed - drawn;
  discarder_ = playing_from(turn_ + 1);
}

void World::discard(Pack cards, Random& random) {
  const Seat seat = discarder_;
  const int count = size_of(cards);
  // Any of the cards that were known could be among those that went.
  const Pack doubted = shown_[seat] - beyond(shown_[seat], std::min(count, 8) * kNibbleOnes);
  hidden_ += doubted;
  shown_[seat] -= doubted;
  hands_[seat] -= cards;
  cards_[seat] -= count;
  for_each_card(cards, [&](int rank) { put_under(rank, false); });
  if (cards_[seat] == 0) {
    winner_ = seat;
    return;
  }
  discarder_ = playing_from(seat + 1);
  if (discarder_ != turn_) return;
  shortfall_ = 0;
  end_turn_as_pass(random);
}

void World::end_turn_as_pass(Random& random) {
  if (field_size_ == 0) return begin_turn(playing_from(turn_ + 1));
  passed_ |= 1U << turn_;
  for (Seat seat = 0; seat < seats_; ++seat) {
    const bool may_answer = cards_[seat] > 0 && (passed_ >> seat & 1) == 0 && seat != field_owner_;
    if (may_answer) return begin_turn(playing_from(turn_ + 1));
  }
  clear_field(random);
}

void World::clear_field(Random& random) {
  for (int i = 0; i < trick_size_; ++i) put_under(trick_[i], true);
  if (rules_->returns == Returns::Shuffled) hide_and_shuffle(bottom_ - trick_size_, random);
  if (rules_->returns == Returns::Reshuffle) hide_and_shuffle(top_, random);
  trick_size_ = 0;
  field_size_ = 0;
  field_strength_ = 0;
  passed_ = 0;
  begin_turn(playing_from(field_owner_));
}

void World::begin_turn(Seat seat) {
  turn_ = seat;
  can_draw_ = top_ < bottom_;
}

void World::put_under(int rank, bool seen) {
  if (bottom_ == kStockRoom) {
    std::copy(stock_.begin() + top_, stock_.end(), stock_.begin());
    std::copy(seen_.begin() + top_, seen_.end(), seen_.begin());
    bottom_ -= top_;
    top_ = 0;
  }
  stock_[bottom_] = rank;
  seen_[bottom_++] = seen ? rank : 0;
}

void World::hide_and_shuffle(int from, Random& random) {
  for (int place = from; place < bottom_; ++place) {
    if (seen_[place] != 0) hidden_ += one(stock_[place]);
    seen_[place] = 0;
    std::swap(stock_[place], stock_[from + random.below(place - from + 1)]);
  }
}

Seat World::playing_from(Seat seat) const {
  for (;; ++seat) {
    if (seat == seats_) seat = 0;
    if (cards_[seat] > 0) return seat;
  }
}

}  // namespace sosu::bots
