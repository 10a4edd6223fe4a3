// Only one game is kept, so a new one asks before it takes the place of an unfinished one.
import { Dialog } from "../../ui/Dialog";
import { waitingGame } from "./current";
import { t } from "./strings";

export function GiveUpDialog() {
  const start = waitingGame.value;
  const close = () => {
    waitingGame.value = null;
  };
  return (
    start && (
      <Dialog title={t().giveUp.title} onClose={close}>
        <button
          type="button"
          class="button primary"
          onClick={() => {
            close();
            start();
          }}
        >
          {t().giveUp.yes}
        </button>
        <button type="button" class="button" data-autofocus onClick={close}>
          {t().giveUp.no}
        </button>
      </Dialog>
    )
  );
}
