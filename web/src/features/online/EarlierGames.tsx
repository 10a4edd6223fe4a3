// The games played in a room, latest first, for anyone who has its code. They outlast the room.
import { useState } from "preact/hooks";
import { nameAt, seating } from "../../board/seating";
import { useAnswer } from "../../protocol/useAnswer";
import { t as reviewWords } from "../review/strings";
import { playedHref } from "./links";
import { t } from "./strings";

const SHOWN_AT_ONCE = 5;

function EarlierGame({ replay, number }: { replay: string; number: number }) {
  const { answer } = useAnswer({ type: "replay", replay });
  const winner = answer?.view.end?.ranking[0];
  const result = answer && winner !== undefined && reviewWords().wonBy(nameAt(seating(answer.settings.seats), winner));
  return (
    <a class="listing" href={playedHref(replay)}>
      <span>
        <b>{reviewWords().gameNumber(number)}</b> <bdi>{result}</bdi>
      </span>
      <span class="button small">{t().replay}</span>
    </a>
  );
}

/** Give it a `key` that changes when a game ends. */
export function EarlierGames({ code }: { code: string }) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const replays = useAnswer({ type: "replays", code }).answer?.replays ?? [];
  if (replays.length === 0) return null;
  const games = replays.map((replay, i) => (
    <li key={replay}>
      <EarlierGame replay={replay} number={i + 1} />
    </li>
  ));
  return (
    <section class="panel">
      <h2>{t().earlierGames}</h2>
      <ul class="online-list">{games.reverse().slice(0, shown)}</ul>
      {shown < replays.length && (
        <button type="button" class="button small" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t().showMore}
        </button>
      )}
    </section>
  );
}
