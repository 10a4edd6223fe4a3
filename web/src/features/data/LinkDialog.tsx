// One device's offer to another: a QR code, a link, and a code to type.
import { useEffect, useState } from "preact/hooks";
import { href, shareable } from "../../core/router";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { QrCode } from "../../ui/QrCode";
import { copyText } from "../../ui/share";
import { onLoopback } from "../online/links";
import { copyState, makeLink, syncCopy } from "./copy";
import { type CopyProblem, problemOf } from "./copyClient";
import { t } from "./strings";

const POLL_MS = 2000;

const devices = () => (typeof copyState.value === "object" ? copyState.value.devices : 0);

function Offer({ code, seconds, onAgain }: { code: string; seconds: number; onAgain(): void }) {
  const [before] = useState(devices);
  const [until] = useState(() => Date.now() + seconds * 1000);
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    if (expired) return undefined;
    const timer = setInterval(() => (Date.now() < until ? syncCopy() : setExpired(true)), POLL_MS);
    return () => clearInterval(timer);
  }, [expired]);
  if (devices() > before) return <p role="status">{t().linkUsed}</p>;
  if (expired) {
    return (
      <button type="button" class="button" onClick={onAgain}>
        {t().newCode}
      </button>
    );
  }
  const url = shareable(href(`link/${code}`));
  return (
    <>
      <p>{t().linkHelp}</p>
      <div class="data-offer">
        <QrCode text={url} label={t().qr} />
        <b translate={false}>{code.replace(/(.{4})(?=.)/g, "$1-")}</b>
        <button type="button" class="button small" onClick={() => copyText(url)}>
          <Icon name="link" />
          {t().copyLink}
        </button>
      </div>
      <p class="help">{t().linkCaution(Math.round(seconds / 60))}</p>
      {onLoopback() && (
        <p class="help">
          {t().loopback} <code>--host 0.0.0.0</code>
        </p>
      )}
    </>
  );
}

export function LinkDialog({ onClose }: { onClose(): void }) {
  const [link, setLink] = useState<{ code: string; seconds: number } | CopyProblem>();
  function make() {
    setLink(undefined);
    makeLink().then(setLink, (error) => setLink(problemOf(error)));
  }
  useEffect(make, []);
  return (
    <Dialog title={t().link} onClose={onClose}>
      {link === undefined ? (
        <p role="status">{t().states.unknown}</p>
      ) : typeof link === "string" ? (
        <p role="alert" class="error">
          {t().failures[link]}
        </p>
      ) : (
        <Offer {...link} onAgain={make} />
      )}
    </Dialog>
  );
}
