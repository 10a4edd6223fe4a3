// What has happened, newest last. Screen readers hear each new line.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../protocol/messages";
import { MathText } from "../ui/MathText";
import type { Sitter } from "./seating";
import { t } from "./strings";
import { eventText } from "./wording";
import "./board.css";

export function Log({ events, sitters }: { events: readonly GameEvent[]; sitters: readonly Sitter[] }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [events.length, t()]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <div ref={box} class="log" role="log" aria-relevant="additions" aria-label={t().log} tabIndex={0}>
      <p>{t().logEmpty}</p>
      {events.map((event, i) => (
        <p key={i} data-event={event.type}>
          <MathText text={eventText(event, sitters)} />
        </p>
      ))}
    </div>
  );
}
