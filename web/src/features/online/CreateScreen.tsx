// Making a room. Each choice is saved as it is made, for the next room too.
import { useNewRoom } from "./entering";
import { NameField } from "./fields";
import { playerName, roomSetup } from "./memory";
import { RoomForm } from "./RoomForm";
import { t } from "./strings";

export function CreateScreen() {
  const [session, open] = useNewRoom();
  function create() {
    const { settings, room } = roomSetup.value;
    const seats = settings.seats.map((seat, i) => (i === 0 ? { ...seat, name: playerName.value } : seat));
    open({ type: "create", settings: { ...settings, seats }, room });
  }
  return (
    <div class="page setup">
      <h1>{t().create}</h1>
      <RoomForm
        value={roomSetup.value}
        onChange={(setup) => roomSetup.set(setup)}
        submitLabel={t().create}
        onSubmit={create}
        refusal={session?.failure.value}
        busy={session && !session.failure.value}
      >
        <NameField />
      </RoomForm>
    </div>
  );
}
