// Taking over the position on the screen, against bots.
import { useState } from "preact/hooks";
import { asLevel, levelName, nameAt, type Sitter } from "../../board/seating";
import type { OpenView, SeatSettings } from "../../protocol/messages";
import { useOptions } from "../../setup/useOptions";
import { Segmented } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { offerGame, setup } from "../play/current";
import type { Analysis } from "./analysis";
import { t } from "./strings";

interface Props {
  analysis: Analysis;
  point: { turn: number; drawn: boolean };
  view: OpenView;
  sitters: readonly Sitter[];
  onLeave(): void;
}

function PlayOnForm({ analysis, point, view, sitters, onLeave }: Props) {
  const [seat, setSeat] = useState(view.to_act);
  const [bot, setBot] = useState(sitters.find(({ bot }) => asLevel(bot))?.bot ?? "strong");
  const [drawn, setDrawn] = useState(point.drawn);
  const hasDraw = point.drawn && analysis.positions.turns[point.turn]?.events[0]?.type === "drew";
  const levels = useOptions("official", 2).options?.bots ?? [bot];
  const playing = view.players.flatMap(({ standing }, seat) => (standing === "playing" ? [seat] : []));
  const start = () => {
    const seats = sitters.map((_, other): SeatSettings => (other === seat ? { kind: "human" } : { kind: "bot", bot }));
    const { assist, pace } = setup.value;
    onLeave();
    offerGame({
      settings: { rules: analysis.positions.rules, seats, assist, pace },
      takeover: { record: analysis.record, turn: point.turn, drawn },
    });
  };
  return (
    <>
      <Segmented
        label={t().playAs}
        value={seat}
        choices={playing.map((seat) => [seat, nameAt(sitters, seat)])}
        onChange={(seat) => setSeat(seat)}
      />
      {hasDraw && (
        <Segmented
          label={t().startFrom}
          value={drawn ? "after" : "before"}
          choices={[
            ["after", t().afterDraw],
            ["before", t().beforeDraw],
          ]}
          onChange={(when) => setDrawn(when === "after")}
        />
      )}
      <Segmented
        label={t().opponent}
        value={bot}
        choices={levels.map((level) => [level, levelName(level)])}
        onChange={(bot) => setBot(bot)}
        help={t().playOnHelp}
      />
      <button type="button" class="button primary" data-autofocus onClick={start}>
        {t().start}
      </button>
    </>
  );
}

export function PlayOn(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t().playOn}
      </button>
      {open && (
        <Dialog title={t().playOn} onClose={() => setOpen(false)}>
          <PlayOnForm {...props} />
        </Dialog>
      )}
    </>
  );
}
