// The short, lasting link to a game that the server keeps: fetches its record, and opens the replay.
import { useEffect, useState } from "preact/hooks";
import { type Address, href, navigate } from "../../core/router";
import { host } from "../../protocol/host";
import type { HostError } from "../../protocol/messages";
import { replayHref } from "../review/link";
import { t } from "./strings";
import { roomErrorText } from "./wording";

export function PlayedScreen({ rest }: Address) {
  const [error, setError] = useState<HostError>();
  const down = host.status.value === "down";
  useEffect(() => {
    let wanted = true;
    void host.request<{ record: string }>({ type: "replay", replay: rest }).then((reply) => {
      if (!wanted) return;
      if (reply.type === "error") setError(reply);
      else navigate(replayHref(reply.record), { replace: true });
    });
    return () => {
      wanted = false;
    };
  }, [rest, down]);
  const problem = error && (error.code === "unknown_table" ? t().noReplay : roomErrorText(error));
  return (
    <div class="page">
      <h1>{t().replay}</h1>
      <p role="status">{problem ?? t().loadingReplay}</p>
      <a href={href("online")}>{t().title}</a>
    </div>
  );
}
