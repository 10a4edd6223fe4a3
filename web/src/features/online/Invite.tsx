// The three ways to pass a room on: its code, its link, and the link as a QR code.
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { Icon } from "../../ui/Icon";
import { copyText } from "../../ui/share";
import { onLoopback, roomLink } from "./links";
import { t } from "./strings";

/** The white margin, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr" role="img" aria-label={t().qr} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function Invite({ code }: { code: string }) {
  const url = roomLink(code);
  // Closing the share sheet rejects too, and needs no answer.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <section class="felt invite" aria-label={t().invite}>
      <QrCode text={url} />
      <div class="invite-code">
        <p>
          <small>{t().code}</small> <b translate={false}>{code}</b>
        </p>
        <button type="button" class="button small" onClick={() => copyText(url)}>
          <Icon name="link" />
          {t().copyLink}
        </button>
        {"share" in navigator && (
          <button type="button" class="button small" onClick={share}>
            {t().share}
          </button>
        )}
      </div>
      <p class="invite-link">{url}</p>
      {onLoopback() && (
        <p>
          {t().loopback} <code>--host 0.0.0.0</code>
        </p>
      )}
    </section>
  );
}
