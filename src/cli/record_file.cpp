#include "cli/record_file.hpp"

#include "cli/text_file.hpp"
#include "cli/wording.hpp"

namespace sosu::cli {
namespace {

static_assert(TextFile::kMaxLineBytes >= kMaxRecordLineBytes);

std::string verdict_in_record(const RecordProblem::Judged& judged, const Rules& rules, Language language) {
  return describe(judged.verdict, judged.play, judged.field, rules, language);
}

std::string why_move_is_rejected(const RecordProblem& problem, const Rules& rules, Language language) {
  if (problem.reason == Reason::NotInHand) {
    return say(language, {"{}'s hand is short of {}", "{} の手札には {} が足りません"}, problem.name,
               to_string(problem.cards));
  }
  if (problem.reason == Reason::MustDiscard || problem.reason == Reason::WrongDiscardCount) {
    return say(language,
               {"the stock ran short, so {0} has to discard {1} here, as {0}:S(cards)",
                "山札が足りないため、ここで {0} が{1}捨てます（{0}:S(カード) と書きます）"},
               problem.name, card_count_text(problem.expected, language));
  }
  if (!problem.judged) return describe(problem.reason, language);
  return say(language, {"{} cannot be played: {}", "{} は出せません: {}"}, to_string(problem.judged->play),
             verdict_in_record(*problem.judged, rules, language));
}

std::string why_record_is_wrong(const RecordProblem& problem, const Rules& rules, Language language) {
  using Kind = RecordProblem::Kind;
  const auto text = [&](const Text& sentence, const auto&... values) {
    return say(language, sentence, values...);
  };
  const std::string cards = to_string(problem.cards);
  const std::string found = card_count_text(problem.found, language);
  const std::string expected = card_count_text(problem.expected, language);
  switch (problem.kind) {
    case Kind::LineTooLong:
      return text({"the line is longer than {} bytes", "1行が長すぎます（{}バイトまで）"},
                  kMaxRecordLineBytes);
    case Kind::NewerVersion:
      return text({"version {} of the record format needs a newer sosu",
                   "バージョン {} の数譜を読むには新しい sosu が必要です"},
                  problem.text);
    case Kind::BadRules: return describe(*problem.rules_error, language);
    case Kind::BadSetup:
      return text(
          {"the position cannot be set up ({}); the comment is like # setup: hands field=T3 reversed=on",
           "開始局面を作れません（{}）。# setup: hands field=T3 reversed=on のように書きます"},
          problem.text);
    case Kind::MisplacedComment:
      return text({"this comment belongs above the hands", "このコメントは初期手札より前に書いてください"});
    case Kind::NoHands:
      return text({"this turn belongs to no game; a game starts with the hands, as in A:(A2245579QKK)",
                   "この手の前に初期手札がありません（例: A:(A2245579QKK)）"});
    case Kind::RepeatedName:
      return text({"two hands have the name {}", "{} という名前の初期手札が2つあります"}, problem.name);
    case Kind::PlayerCount:
      return text({"a game needs the hands of {} to {} players", "初期手札は{}〜{}人分必要です"}, kMinPlayers,
                  kMaxPlayers);
    case Kind::HandSize:
      return text(
          {"{}'s hand has {}, but the rules ({}) deal {}", "{} の初期手札は{}ですが、ルール（{}）では{}です"},
          problem.name, found, to_string(rules), expected);
    case Kind::NotInDeck:
      return text({"the hands hold more cards than the deck has: {} too many",
                   "初期手札にデッキの枚数を超えるカードがあります: {}"},
                  cards);
    case Kind::NotATurn:
      return text({"\"{}\" is neither name:(hand) nor name:move; a comment starts with #",
                   "「{}」は「名前:(手札)」でも「名前:手」でもありません（コメントは # で始めます）"},
                  problem.text);
    case Kind::UnknownName:
      return text({"no hand has the name \"{}\"", "「{}」という名前の初期手札がありません"}, problem.text);
    case Kind::Unreadable:
      if (problem.read_error->kind != ReadError::Kind::Brackets)
        return describe(*problem.read_error, language);
      return text({"a bracket is not closed, or is out of place", "かっこが閉じていないか、位置が違います"});
    case Kind::HiddenCards:
      return text({"the game cannot go on from \"{}\": write the cards played, or カマトト for a foul",
                   "「{}」では場の数が分かりません。出したカードか、反則ならカマトトと書いてください"},
                  problem.text);
    case Kind::DrawSize: return text({"a draw is one card, not {}", "{}: ドローは1枚です"}, problem.text);
    case Kind::MissingMove:
      return text({"{} draws, but neither plays nor passes (%)",
                   "{} がドローのあと、出してもパス（%）してもいません"},
                  problem.name);
    case Kind::WrongTurn:
      if (problem.expected > 0) {
        return why_move_is_rejected(
            {.name = problem.name, .expected = problem.expected, .reason = Reason::MustDiscard}, rules,
            language);
      }
      return text({"it is {}'s turn; a line may be missing above", "{} の番です。前の行が抜けていませんか"},
                  problem.name);
    case Kind::Rejected: return why_move_is_rejected(problem, rules, language);
    case Kind::Ambiguous:
      return text({"the digits could be several sets of cards; write one of {}",
                   "カードの読み方が複数あります。{} のどれかで書いてください"},
                  problem.text);
    case Kind::NotInStock:
      return text({"{} cannot be drawn: the stock does not hold it", "{} は山札にないので引けません"}, cards);
    case Kind::MissingPenalty:
      return text({"this is a foul ({}), so ,P(…) must list the {} drawn for it",
                   "反則です（{}）。ペナルティで引いた{}を ,P(…) に書いてください"},
                  verdict_in_record(*problem.judged, rules, language), expected);
    case Kind::NeedlessPenalty:
      return text(
          {"this is no foul ({}), yet it has a penalty", "反則ではないのにペナルティがあります（{}）"},
          verdict_in_record(*problem.judged, rules, language));
    case Kind::PenaltySize:
      return text({"P(…) lists {}, but this foul draws {}", "P(…) は{}ですが、この反則で引くのは{}です"},
                  found, expected);
    case Kind::WrongTag:
      return text({"{} does not fit this move", "{} はこの手には付きません"}, problem.text);
    case Kind::NotOut:
      return text({"# means going out, but {} still holds {}",
                   "# は上がりの印ですが、{} の手札には {} が残っています"},
                  problem.name, cards);
    case Kind::WrongHand:
      return text({"{}'s hand is given as ({}), but the turns above leave ({})",
                   "{} の手札が ({}) と書かれていますが、ここまでの手順では ({}) です"},
                  problem.name, problem.text, cards);
    case Kind::UnseenCards:
      return text({"some cards are not given, so the game is checked only as far as it can be",
                   "書かれていないカードがあるため、分かる範囲だけを確かめました"});
    case Kind::PastStalemate:
      return text({"play goes on past a stalemate, so the rules are taken to have stalemate=off",
                   "千日手になる局面のあとも続いているため、stalemate=off のルールとして読みました"});
    case Kind::StockOrder:
      return text({"{} could not have come off the top of the stock in that order",
                   "山札の順番どおりなら、ここで {} は引けません"},
                  cards);
    case Kind::MissingOutMark: break;
  }
  return text({"{} goes out here, but there is no #", "{} はここで上がりですが、# がありません"},
              problem.name);
}

}  // namespace

void read_record_file(const Invocation& call, RecordReader::GameSink on_game,
                      RecordReader::LineSink on_standard_line) {
  TextFile file(*call.text("FILE"), call.language());
  RecordReader reader(std::move(on_game), std::move(on_standard_line),
                      call.has("--rules") ? std::optional(call.rules()) : std::nullopt);
  while (const auto line = file.next_line()) reader.read_line(*line);
  reader.finish();
}

std::string describe(const RecordProblem& problem, const Rules& rules, Language language) {
  std::string reason = why_record_is_wrong(problem, rules, language);
  if (problem.fix.empty()) return reason;
  return say(language,
             problem.kind == RecordProblem::Kind::HandSize
                 ? Text{"{}; put \"{}\" above the hands", "{}。初期手札の前に「{}」と書いてください"}
                 : Text{"{}; did you mean {} ?", "{}。修正案: {}"},
             reason, problem.fix);
}

}  // namespace sosu::cli
