#include "notation/list/headings.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "notation/plain_text.hpp"

namespace sosu::lists {
namespace {

/// English ones also stand for their plurals.
constexpr std::pair<Role, std::string_view> kHeadings[] = {
    {Role::PrimeValue, " primevalue "},
    {Role::Entries,
     " prime primenumber primetext primelist composite compositenumber compositetext compositelist"
     " compositevalue quadruplet 四つ子 4つ子 素数値 素数一覧 素数リスト 合成数出し "},
    {Role::Value, " value entry 値 数値 "},
    {Role::Number, " number num n p 数 数字 整数 "},
    {Role::Cards,
     " card cardsused spelling factor factorcard factorization factorisation equation"
     " カード 札 表記 カード表記 トランプ表記 出し方 並べ方 使用カード 素因数 素因数分解 式 "},
    {Role::Mnemonic,
     " mnemonic goro goroawase reading 語呂 語呂合わせ 語呂合せ ごろ ゴロ ごろあわせ 覚え方 読み 読み方 "
     "よみ "},
    {Role::Note, " note memo comment remark description メモ 備考 説明 コメント 解説 "},
    {Role::Ignored,
     " # no id index rank count cardcount digit length size score date version name title tag type kind"
     " stat meta metadata summary setting 番号 順位 枚数 カード枚数 桁 桁数 個数 回数 日付 名前 種類 "
     "分類 "},
    {Role::Total, " total subtotal sum average 合計 小計 総計 計 総数 平均 "},
};

}  // namespace

Role role_of(std::string_view heading) {
  constexpr std::size_t kLongest = 100;
  if (heading.size() > kLongest) return Role::Unknown;
  std::string name = fold_width(heading);
  name.resize(std::min(name.size(), name.find('(')));
  std::erase_if(name, [](char c) { return std::string_view(" \t_-.*`").find(c) != std::string_view::npos; });
  for (char& c : name) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const std::string singular = name.size() > 2 && name.back() == 's' ? name.substr(0, name.size() - 1) : name;
  for (const auto& [role, names] : kHeadings) {
    if (names.find(' ' + singular + ' ') != std::string_view::npos) return role;
  }
  // Such as 覚えた素数, 3枚 and 3枚出し.
  const bool size = name.size() > 1 && name.front() >= '1' && name.front() <= '9' &&
                    (name.ends_with("枚") || name.ends_with("枚出し"));
  return size || name.ends_with("素数") || name.ends_with("合成数") ? Role::Entries : Role::Unknown;
}

}  // namespace sosu::lists
