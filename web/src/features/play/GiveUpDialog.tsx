// Only one game is kept, so a new one asks before it takes the place of an unfinished one.
import { Confirm } from "../../ui/Confirm";
import { waitingGame } from "./current";
import { t } from "./strings";

export function GiveUpDialog() {
  const start = waitingGame.value;
  const close = () => {
    waitingGame.value = null;
  };
  return start && <Confirm {...t().giveUp} onYes={start} onClose={close} />;
}
