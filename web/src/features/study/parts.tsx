// What the study screens share: a heading with the way back, and the wait for an answer.
import type { ComponentChildren } from "preact";
import { href } from "../../core/router";
import { errorText } from "../../protocol/errors";
import type { Asking } from "../../protocol/useAnswer";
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
