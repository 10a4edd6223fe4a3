// What the board's parts share.
import { useRef } from "preact/hooks";
import { lookUp } from "../../core/i18n";
import type { Answer } from "../../protocol/messages";
import type { Asking } from "../../protocol/useAnswer";
import { Pending } from "../explorer/parts";
import { t } from "./strings";

/** The value, or while there is none the last that there was, so that a screen does not blink between answers. */
export function useLatest<T>(value: T | undefined): T | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}

export function Trouble({ asking }: { asking: Asking<unknown> }) {
  const own = lookUp(t().troubles, asking.error?.code);
  if (!own) return <Pending asking={asking} />;
  return (
    <p role="alert" class="error">
      {own}
    </p>
  );
}

export const nameOf = ({ names }: Answer<"board">, seat: number): string =>
  names[seat] ?? (seat === 0 ? t().you : t().opponent);

/** Undefined unless every card of it is known. */
export function knownHand({ view }: Answer<"board">) {
  const { hand, uncounted } = view.players[view.to_act] ?? {};
  return uncounted || hand?.includes("?") ? undefined : hand;
}
