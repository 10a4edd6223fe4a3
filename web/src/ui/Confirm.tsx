// A question before something that cannot be taken back. The safe answer has the focus.
import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  yes: string;
  no: string;
  onYes(): void;
  onClose(): void;
  children?: ComponentChildren;
}

export function Confirm({ title, yes, no, onYes, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children && <p>{children}</p>}
      <button
        type="button"
        class="button primary"
        onClick={() => {
          onClose();
          onYes();
        }}
      >
        {yes}
      </button>
      <button type="button" class="button" data-autofocus onClick={onClose}>
        {no}
      </button>
    </Dialog>
  );
}
