// Making a play from a hand, by tapping or by typing. It needs no table: the parent holds the draft and takes the result.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardKeys } from "../cards/CardKeys";
import { CARD_TEXT } from "../cards/cardText";
import { faceOf } from "../cards/faces";
import { Hand, type HeldCard } from "../cards/Hand";
import type { HostError, Play, Rank } from "../protocol/messages";
import {
  type Draft,
  declared,
  draftOf,
  draftToMath,
  heldToken,
  isLoneJoker,
  isUndeclared,
  looseToken,
  without,
} from "./draft";
import { JokerPicker, ReadingPicker } from "./questions";
import { t } from "./strings";
import { Tools } from "./Tools";
import { Tray } from "./Tray";
import { type ReadPlay, useTyping } from "./useTyping";

interface Props {
  /** Without one there is a key for each rank, as for real cards. */
  hand?: readonly Rank[];
  draft: Draft;
  onChange(draft: Draft): void;
  /** Jokers are declared by now; draftToText() gives the play. */
  onSubmit(draft: Draft): void;
  /** Turns typed text into plays. Without it there is no text box. */
  read?: ReadPlay;
  onUnreadable?(error: HostError): void;
  /** Words that may be typed in place of a play. */
  commands?: ReadonlyMap<string, () => void>;
  composites?: boolean;
  /** The cards are only being picked, as for a discard: no number, no signs and no joker values. */
  picking?: boolean;
  /** How many cards the field asks for. */
  wanted?: number;
  /** The main button looks off. It still submits, so that the parent can say why. */
  waiting?: boolean;
  submitLabel?: string;
  /** Shown under the number. */
  note?: ComponentChildren;
  /** Buttons before the main one. */
  children?: ComponentChildren;
}

const narrow = matchMedia("(max-width: 480px), (max-height: 480px)");

/** Scrolls the page as the tray grows or shrinks, so that what lies under it stays under the finger. */
function useSteady(draft: Draft) {
  const ref = useRef<HTMLDivElement>(null);
  const before = ref.current?.getBoundingClientRect().top;
  useLayoutEffect(() => {
    if (ref.current && before !== undefined && draft.length > 0) {
      scrollBy(0, ref.current.getBoundingClientRect().top - before);
    }
  }, [draft]);
  return ref;
}

type Question = { draft: Draft; joker: string; submit: boolean } | { plays: Play[] };

export function PlayBuilder(props: Props) {
  const { hand, draft, onChange, read, picking, composites = true } = props;
  const [question, setQuestion] = useState<Question | null>(null);
  const steady = useSteady(draft);
  const typing = useTyping({ read, hand, draft, onChange, onEnter: submit });

  /** Asks about each undeclared joker, and then takes the draft. */
  function settle(next: Draft, andSubmit: boolean, alone = andSubmit) {
    const joker = picking || (alone && isLoneJoker(next)) ? undefined : next.find(isUndeclared);
    setQuestion(joker ? { draft: next, joker: joker.id, submit: andSubmit } : null);
    if (joker) return;
    if (!andSubmit) return onChange(next);
    typing.mirror(next);
    // What is typed next replaces a play that was turned down.
    if (document.activeElement === typing.input.current) typing.input.current?.select();
    props.onSubmit(next);
  }

  function tap(held: HeldCard) {
    if (draft.some(({ id }) => id === held.id)) onChange(without(draft, held.id));
    else settle([...draft, heldToken(held)], false);
  }

  async function submit() {
    const text = (typing.input.current?.value ?? "").trim();
    if (!text || !read) return settle(draft, true);
    const command = props.commands?.get(text.normalize("NFKC").toLowerCase());
    if (command) {
      typing.clear();
      return command();
    }
    const reply = await read(text);
    if (reply.type === "error") props.onUnreadable?.(reply);
    else if (reply.plays.length > 1) setQuestion({ plays: reply.plays });
    else if (reply.plays[0]) settle(draftOf(reply.plays[0], hand), true);
  }

  const close = () => setQuestion(null);
  return (
    <form
      class="builder"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Tray draft={draft} onChange={onChange} picking={picking} wanted={props.wanted} note={props.note} />
      <div ref={steady} class="builder-keys">
        <Tools
          draft={draft}
          onChange={(next) => (next.length > draft.length ? settle(next, false) : onChange(next))}
          signs={composites && !picking}
          hand={hand}
        />
        {read && (
          <input
            ref={typing.input}
            class="input typed"
            aria-label={t().typed}
            placeholder={narrow.matches ? t().typedShort : t().typedExample}
            {...CARD_TEXT}
            enterkeyhint="send"
            value={typing.text}
            onInput={(event) => typing.type(event.currentTarget.value)}
          />
        )}
      </div>
      {hand ? (
        <Hand cards={hand} chosen={new Set(draft.map(({ id }) => id))} onTap={tap} />
      ) : (
        <CardKeys onTap={(card) => settle([...draft, looseToken(faceOf(card))], false)} />
      )}
      <div class="builder-actions">
        {props.children}
        <button type="submit" class="button primary" aria-disabled={props.waiting}>
          {props.submitLabel ?? t().play}
        </button>
      </div>
      {question && "plays" in question && (
        <ReadingPicker plays={question.plays} onPick={(play) => settle(draftOf(play, hand), true)} onClose={close} />
      )}
      {question && "joker" in question && (
        <JokerPicker
          key={question.joker}
          number={isLoneJoker(question.draft) ? undefined : draftToMath(question.draft)}
          onPick={(value) => settle(declared(question.draft, question.joker, value), question.submit)}
          onAlone={isLoneJoker(question.draft) ? () => settle(question.draft, false, true) : undefined}
          onClose={close}
        />
      )}
    </form>
  );
}
