// The app's one sound, for when a player is not looking at the screen.
import { useEffect } from "preact/hooks";

/** Safari's, which TypeScript does not know yet. */
type WithAudioSession = Navigator & { audioSession?: { type: "auto" | "playback" } };

const CHIME_SECONDS = 0.6;

let audio: AudioContext | undefined;
let listeners = 0;

/** An iPhone's mute switch silences all but "playback". That also stops its music, so it is held only while needed. */
function countListeners(change: number): void {
  listeners += change;
  const { audioSession } = navigator as WithAudioSession;
  if (audioSession) audioSession.type = listeners > 0 ? "playback" : "auto";
}

/** A browser lets sound start only from a tap, so call this while `chime()` may be wanted later. */
export function useSound(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    countListeners(1);
    const unlock = () => {
      audio ??= new AudioContext();
      void audio.resume();
    };
    // The tap that turned the sound on may be the last one before it is due.
    if (navigator.userActivation?.hasBeenActive) unlock();
    addEventListener("click", unlock);
    return () => {
      removeEventListener("click", unlock);
      countListeners(-1);
    };
  }, [wanted]);
}

export function chime(): void {
  navigator.vibrate?.([200, 100, 200]);
  if (!audio) return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + CHIME_SECONDS);
}
