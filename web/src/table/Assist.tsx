// With assist on, the judge's opinion of the cards before they are played.
import { useEffect, useState } from "preact/hooks";
import { t as board } from "../board/strings";
import { briefFaultText } from "../board/wording";
import { type Draft, draftToMath, draftToText } from "../builder/draft";
import { errorText } from "../protocol/errors";
import type { Preview } from "../protocol/messages";
import { MathText } from "../ui/MathText";
import type { TableSession, TableState } from "./session";
import { t } from "./strings";

const SETTLE_MS = 80;

export function Assist({ session, state, draft }: { session: TableSession; state: TableState; draft: Draft }) {
  const play = draftToText(draft);
  const [answer, setAnswer] = useState<{ play: string; preview: Preview } | null>(null);
  useEffect(() => {
    if (!play) return undefined;
    const timer = setTimeout(async () => {
      // While a sign waits for its cards, the product so far is that of what comes before it.
      const reply = await session.connection.request({ type: "preview", play: play.replace(/[=*^](?=\||$)/, "") });
      if (reply.type === "answer") setAnswer({ play, preview: reply });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [session, play, state.step]);

  if (answer?.play !== play) return null;
  const { preview } = answer;
  if (preview.verdict === "legal" && preview.kind) {
    return <span class="assist good">✓ {board().kinds[preview.kind]}</span>;
  }
  if (preview.product && preview.reason !== "base_not_prime") {
    return <span class="assist">{t().product(preview.product)}</span>;
  }
  if (preview.verdict === "rejected") {
    return <span class="assist">{errorText({ code: "rejected", reason: preview.reason }, state.view)}</span>;
  }
  return (
    <span class="assist bad">
      ✗ <MathText text={briefFaultText(preview, draftToMath(draft).split(" ")[0] ?? "")} />
    </span>
  );
}
