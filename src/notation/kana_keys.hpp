// Cards typed with Japanese input left on, which turns the keys 9 A into `９あ`, K A into `か` and J J into
// `っｊ`.
#pragma once

#include <string>
#include <string_view>

namespace sosu {

/// Turns the kana that the keys A, T, J, Q, K and X can make back into those keys, and keeps all other text.
/// It is for text that is nothing but cards: in a record or a list, kana are names and prose.
std::string undo_kana(std::string_view typed);

}  // namespace sosu
