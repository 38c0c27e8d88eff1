import { Plug, Wrench } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ReplyText } from "../../always-on/arrivals/ReplyText";
import { Spinner } from "../../kit/Spinner";
import { Fold } from "../parts/Fold";
import { Sentence } from "../parts/Sentence";
import type { Step } from "../rows";
import { connectorCall } from "./connectorCall";
import { describeStep } from "./describeStep";
import { StepDetails } from "./StepDetails";
import { StepOutcome } from "./StepOutcome";
import { isKnownTool, TOOLS } from "./tools";

export function StepLine({ id, step }: { id: string; step: Step }) {
  // The sentence must be worded again when the language changes.
  useTranslation();
  const { call, result } = step;
  const Icon = isKnownTool(call.tool) ? TOOLS[call.tool].icon : connectorCall(call, result) ? Plug : Wrench;
  return (
    <>
      <Fold
        id={id}
        icon={step.status === "running" ? <Spinner /> : <Icon />}
        summary={<Sentence text={describeStep(step)} />}
        aside={<StepOutcome step={step} />}
      >
        <StepDetails step={step} />
      </Fold>
      {call.tool === "reply" && step.status === "done" && <ReplyText id={id} call={call} />}
    </>
  );
}
