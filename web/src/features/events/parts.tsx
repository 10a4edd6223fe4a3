// Small pieces that an event's screens share.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { levelName } from "../../board/seating";
import { href } from "../../core/router";
import type { Entrant } from "../../protocol/messages";
import { Dialog } from "../../ui/Dialog";
import { Invite } from "../online/Invite";
import { t as onlineWords } from "../online/strings";
import { secretLink } from "./links";
import { follow, type InEvent } from "./session";
import { t } from "./strings";
import { eventErrorText } from "./wording";

export function Message({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="page">
      <h1>{t().event}</h1>
      <p role="status">{text}</p>
      {children}
      <a href={href("online")}>{onlineWords().title}</a>
    </div>
  );
}

/** Follows the event, and draws its children once it has come. */
export function WithEvent({ code, children }: { code: string; children(props: InEvent): ComponentChildren }) {
  const session = useMemo(() => follow(code), [code]);
  const event = session.event.value;
  const failure = session.failure.value;
  if (event && !failure) return children({ session, event });
  return <Message text={failure ? eventErrorText(failure) : t().loading} />;
}

export function Refusal({ text }: { text?: string }) {
  return text ? (
    <p role="alert" class="error">
      {text}
    </p>
  ) : null;
}

interface TextProps {
  label: string;
  longest: number;
  value: string;
  onInput(value: string): void;
}

export function TextField({ label, longest, value, onInput }: TextProps) {
  return (
    <label class="online-field">
      <b>{label}</b>
      <input
        class="input"
        autocomplete="off"
        maxLength={longest}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface ActionProps {
  onClick(): void;
  primary?: boolean;
  children: ComponentChildren;
}

export function Action({ onClick, primary, children }: ActionProps) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {children}
    </button>
  );
}

export function EntrantName({ entrant: { name, bot, status } }: { entrant: Entrant }) {
  return (
    <>
      <bdi>{name}</bdi>
      {bot && <small> {levelName(bot)}</small>}
      {status === "withdrawn" && <small> {t().statuses.withdrawn}</small>}
    </>
  );
}

interface SecretProps {
  title: string;
  help: string;
  token: string;
  onClose(): void;
}

export function SecretDialog({ title, help, token, onClose }: SecretProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{help}</p>
      <Invite url={secretLink(token)} words={{ ...t().invitation, invite: title }} />
    </Dialog>
  );
}
