// The verdict, over the whole screen and facing both sides of the table. It stays until the next play is to be entered.

import { useLayoutEffect, useRef } from "preact/hooks";
import { needText } from "../../protocol/errors";
import type { Ruling } from "../../protocol/messages";
import { Icon } from "../../ui/Icon";
import { MathText } from "../../ui/MathText";
import { missedTheField, note, type Told, undo } from "./actions";
import { session } from "./state";
import { t } from "./strings";
import { TimeLeft } from "./Timer";
import { useFit } from "./useFit";
import { wordRuling } from "./wording";
import "./verdict.css";

function Side({ ruling, opposite }: { ruling: Ruling; opposite?: boolean }) {
  const { follow, turn } = session.value;
  const words = wordRuling(ruling);
  const { title, number, factors, why, result } = words;
  const need = follow && ruling.verdict === "legal" && needText(ruling);
  const fit = useFit(JSON.stringify(words));
  return (
    <div
      ref={fit}
      class={opposite ? "ruling-side opposite" : "ruling-side"}
      id={opposite ? undefined : "ruling"}
      aria-hidden={opposite}
    >
      <div class="ruling-words">
        <strong class="ruling-title" style={{ "--length": title.length }}>
          {ruling.verdict !== "rejected" && <Icon name={ruling.verdict === "legal" ? "ring" : "close"} />}
          {title}
        </strong>
        <div class="ruling-grounds">
          <p class="ruling-sum">
            {number && <span style={{ "--length": number.length }}>{number}</span>}{" "}
            {factors && (
              <span class="ruling-factors" style={{ "--length": factors.length }}>
                <MathText text={factors} />
              </span>
            )}
          </p>
          {why && (
            <p class="ruling-why">
              <MathText text={why} />
            </p>
          )}
        </div>
        <div class="ruling-next">
          {result && <p class="ruling-result">{result}</p>}
          {need && <p>{t().toBeat(need)}</p>}
          {turn > 0 && <TimeLeft />}
        </div>
      </div>
    </div>
  );
}

interface Props {
  ruling: Ruling;
  /** The judge was told that this was the player's last play. */
  goesOut?: boolean;
  onCorrect(told: Told): void;
  onClose(): void;
}

export function Verdict({ ruling, goesOut, onCorrect, onClose }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".ruling-go")?.focus();
    return () => dialog?.close();
  }, []);
  const { follow, mirror } = session.value;
  const correction = missedTheField(ruling)
    ? { label: t().cleared, told: { cleared: true } }
    : ruling.finish_matters && { label: goesOut ? t().notOut : t().goesOut, told: { goesOut: !goesOut } };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap anywhere is Next, which has the focus
    <dialog
      ref={ref}
      class={`ruling felt ruling-${wordRuling(ruling).tone}`}
      aria-label={t().verdict}
      aria-describedby="ruling"
      onCancel={onClose}
      onClick={onClose}
    >
      {mirror && <Side ruling={ruling} opposite />}
      <Side ruling={ruling} />
      <div class="ruling-actions">
        <button type="button" class="button" aria-label={t().undo} title={t().undo} onClick={undo}>
          <Icon name="undo" />
        </button>
        {correction ? (
          <button
            type="button"
            class="button"
            onClick={(event) => {
              event.stopPropagation();
              onCorrect(correction.told);
            }}
          >
            {correction.label}
          </button>
        ) : (
          follow &&
          ruling.field && (
            <button type="button" class="button" onClick={() => note("clear")}>
              {t().clear}
            </button>
          )
        )}
        <button type="button" class="button ruling-go">
          {t().next}
        </button>
      </div>
    </dialog>
  );
}
