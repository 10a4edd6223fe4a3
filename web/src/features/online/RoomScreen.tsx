// "#/room/CODE": the waiting room or the table, for a player or a spectator, or why there is neither.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Address, href } from "../../core/router";
import { Icon } from "../../ui/Icon";
import { PreferenceButtons } from "../../ui/PreferenceButtons";
import { useWakeLock } from "../../ui/useWakeLock";
import { EarlierGames } from "./EarlierGames";
import { useRoom } from "./entering";
import { CodeForm } from "./fields";
import { readCode } from "./links";
import { RoomTable } from "./RoomTable";
import { t } from "./strings";
import { WaitingRoom } from "./WaitingRoom";
import { roomErrorText } from "./wording";

interface FrameProps {
  /** Where the way out leads, and its name. */
  back?: [target: string, name: string];
  children: ComponentChildren;
}

export function Framed({ back: [target, name] = [href("online"), t().title], children }: FrameProps) {
  return (
    <>
      <div class="app-header">
        <a class="button quiet" href={target}>
          <Icon name="back" />
          {name}
        </a>
        <PreferenceButtons />
      </div>
      {children}
    </>
  );
}

/** A phone that locks loses its connection. */
export function Awake() {
  useWakeLock();
  return null;
}

function Visit({ code }: { code: string }) {
  const [session, retry] = useRoom(code);
  const room = session.room.value;
  const failure = session.failure.value;
  const waiting = room?.phase === "waiting";
  useLayoutEffect(() => void scrollTo(0, 0), [waiting]);
  return (
    <>
      {room && !failure && <Awake />}
      {failure || !room ? (
        <Framed>
          <div class="page">
            <h1>{t().room}</h1>
            <p role="status">{failure ? roomErrorText(failure) : t().entering}</p>
            {failure?.code === "unknown_table" ? (
              <CodeForm initial={code} onSame={retry} />
            ) : (
              failure &&
              failure.code !== "abandoned" && (
                <button type="button" class="button" onClick={retry}>
                  {t().retry}
                </button>
              )
            )}
            {failure && <EarlierGames code={code} />}
          </div>
        </Framed>
      ) : waiting ? (
        <Framed>
          <WaitingRoom session={session} room={room} />
        </Framed>
      ) : (
        <RoomTable session={session} room={room} />
      )}
    </>
  );
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function RoomScreen({ rest }: Address) {
  const code = readCode(unescaped(rest));
  return <Visit key={code} code={code} />;
}
