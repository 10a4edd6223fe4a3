// Where a replay is chosen: a record from elsewhere, or one of the player's own games.
import { useState } from "preact/hooks";
import { levelName, nameAt, seating } from "../../board/seating";
import { strings } from "../../core/i18n";
import { language } from "../../core/preferences";
import { href } from "../../core/router";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { saveText } from "../../ui/share";
import { deleteGame, forgetGame, gamesAndDeleted, isCrowded, type PastGame, pastGames } from "./history";
import { replayHref } from "./link";
import { RecordImport } from "./RecordImport";
import { t as statsWords } from "./statsStrings";
import { t } from "./strings";
import "./games.css";
import "./history.css";

const SHOWN_AT_FIRST = 8;

const words = strings(
  {
    deleted: (when: string) => `Deleted the game of ${when}.`,
    undo: "Undo",
    crowded: "Your games are filling this browser's storage.",
    moveOut: (n: number) => `Save the oldest ${n} to a file`,
    dropTitle: (n: number) => `Delete those ${n} games here?`,
    dropHelp: "Check first that the file was saved. You can open it on this screen at any time.",
    drop: "Delete them",
    keep: "Keep them",
  },
  {
    deleted: (when) => `${when} の対局を削除しました。`,
    undo: "元に戻す",
    crowded: "対局の記録が、ブラウザーの保存領域を圧迫しています。",
    moveOut: (n) => `古い${n}局をファイルに保存`,
    dropTitle: (n) => `保存した${n}局を、ここから削除しますか？`,
    dropHelp: "ファイルが保存できたか、先に確かめてください。ファイルは、いつでもこの画面で開けます。",
    drop: "削除する",
    keep: "残す",
  },
);

const timeOf = ({ time }: PastGame) =>
  new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

const saveGames = (name: string, games: PastGame[]) => saveText(name, games.map(({ record }) => record).join("\n"));

function DeletedRow({ game, putBack }: { game: PastGame; putBack(): void }) {
  return (
    <li class="game-row deleted">
      <small>{words().deleted(timeOf(game))}</small>
      <button type="button" class="button small" onClick={putBack}>
        <Icon name="undo" />
        {words().undo}
      </button>
    </li>
  );
}

function MakeRoom({ games }: { games: PastGame[] }) {
  const [saved, setSaved] = useState<PastGame[]>();
  const older = games.slice(games.length / 2);
  function save() {
    saveGames("sosu-older-games.txt", older);
    setSaved(older);
  }
  return (
    <div class="row">
      <p class="error">{words().crowded}</p>
      <button type="button" class="button small" onClick={save}>
        {words().moveOut(older.length)}
      </button>
      {saved && (
        <Confirm
          title={words().dropTitle(saved.length)}
          yes={words().drop}
          no={words().keep}
          onYes={() => forgetGame(...saved.map(({ record }) => record))}
          onClose={() => setSaved(undefined)}
        >
          {words().dropHelp}
        </Confirm>
      )}
    </div>
  );
}

function PastGameRow({ game }: { game: PastGame }) {
  const [asking, setAsking] = useState(false);
  const sitters = seating(game.seats, game.you);
  const place = game.ranking.indexOf(game.you ?? -1) + 1;
  const others = sitters.filter((_, seat) => seat !== game.you).map(({ name, bot }) => (bot ? levelName(bot) : name));
  const when = timeOf(game);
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
        onClick={() => (asking ? deleteGame(game) : setAsking(true))}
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
  const rows = gamesAndDeleted();
  return (
    <section class="panel">
      <h2>{t().history}</h2>
      {isCrowded() && <MakeRoom games={games} />}
      {rows.length === 0 ? (
        <p class="muted">{t().noHistory}</p>
      ) : (
        <>
          <ul class="game-rows" aria-label={t().history}>
            {rows
              .slice(0, all ? undefined : SHOWN_AT_FIRST)
              .map(({ game, putBack }) =>
                putBack ? (
                  <DeletedRow key={game.record} game={game} putBack={putBack} />
                ) : (
                  <PastGameRow key={game.record} game={game} />
                ),
              )}
          </ul>
          <div class="row">
            {!all && rows.length > SHOWN_AT_FIRST && (
              <button type="button" class="button small" onClick={() => setAll(true)}>
                {t().showAll(games.length)}
              </button>
            )}
            <button
              type="button"
              class="button small"
              disabled={games.length === 0}
              onClick={() => saveGames("sosu-games.txt", games)}
            >
              <Icon name="save" />
              {t().saveAll}
            </button>
            <a class="button small" href={href("stats")}>
              {statsWords().own}
            </a>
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
