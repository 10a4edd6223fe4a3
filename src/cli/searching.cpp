#include "cli/searching.hpp"

#include <algorithm>
#include <cctype>

#include "cli/output.hpp"
#include "cli/wording.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {

Hand read_searched_hand(const Invocation& call, std::string_view typed) {
  std::string word(trim(fold_width(typed)));
  std::transform(word.begin(), word.end(), word.begin(), [](unsigned char c) { return std::tolower(c); });
  if (word == "deck") return call.rules().deck();
  const Hand hand = call.hand_from("HAND", typed);
  if (hand.empty()) throw UsageError(call.say({"HAND has no cards", "HAND にカードがありません"}));
  return hand;
}

Exit exit_for(SearchStatus status) {
  if (status == SearchStatus::Unknown) return Exit::Undecided;
  return status == SearchStatus::Found ? Exit::Yes : Exit::No;
}

std::string undecided_text(const Invocation& call, std::uint64_t work) {
  return call.say({"undecided: the search did not finish within --work {}",
                   "未確定: --work {} の範囲では探索が終わりませんでした"},
                  work);
}

std::string play_line(const Play& play) {
  const std::string cards = styled(Style::Bold, to_string(play));
  return play.lone_joker() ? cards : cards + "  " + in_numbers(play);
}

}  // namespace sosu::cli
