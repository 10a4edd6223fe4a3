// What the study screens share: a heading with the way back, and asking the host for what a screen shows.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { href } from "../../core/router";
import type { Reply } from "../../protocol/connection";
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import type { ClientMessage, HostError } from "../../protocol/messages";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";
import "./study.css";

interface HeadingProps {
  title: string;
  /** The screen above this one; the hub by default. */
  up?: { path: string; title: string };
  children?: ComponentChildren;
}

export function Heading({ title, up = { path: "study", title: t().title }, children }: HeadingProps) {
  return (
    <div class="study-heading">
      <a href={href(up.path)}>{up.title}</a>
      <Icon name="next" />
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export interface Asking<T> {
  answer?: T;
  error?: HostError;
  retry(): void;
}

/** Asks again whenever the message changes, and after a lost connection comes back. */
export function useAnswer<T>(message: ClientMessage): Asking<T> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ key: string; reply: Reply<T> }>();
  const key = JSON.stringify([message, tries]);
  const reply = last?.key === key ? last.reply : undefined;
  const retry = () => setTries((n) => n + 1);
  useEffect(() => {
    const asking = new AbortController();
    void host.request<T>(message, asking.signal).then((reply) => asking.signal.aborted || setLast({ key, reply }));
    return () => asking.abort();
  }, [key]);
  const error = reply?.type === "error" ? reply : undefined;
  const reconnected = error?.code === "offline" && host.status.value === "up";
  useEffect(() => {
    if (reconnected) retry();
  }, [reconnected]);
  return { answer: reply?.type === "answer" ? reply : undefined, error, retry };
}

/** Stands in for an answer that has not come. */
export function Waiting({ asking }: { asking: Asking<unknown> }) {
  return asking.error ? (
    <div class="row">
      <p role="alert" class="error">
        {errorText(asking.error)}
      </p>
      <button type="button" class="button" onClick={asking.retry}>
        {t().retry}
      </button>
    </div>
  ) : (
    <p role="status" class="muted">
      {t().waiting}
    </p>
  );
}

/** For an element that replaces the control just used, so that the keyboard and a screen reader follow. */
export const takeFocus = (element: HTMLElement | null) => element?.focus();

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);
