// The judge for a table with real cards: the field as it was told it, and keys to enter the next play.

import { useState } from "preact/hooks";
import { t as board } from "../../board/strings";
import { draftToText } from "../../builder/draft";
import { PlayBuilder } from "../../builder/PlayBuilder";
import { BigNumber } from "../../cards/BigNumber";
import { CardRow } from "../../cards/CardRow";
import { digitsOf } from "../../cards/faces";
import { notify } from "../../core/notices";
import { href } from "../../core/router";
import { errorText, needText } from "../../protocol/errors";
import type { HostError, Ruling } from "../../protocol/messages";
import { useOptions } from "../../setup/useOptions";
import { Icon, type IconName } from "../../ui/Icon";
import { useWakeLock } from "../../ui/useWakeLock";
import { judge, note, position, readPlay, setDraft, type Told, undo } from "./actions";
import { History, LastPlayQuestion, Settings } from "./dialogs";
import { session } from "./state";
import { t } from "./strings";
import { TimerButton, useAlarm } from "./Timer";
import { Verdict } from "./Verdict";
import "./judge.css";

/** The judge deals nothing, so the number of players matters only to the menu of rules. */
const PLAYERS = 2;
/** A longer play on the field is shown by its value alone. */
const MOST_CARDS_SHOWN = 12;

function FieldPanel({ reversed }: { reversed: boolean }) {
  const { follow, turn } = session.value;
  const { top, field } = position();
  const need = needText({ field, reversed });
  return (
    <section class={reversed ? "judge-field felt reversed" : "judge-field felt"} aria-label={board().field}>
      <div class="judge-top">
        {reversed && <span class="chip">{board().reversed}</span>}
        {top && (
          <div class="judge-play" style={{ "--count": top.number.length }}>
            {top.number.length <= MOST_CARDS_SHOWN && <CardRow faces={top.number} />}
            <BigNumber text={digitsOf(top.number)} />
          </div>
        )}
        <p>{need ? t().toBeat(need) : follow ? board().emptyField : t().notFollowing}</p>
      </div>
      {turn > 0 && <TimerButton />}
    </section>
  );
}

function BarButton({ icon, label, off, onClick }: { icon: IconName; label: string; off?: boolean; onClick(): void }) {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} aria-disabled={off} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function JudgeScreen() {
  const { rules, follow, turn, entries, draft } = session.value;
  const [open, setOpen] = useState<"history" | "settings">();
  const [shown, setShown] = useState<{ ruling: Ruling; goesOut?: boolean }>();
  const [unsure, setUnsure] = useState<{ play: string; told: Told }>();
  const [slip, setSlip] = useState<{ error: HostError; about: unknown }>();
  const menu = useOptions(rules, PLAYERS);
  const values = menu.options?.values;
  const awake = useWakeLock();
  useAlarm();
  const reversed = position().reversed ?? values?.["start-reversed"] === "on";
  const close = () => setOpen(undefined);
  // A complaint lasts for as long as the cards that it is about.
  const complain = (error: HostError) => setSlip({ error, about: session.value.draft });
  const error = slip?.about === draft ? slip.error : undefined;

  async function ask(play: string, told: Told = {}) {
    const reply = await judge(play, told);
    if (!reply) return;
    setUnsure(reply === "last_play?" ? { play, told } : undefined);
    setShown(undefined);
    if (reply === "last_play?") return;
    if ("verdict" in reply) setShown({ ruling: reply, goesOut: told.goesOut });
    else complain(reply);
  }

  function newGame() {
    note("new");
    notify(t().begun);
  }

  return (
    <div class="judge">
      <div class="judge-bar">
        <a class="button quiet" href={href("")} aria-label={t().home} title={t().home}>
          <Icon name="back" />
        </a>
        <h1>{t().title}</h1>
        <button type="button" class="button small" onClick={newGame}>
          {t().newGame}
        </button>
        <BarButton icon="undo" label={t().undo} off={entries.length === 0} onClick={undo} />
        <BarButton icon="list" label={t().history} onClick={() => setOpen("history")} />
        <BarButton icon="sliders" label={t().settings} onClick={() => setOpen("settings")} />
      </div>
      <FieldPanel reversed={reversed} />
      <PlayBuilder
        draft={draft}
        onChange={setDraft}
        onSubmit={(draft) => void ask(draftToText(draft))}
        read={readPlay}
        onUnreadable={complain}
        composites={values?.composites !== "off"}
        submitLabel={t().judge}
        wanted={position().field?.cards}
        note={
          error && (
            <p role="alert" class="error">
              {error.reason === "not_in_hand" ? t().notInDeck : errorText(error)}
            </p>
          )
        }
      >
        {follow && (
          <button
            type="button"
            class="button"
            aria-disabled={!position().field}
            onClick={() => position().field && note("clear")}
          >
            {t().clear}
          </button>
        )}
        {turn > 0 && (
          <button type="button" class="button" onClick={() => note("pass")}>
            {t().pass}
          </button>
        )}
      </PlayBuilder>
      {shown && (
        <Verdict
          {...shown}
          onCorrect={(told) => void ask(shown.ruling.play.text, { ...told, again: true })}
          onClose={() => setShown(undefined)}
        />
      )}
      {unsure && (
        <LastPlayQuestion
          onAnswer={(goesOut) => void ask(unsure.play, { ...unsure.told, goesOut })}
          onClose={() => setUnsure(undefined)}
        />
      )}
      {open === "history" && <History onClose={close} />}
      {open === "settings" && <Settings menu={menu} reversed={reversed} awake={awake} onClose={close} />}
    </div>
  );
}
