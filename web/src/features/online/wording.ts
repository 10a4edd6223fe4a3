// Rooms and their errors in words.
import { seating } from "../../board/seating";
import { lookUp } from "../../core/i18n";
import { errorText } from "../../protocol/errors";
import type { HostError, Listing, RoomOptions, Settings } from "../../protocol/messages";
import { duration, losesOnTime } from "../../setup/ClockForm";
import { rulesWords } from "../../setup/ruleWords";
import { t as tableWords } from "../../table/strings";
import { t } from "./strings";

export function roomErrorText(error: HostError): string {
  if (error.code === "rate_limited" && error.retry) return t().wait(Math.ceil(error.retry / 1000));
  return lookUp(t().errors, error.code) ?? errorText(error);
}

/** Everyone by name, the viewer too. */
export const namesIn = (room: Listing): string[] => seating(room.settings.seats).map(({ name }) => name);

export function matchText({ wins, games = 0 }: Pick<RoomOptions, "wins" | "games">): string {
  if ((games || wins) === 1) return t().oneGame;
  return games ? t().fixedGames(games) : t().firstTo(wins);
}

interface Terms {
  settings: Omit<Settings, "seats">;
  room: Omit<RoomOptions, "listed">;
}

/** What someone should know before sitting down. */
export function roomSummary(
  { settings: { rules, clock = {}, assist }, room }: Terms,
  length = matchText(room),
): string {
  const timed = clock.turn || clock.bank || clock.game;
  return [
    ...rulesWords(rules),
    clock.turn ? t().perTurn(duration(clock.turn)) : !timed && t().noClock,
    clock.study && t().study(duration(clock.study)),
    clock.bank && t().bank(duration(clock.bank)),
    clock.game && t().perGame(duration(clock.game)),
    clock.game && room.timed_draws && t().timedDraws,
    losesOnTime(clock) && t().timeLoses,
    length,
    room.first === "loser" && t().loserFirst,
    assist && tableWords().assistOn,
  ]
    .filter(Boolean)
    .join(" · ");
}
