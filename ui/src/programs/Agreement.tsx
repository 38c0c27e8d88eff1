import { Exact } from "../kit/Exact";
import { Notice } from "../kit/Notice";

interface Props {
  label: string;
  /** The command or the address, as typed. */
  subject: string;
  warning: string;
}

/** What submitting a form agrees to. It goes right above the button. */
export function Agreement({ label, subject, warning }: Props) {
  return (
    <div className="space-y-2 border-t pt-4">
      {subject && <Exact captioned label={label} text={subject} />}
      <Notice tone="warn">{warning}</Notice>
    </div>
  );
}
