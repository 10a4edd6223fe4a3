// #/link/CODE: what the other device's copy holds, and the question whether to join it. Opening it changes nothing.
import { useEffect, useState } from "preact/hooks";
import { notify } from "../../core/notices";
import { type Address, href, navigate } from "../../core/router";
import { Contents } from "./Contents";
import { joinLink, previewLink } from "./copy";
import { type CopyProblem, problemOf } from "./copyClient";
import { entryOf } from "./copyMerge";
import { copiedEntries } from "./kinds";
import { t, when } from "./strings";

function Invitation({ code }: { code: string }) {
  const [preview, setPreview] = useState<Awaited<ReturnType<typeof previewLink>>>();
  const [problem, setProblem] = useState<CopyProblem>();
  const [joining, setJoining] = useState(false);
  const fail = (error: unknown) => {
    setProblem(problemOf(error));
    setJoining(false);
  };
  useEffect(() => void previewLink(code).then(setPreview, fail), []);
  function join() {
    setJoining(true);
    joinLink(code).then(() => {
      notify(t().joined);
      navigate(href("data"), { replace: true });
    }, fail);
  }
  const asking = preview && !preview.linked;
  return (
    <section class="panel">
      {!preview && !problem && <p role="status">{t().states.unknown}</p>}
      {preview?.linked && <p>{t().alreadyLinked}</p>}
      {asking && (
        <>
          <p>{t().savedOn(when(preview.saved))}</p>
          <Contents parts={copiedEntries().map((entry) => ({ entry, ...entryOf(preview.copy, entry) }))} />
          <p class="help">{t().joinHelp}</p>
        </>
      )}
      {problem && (
        <p role="alert" class="error">
          {t().failures[problem]}
        </p>
      )}
      <div class="data-actions">
        <a class="button" href={href("data")}>
          {asking ? t().cancel : t().title}
        </a>
        {asking && (
          <button type="button" class="button primary" disabled={joining} onClick={join}>
            {t().join}
          </button>
        )}
      </div>
    </section>
  );
}

export function LinkScreen({ rest }: Address) {
  return (
    <div class="page">
      <h1>{t().joinTitle}</h1>
      <Invitation key={rest} code={rest} />
    </div>
  );
}
