import { useState } from "react";
import { conversation } from "../shell/parts";
import { idOf, putOff, usePutOff, useQuestions } from "./questions";
import { useTypingPause } from "./useTypingPause";

const ConsentDialog = conversation.component((part) => part.ConsentDialog);

/** Puts the waiting requests to the user, one at a time and over whatever is on show. */
export function Consent() {
  const questions = useQuestions();
  const ids = usePutOff((state) => state.ids);
  const [picked, setPicked] = useState<string>();
  const shown =
    questions.find((question) => idOf(question) === picked) ??
    questions.find((question) => !ids.includes(idOf(question)));
  const paused = useTypingPause(shown !== undefined);
  if (!shown || !paused) return null;

  const showNext = () => setPicked(idOf(questions[(questions.indexOf(shown) + 1) % questions.length]!));
  const close = () => {
    setPicked(undefined);
    putOff(questions);
  };
  return (
    <ConsentDialog key={idOf(shown)} question={shown} others={questions.length - 1} onNext={showNext} onClose={close} />
  );
}
