import type { ToolCall } from "../../api/bindings";
import { useUnfolded } from "../../conversation/roomContext";
import { parseArguments } from "../../conversation/steps/tools";
import { withoutMarks } from "../../text/marks";
import { Excerpt } from "../Excerpt";

/** What was written to other people stays in sight under its step, until that is opened to the whole of it. */
export function ReplyText({ id, call }: { id: string; call: ToolCall }) {
  const [open] = useUnfolded(id);
  const text = parseArguments(call.arguments)?.text;
  if (open || typeof text !== "string") return null;
  return (
    <div className="pb-1.5">
      <blockquote className="ms-1.5 border-s ps-3.75">
        <Excerpt text={withoutMarks(text)} />
      </blockquote>
    </div>
  );
}
