// On every screen: the call to a player's table, and on the start screen the way back to their event.
import { useEffect } from "preact/hooks";
import { address } from "../../core/router";
import { chime, useSound } from "../../ui/sound";
import { alerts } from "../online/memory";
import { myMatch, opponentIn } from "./draw";
import { eventHref, matchIn, tableHref } from "./links";
import { eventBeingPlayed } from "./memory";
import { follow, followed, unfollow } from "./session";
import { t } from "./strings";
import { nameOf, titleOf } from "./wording";

function Banner({ text, target, label }: { text: string; target: string; label: string }) {
  return (
    <p class="room-call urgent">
      <bdi>{text}</bdi>
      <a class="button small primary" href={target}>
        {label}
      </a>
    </p>
  );
}

export function EventCalls() {
  const { path, rest } = address.value;
  // An event's own screens choose what to follow.
  const inEvent = path.startsWith("event");
  const own = eventBeingPlayed()?.code;
  useEffect(() => {
    if (inEvent) return;
    if (own) follow(own);
    else unfollow();
  }, [inEvent, own]);

  const event = followed.value?.event.value;
  const match = event ? myMatch(event) : undefined;
  useSound(alerts.value.sound && !!event?.me && event.about.phase !== "finished");
  useEffect(() => {
    if (match && alerts.value.sound) chime();
  }, [match?.id]);

  if (!event?.me) return null;
  const toPage = { target: eventHref(event.code), label: t().open };
  if (!match) return path === "" ? <Banner text={t().enteredIn(titleOf(event))} {...toPage} /> : null;
  // The event's page has a call of its own, and the projector is for the hall.
  const there = path === "event-table" && matchIn(rest) === match.id;
  if (there || path === "event" || path === "event-screen") return null;
  const text = t().call(nameOf(event, opponentIn(match.sides, event.me.id)));
  const toTable = { target: tableHref(event.code, match.id), label: t().toTable };
  return <Banner text={text} {...(event.about.event.real_cards ? toPage : toTable)} />;
}
