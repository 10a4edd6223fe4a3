// The three ways to pass a room or an event on: its code, its link, and the link as a QR code.
import { Icon } from "../../ui/Icon";
import { QrCode } from "../../ui/QrCode";
import { copyText } from "../../ui/share";
import { onLoopback, roomLink } from "./links";
import { t } from "./strings";

interface Props {
  code?: string;
  url?: string;
  words?: { invite: string; qr: string; code: string };
}

export function Invite({ code = "", url = roomLink(code), words = t() }: Props) {
  // Closing the share sheet rejects too, and needs no answer.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <section class="felt invite" aria-label={words.invite}>
      <QrCode text={url} label={words.qr} />
      <div class="invite-code">
        {code && (
          <p>
            <small>{words.code}</small>{" "}
            <b translate={false} data-length={code.length}>
              {code}
            </b>
          </p>
        )}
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
