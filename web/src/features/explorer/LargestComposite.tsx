// The hunt's best play so far. The host judges it afresh, and says what its cards come to.
import { useAnswer } from "../../protocol/useAnswer";
import { LARGEST_COMPOSITE } from "./census";
import { cardsIn, LongPlay, Pending } from "./parts";
import { t } from "./strings";

export function LargestComposite() {
  const asking = useAnswer({ type: "judge", play: LARGEST_COMPOSITE.play });
  const play = asking.answer?.play;
  return (
    <section class="panel" aria-labelledby="largest-composite">
      <h2 id="largest-composite">{t().largestComposite}</h2>
      {play?.value ? (
        <>
          <p>{t().largestCompositeHelp(play.value.length, cardsIn(play))}</p>
          <LongPlay play={play} />
          <p class="help">{t().findAgain}</p>
          <code class="explorer-command">
            {LARGEST_COMPOSITE.command.split(/(?=--)/).map((option) => (
              <span key={option}>{option}</span>
            ))}
          </code>
        </>
      ) : (
        <Pending asking={asking} />
      )}
    </section>
  );
}
