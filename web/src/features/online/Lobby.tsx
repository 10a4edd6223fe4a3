// The rooms that are listed in public, kept fresh while they are on the screen.
import { useEffect, useRef } from "preact/hooks";
import type { Answer, Listing } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { t as playWords } from "../play/strings";
import { roomHref } from "./links";
import { canJoin, openSeats } from "./seats";
import { t } from "./strings";
import { namesIn, roomSummary } from "./wording";

const REFRESH_MS = 3000;

export function useLobby(): Answer<"lobby"> | undefined {
  const { answer, error, retry } = useAnswer({ type: "lobby" });
  const last = useRef(answer);
  last.current = answer ?? last.current;
  useEffect(() => {
    const timer = (answer ?? error) && setInterval(() => document.hidden || retry(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [answer, error]);
  return last.current;
}

function ListedRoom({ room }: { room: Listing }) {
  const open = canJoin(room);
  return (
    <a class="listing" href={roomHref(room.code)}>
      <span>
        <b>
          <bdi>{t().roomOf(namesIn(room)[room.owner] ?? "")}</bdi>
        </b>{" "}
        <span class={open ? "chip" : "chip plain"}>
          {open ? t().seatsOpen(openSeats(room)) : room.phase === "playing" ? t().playing : t().full}
        </span>
        <small>{roomSummary(room)}</small>
      </span>
      <span class="button small">{open ? t().join : t().watch}</span>
    </a>
  );
}

export function Lobby({ rooms }: { rooms?: Listing[] }) {
  return (
    <section class="panel">
      <h2>{t().lobby}</h2>
      {rooms?.length ? (
        <ul class="online-list">
          {rooms.map((room) => (
            <li key={room.code}>
              <ListedRoom room={room} />
            </li>
          ))}
        </ul>
      ) : (
        <p class="muted">{rooms ? t().lobbyEmpty : playWords().loading}</p>
      )}
    </section>
  );
}
