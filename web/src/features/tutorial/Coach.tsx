// The coach's face and speech bubble. Screen readers hear whatever is said in it.
import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/Avatar";
import "./tutorial.css";

export function Coach({ tone, children }: { tone?: "good" | "nudge" | "tip"; children: ComponentChildren }) {
  return (
    <div class="coach" data-tone={tone}>
      <Avatar bot="master" />
      <div class="coach-says" aria-live="polite">
        {children}
      </div>
    </div>
  );
}
