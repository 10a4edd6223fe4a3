// The two things that a play can leave open: a joker's value, and which cards typed digits mean.
import { PlayCards } from "../cards/CardRow";
import type { Play } from "../protocol/messages";
import { Dialog } from "../ui/Dialog";
import { MathText } from "../ui/MathText";
import { useRoving } from "../ui/roving";
import { t } from "./strings";
import "./builder.css";

const JOKER_VALUES = Array.from({ length: 14 }, (_, value) => value);

interface JokerProps {
  /** The number so far, with "?" for the joker. */
  number?: string;
  onPick(value: number): void;
  /** Offers to leave the joker undeclared, as a play of its own. */
  onAlone?(): void;
  onClose(): void;
}

export function JokerPicker({ number, onPick, onAlone, onClose }: JokerProps) {
  const roving = useRoving(JOKER_VALUES.length);
  return (
    <Dialog title={t().jokerTitle} onClose={onClose}>
      {number && (
        <p class="joker-number">
          <MathText text={number} />
        </p>
      )}
      <div class="joker-values" role="toolbar" aria-label={t().joker} onKeyDown={roving.onKeyDown}>
        {JOKER_VALUES.map((value) => (
          <button
            key={value}
            type="button"
            class="button"
            data-autofocus={value === 0 || undefined}
            onClick={() => onPick(value)}
            {...roving.item(value)}
          >
            {value}
          </button>
        ))}
      </div>
      {onAlone && (
        <button type="button" class="button" onClick={onAlone}>
          {t().jokerAlone}
        </button>
      )}
    </Dialog>
  );
}

interface ReadingProps {
  plays: readonly Play[];
  onPick(play: Play): void;
  onClose(): void;
}

export function ReadingPicker({ plays, onPick, onClose }: ReadingProps) {
  return (
    <Dialog title={t().which} onClose={onClose}>
      {plays.map((play, i) => (
        <button
          key={play.text}
          type="button"
          class="button reading"
          data-autofocus={i === 0 || undefined}
          onClick={() => onPick(play)}
        >
          <PlayCards play={play} />
        </button>
      ))}
    </Dialog>
  );
}
