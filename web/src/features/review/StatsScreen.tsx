// "#/stats" counts the games played in this browser, and "#/stats/file" those of the file that was opened last.
import { signal } from "@preact/signals";
import type { Address } from "../../core/router";
import { useAnswer } from "../../protocol/useAnswer";
import { Select } from "../../ui/controls";
import { Heading, Waiting } from "../study/parts";
import { pastGames } from "./history";
import { openedFile } from "./openedFile";
import { PlayerSheet } from "./PlayerSheet";
import { t } from "./statsStrings";
import { t as reviewWords } from "./strings";
import { failureText } from "./wording";
import "./stats.css";

const MOST_OWN_GAMES = 1000;

/** It outlives the screen, so that Back from a replay returns to the same player. */
const chosenName = signal("");

function OwnStats() {
  const own = pastGames.value.filter(({ you }) => you !== undefined);
  const games = own.slice(0, MOST_OWN_GAMES).reverse();
  const records = games.map(({ record }) => record);
  const asking = useAnswer({
    type: "record_stats",
    text: records.join("\n"),
    seats: games.map(({ you }) => you).join(""),
  });
  const [stats] = asking.answer?.players ?? [];
  if (!stats) return <Waiting asking={asking} />;
  if (stats.games === 0) return <p class="muted">{t().noGames}</p>;
  return (
    <>
      {own.length > games.length && <p class="help">{t().latest(games.length)}</p>}
      <PlayerSheet stats={stats} records={records} />
    </>
  );
}

function FileStats() {
  if (!openedFile.value) return <p role="status">{t().noFile}</p>;
  const { records, players } = openedFile.value;
  if (!Array.isArray(players)) return <p role="status">{players ? failureText(players) : t().counting}</p>;
  const stats = players.find(({ name }) => name === chosenName.value) ?? players[0];
  if (!stats) return null;
  return (
    <>
      <Select
        label={t().player}
        help={stats.seat_label && t().seatLabel}
        value={stats.name}
        choices={players.map(({ name, games }) => [name, `${name} (${games})`] as const)}
        onChange={(name) => {
          chosenName.value = name;
        }}
      />
      <PlayerSheet stats={stats} records={records} />
    </>
  );
}

export function StatsScreen({ rest }: Address) {
  return (
    <div class="page">
      <Heading title={t().title} up={{ path: "games", title: reviewWords().games }} />
      {rest === "file" ? <FileStats /> : <OwnStats />}
    </div>
  );
}
