// The three ways to pass a room on: its code, its link, and the link as a QR code.
import { Icon } from "../../ui/Icon";
import { QrCode } from "../../ui/QrCode";
import { copyText } from "../../ui/share";
import { onLoopback, roomLink } from "./links";
import { t } from "./strings";

export function Invite({ code }: { code: string }) {
  const url = roomLink(code);
  // Closing the share sheet rejects too, and needs no answer.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <section class="felt invite" aria-label={t().invite}>
      <QrCode text={url} label={t().qr} />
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
