// The replay that an address carries: gets its positions from the host, or says why it cannot.
import { useEffect, useState } from "preact/hooks";
import { type Address, href } from "../../core/router";
import { host } from "../../protocol/host";
import type { HostError } from "../../protocol/messages";
import { Analysis } from "./analysis";
import { readReplayLink } from "./link";
import { jsonBytes, MAX_TEXT_BYTES, type Positions } from "./messages";
import { Replay } from "./Replay";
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
  const [analysis, setAnalysis] = useState(lastAnalysis?.record === record ? lastAnalysis : undefined);
  const [failure, setFailure] = useState<HostError>();
  const down = host.status.value === "down";
  useEffect(() => {
    if (analysis) return;
    if (jsonBytes(record) > MAX_TEXT_BYTES) return setFailure({ type: "error", code: "too_long_to_review" });
    void host.request<Positions>({ type: "positions", record }).then((reply) => {
      if (reply.type === "error") return setFailure(reply);
      lastAnalysis = new Analysis(record, reply);
      setAnalysis(lastAnalysis);
    });
  }, [down]);
  if (analysis) return <Replay analysis={analysis} firstStep={turn} />;
  return <NoReplay message={failure ? failureText(failure) : t().reading} />;
}

export function ReplayScreen({ params }: Address) {
  const link = readReplayLink(params);
  if (typeof link === "string") return <NoReplay message={t().badLink[link]} />;
  return <LoadedReplay key={params.toString()} {...link} />;
}
