// "#/event-key/TOKEN": a secret link. Keeps its token, and goes on to an address that is safe to show and to share.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Address, navigate } from "../../core/router";
import { PROTOCOL_VERSION } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { codeIn, eventHref } from "./links";
import { keepEvent, keptEvent } from "./memory";
import { Action, Message } from "./parts";
import { unfollow } from "./session";
import { t } from "./strings";
import { eventErrorText } from "./wording";

function Key({ token }: { token: string }) {
  const code = codeIn(token);
  const { answer, error } = useAnswer({ type: "event_follow", version: PROTOCOL_VERSION, code, tokens: [token] });
  const [held] = useState(keptEvent(code)?.player);
  const role = answer?.organiser
    ? "organiser"
    : answer?.commentator
      ? "commentator"
      : answer?.entrant !== undefined && "player";
  const replaces = role === "player" && !!held && held !== token;
  const goOn = () => navigate(eventHref(code), { replace: true });
  function take() {
    if (role) keepEvent(code, { [role]: token, at: Date.now() });
    goOn();
  }
  // Whatever was followed has to be followed afresh, since asking about the token takes its place.
  useLayoutEffect(unfollow, []);
  useLayoutEffect(() => void (role && !replaces && take()), [role]);

  if (error) return <Message text={eventErrorText(error)} />;
  if (!answer || (role && !replaces)) return <Message text={t().loading} />;
  return (
    <Message text={replaces ? t().replacesPlayer : t().deadLink}>
      {replaces && (
        <Action primary onClick={take}>
          {t().useLink}
        </Action>
      )}
      <Action onClick={goOn}>{replaces ? t().keepPlayer : t().toEvent}</Action>
    </Message>
  );
}

export const KeyScreen = ({ rest }: Address) => <Key key={rest} token={rest} />;
