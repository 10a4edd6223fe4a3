// The replay that an address carries: gets its positions from the host, or says why it cannot.
import { type Address, href } from "../../core/router";
import { useAnswer } from "../../protocol/useAnswer";
import { Analysis } from "./analysis";
import { readReplayLink } from "./link";
import { Replay } from "./Replay";
import { jsonBytes, MAX_TEXT_BYTES } from "./size";
import { t } from "./strings";
import { failureText } from "./wording";

/** Kept so that coming back from playing on does not start the review again. */
let lastAnalysis: Analysis | undefined;

function NoReplay({ message }: { message: string }) {
  return (
    <div class="page">
      <h1>{t().review}</h1>
      <p role="status">{message}</p>
      <a href={href("games")}>{t().otherGames}</a>
    </div>
  );
}

function LoadedReplay({ record, turn }: { record: string; turn: number }) {
  const { answer, error } = useAnswer({ type: "positions", record });
  if (answer && lastAnalysis?.record !== record) lastAnalysis = new Analysis(record, answer);
  if (lastAnalysis?.record === record) return <Replay analysis={lastAnalysis} firstStep={turn} />;
  return <NoReplay message={error ? failureText(error) : t().reading} />;
}

export function ReplayScreen({ params }: Address) {
  const link = readReplayLink(params);
  if (typeof link === "string") return <NoReplay message={t().badLink[link]} />;
  if (jsonBytes(link.record) > MAX_TEXT_BYTES) {
    return <NoReplay message={failureText({ type: "error", code: "too_long_to_review" })} />;
  }
  return <LoadedReplay key={params.toString()} {...link} />;
}
