// The cards laid down so far and the number that they form. Tap one to take it back, or drag it to reorder.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { BigNumber } from "../cards/BigNumber";
import { Card } from "../cards/Card";
import { digitsOf } from "../cards/faces";
import { arrowStep, useRoving } from "../ui/roving";
import { type Draft, draftToMath, facesIn, isLoneJoker, moved, without } from "./draft";
import { t } from "./strings";
import { useDrag } from "./useDrag";
import "./builder.css";

const GLYPHS = { "=": "=", "*": "×", "^": "^" };

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
  /** The cards are only being picked, and form no number. */
  picking?: boolean;
  /** How many cards the number must have, to answer the field. */
  wanted?: number;
  /** Shown under the number. */
  note?: ComponentChildren;
}

/** More than this are not counted at a glance. */
const FEW_CARDS = 4;

/** The cards and digits of the number, without its factors: "17 / 20 cards · 23 digits". */
function Count({ draft, wanted = 0 }: Pick<Props, "draft" | "wanted">) {
  const factorsAt = draft.findIndex((token) => token.sign);
  const faces = facesIn(factorsAt < 0 ? draft : draft.slice(0, factorsAt));
  if (faces.length === 0 || isLoneJoker(draft) || Math.max(faces.length, wanted) <= FEW_CARDS) return null;
  return (
    <span class={wanted > 0 && faces.length > wanted ? "tray-count error" : "tray-count"}>
      {wanted > 0 ? t().cardsOf(faces.length, wanted) : t().cards(faces.length)} · {t().digits(digitsOf(faces).length)}
    </span>
  );
}

export function Tray({ draft, onChange, picking, wanted, note }: Props) {
  const helpId = useId();
  const row = useRef<HTMLDivElement>(null);
  const focusNext = useRef<number | null>(null);
  const roving = useRoving(draft.length);
  const drag = useDrag((from, to) => onChange(moved(draft, from, to)));

  useLayoutEffect(() => {
    if (focusNext.current === null) return;
    const buttons = row.current?.querySelectorAll("button") ?? [];
    (buttons[Math.min(focusNext.current, buttons.length - 1)] ?? row.current)?.focus();
    focusNext.current = null;
  }, [draft]);

  function moveByKey(event: KeyboardEvent, from: number) {
    const step = arrowStep(event.key);
    if (!step || !event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!draft[from + step]) return;
    focusNext.current = from + step;
    onChange(moved(draft, from, from + step));
  }

  let raised = false;
  return (
    <div class="tray">
      <div class="tray-number" aria-live="polite" aria-atomic="true">
        {draft.length > 0 && !picking && <BigNumber text={isLoneJoker(draft) ? t().joker : draftToMath(draft)} />}
        {!picking && <Count draft={draft} wanted={wanted} />}
        {note}
      </div>
      {draft.length === 0 && <p class="tray-empty">{picking ? t().emptyDiscard : t().empty}</p>}
      <div
        ref={row}
        class="tray-cards"
        role="toolbar"
        tabIndex={-1}
        aria-label={t().tray}
        aria-describedby={helpId}
        style={{ "--count": Math.max(draft.length, 1) }}
        onKeyDown={roving.onKeyDown}
      >
        {draft.map((token, i) => {
          if (token.sign) raised = token.sign === "^";
          const kind = token.sign ? "tray-sign" : raised ? "raised" : "";
          return (
            <button
              key={token.id}
              type="button"
              class={`card-button ${kind} ${drag.lifted === i ? "lifted" : ""}`}
              style={drag.styleOf(i)}
              aria-label={token.sign && t().signs[token.sign]}
              onPointerDown={(event) => drag.start(event, i)}
              onKeyDown={(event) => moveByKey(event, i)}
              onClick={(event) => {
                if (drag.endsDrag(event)) return;
                if (event.detail === 0) focusNext.current = i;
                onChange(without(draft, token.id));
              }}
              {...roving.item(i)}
            >
              {token.sign ? GLYPHS[token.sign] : <Card face={token.face} />}
            </button>
          );
        })}
      </div>
      <span id={helpId} hidden>
        {t().trayHelp}
      </span>
    </div>
  );
}
