// The short, lasting link to a game that the server keeps: fetches its record, and opens the replay.
import { useLayoutEffect } from "preact/hooks";
import { type Address, href, navigate } from "../../core/router";
import { useAnswer } from "../../protocol/useAnswer";
import { replayHref } from "../review/link";
import { t } from "./strings";
import { roomErrorText } from "./wording";

export function PlayedScreen({ rest }: Address) {
  const { answer, error } = useAnswer({ type: "replay", replay: rest });
  useLayoutEffect(() => answer && navigate(replayHref(answer.record), { replace: true }), [answer]);
  const problem = error && (error.code === "unknown_table" ? t().noReplay : roomErrorText(error));
  return (
    <div class="page">
      <h1>{t().replay}</h1>
      <p role="status">{problem ?? t().loadingReplay}</p>
      <a href={href("online")}>{t().title}</a>
    </div>
  );
}
