import { useEffect, useState } from "preact/hooks";

/** Keeps the screen on, and says whether the browser agreed. Over plain HTTP none does. */
export function useWakeLock(): boolean {
  const [agreed, setAgreed] = useState(true);
  useEffect(() => {
    const listening = new AbortController();
    let lock: WakeLockSentinel | undefined;
    let asking = false;
    async function ask() {
      if (document.hidden || asking || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      asking = false;
      if (listening.signal.aborted) void lock?.release();
      else setAgreed(!!lock);
    }
    // A lock ends whenever the page is hidden, and Safari gives one only after a tap.
    for (const event of ["visibilitychange", "click"]) {
      document.addEventListener(event, ask, { signal: listening.signal });
    }
    void ask();
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, []);
  return agreed;
}
