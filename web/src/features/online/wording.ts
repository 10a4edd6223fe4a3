// Rooms and their errors in words.
import { seating } from "../../board/seating";
import { lookUp } from "../../core/i18n";
import { errorText } from "../../protocol/errors";
import type { HostError, Listing } from "../../protocol/messages";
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

export const matchText = (wins: number): string => (wins > 1 ? t().firstTo(wins) : t().oneGame);

/** What someone should know before sitting down. */
export function roomSummary({ settings: { rules, clock = {}, assist }, room }: Listing): string {
  const timed = clock.turn || clock.bank || clock.game;
  return [
    ...rulesWords(rules),
    clock.turn ? t().perTurn(duration(clock.turn)) : !timed && t().noClock,
    clock.study && t().study(duration(clock.study)),
    clock.bank && t().bank(duration(clock.bank)),
    clock.game && t().perGame(duration(clock.game)),
    losesOnTime(clock) && t().timeLoses,
    matchText(room.wins),
    room.first === "loser" && t().loserFirst,
    assist && tableWords().assistOn,
  ]
    .filter(Boolean)
    .join(" · ");
}
