// Where a replay is chosen: a record from elsewhere, or one of the player's own games.
import { useState } from "preact/hooks";
import { levelName, nameAt, seating } from "../../board/seating";
import { language } from "../../core/preferences";
import { Icon } from "../../ui/Icon";
import { saveText } from "../../ui/share";
import { forgetGame, type PastGame, pastGames } from "./history";
import { replayHref } from "./link";
import { RecordImport } from "./RecordImport";
import { t } from "./strings";
import "./games.css";

const SHOWN_AT_FIRST = 8;

function PastGameRow({ game }: { game: PastGame }) {
  const [asking, setAsking] = useState(false);
  const sitters = seating(game.seats, game.you);
  const place = game.ranking.indexOf(game.you ?? -1) + 1;
  const others = sitters.filter((_, seat) => seat !== game.you).map(({ name, bot }) => (bot ? levelName(bot) : name));
  const when = new Date(game.time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li class="game-row">
      <a href={replayHref(game.record)}>
        <b class={place === 1 ? "won" : undefined}>
          {place > 0 ? t().yourResult(place, sitters.length) : t().wonBy(nameAt(sitters, game.ranking[0] ?? 0))}
        </b>
        <span>
          <bdi>{place > 0 ? t().against(others) : t().between(others)}</bdi>
          {game.missed.length > 0 && <span class="chip">{t().missedCount(game.missed.length)}</span>}
          <small>{when}</small>
        </span>
      </a>
      <button
        type="button"
        class={asking ? "button small primary" : "button quiet"}
        aria-label={asking ? undefined : t().forget(when)}
        onClick={() => (asking ? forgetGame(game.record) : setAsking(true))}
        onBlur={() => setAsking(false)}
      >
        {asking ? t().confirmForget : <Icon name="close" />}
      </button>
    </li>
  );
}

function History() {
  const [all, setAll] = useState(false);
  const games = pastGames.value;
  const saveAll = () => saveText("sosu-games.txt", games.map(({ record }) => record).join("\n"));
  return (
    <section class="panel">
      <h2>{t().history}</h2>
      {games.length === 0 ? (
        <p class="muted">{t().noHistory}</p>
      ) : (
        <>
          <ul class="game-rows" aria-label={t().history}>
            {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
              <PastGameRow key={game.record} game={game} />
            ))}
          </ul>
          <div class="row">
            {!all && games.length > SHOWN_AT_FIRST && (
              <button type="button" class="button small" onClick={() => setAll(true)}>
                {t().showAll(games.length)}
              </button>
            )}
            <button type="button" class="button small" onClick={saveAll}>
              <Icon name="save" />
              {t().saveAll}
            </button>
          </div>
        </>
      )}
    </section>
  );
}

export function GamesScreen() {
  return (
    <div class="page">
      <h1>{t().games}</h1>
      <History />
      <RecordImport />
    </div>
  );
}
