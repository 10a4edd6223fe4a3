// Says that the player's last tap has not been answered yet, once that has taken long enough to notice.
import { useEffect, useState } from "preact/hooks";
import type { TableSession } from "./session";
import { t } from "./strings";
import "./session.css";

const NOTICED_MS = 300;

export function useSlowSending(session: TableSession): boolean {
  const command = session.sending.value;
  const [slow, setSlow] = useState<typeof command>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(command), NOTICED_MS);
    return () => clearTimeout(timer);
  }, [command]);
  return !!command && slow === command;
}

export function Sending({ session }: { session: TableSession }) {
  return useSlowSending(session) ? (
    <p role="alert" class="sending">
      {t().sending}
    </p>
  ) : null;
}
