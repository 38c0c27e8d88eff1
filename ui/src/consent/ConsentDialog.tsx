import { useMutation } from "@tanstack/react-query";
import { ChevronRight, MessageCircleQuestion, ShieldAlert, X } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Category, ConsentRequest, Decision, Question } from "../api/bindings";
import { keys } from "../api/cache";
import { useIsLocal } from "../api/overview";
import { defaultsOf, isComplete, toValues } from "../forms/answers";
import { FormFields } from "../forms/FormFields";
import { Button } from "../kit/Button";
import { Form } from "../kit/Form";
import { IconButton } from "../kit/IconButton";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Overlay } from "../kit/Overlay";
import { hostOf } from "../text/paths";
import { RequestDetails } from "./RequestDetails";
import { addressOf, canBeAllowedAfar, titleOf } from "./requests";
import { useAskerLine } from "./useAskerLine";

/** For this many milliseconds no answer counts: a click meant for what was there before must not land on one. */
const GUARD = 500;

interface Props {
  question: Question;
  /** How many more are waiting. */
  others: number;
  /** Shows the next of them, and leaves this one waiting. */
  onNext: () => void;
  onClose: () => void;
}

export function ConsentDialog({ question, others, onNext, onClose }: Props) {
  const { room, request } = question;
  const { t } = useTranslation();
  const { api, cache, host } = useBackend();
  const askerLine = useAskerLine(question);
  const { id, category, fields = [] } = request;
  const [answers, setAnswers] = useState(() => defaultsOf(fields));
  const reply = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    onSuccess: () => cache.invalidateQueries({ queryKey: keys.questions }),
    // What was filled in is not kept.
    gcTime: 0,
  });
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, GUARD, true);
    return () => clearTimeout(timer);
  }, []);
  const disabled = !armed || reply.isPending;
  const answer = (decision: Decision) => ({
    disabled,
    onClick: () => reply.mutate(() => api.decide(room, id, decision)),
  });
  const address = addressOf(request);
  const acceptable = address ? hostOf(address) !== undefined : isComplete(fields, answers);
  const isLocal = useIsLocal();
  const mayAllow = isLocal || canBeAllowedAfar(request);
  const offered = mayAllow ? allowances(request).filter(([decision]) => isLocal || decision !== "always") : [];
  const heading = titleOf(request);

  async function accept() {
    if (address) await host.openLink(address);
    await api.fillIn(room, id, toValues(fields, answers));
  }

  return (
    <Overlay
      wary
      label={heading}
      place="center"
      className={category === "connectors" ? "max-w-xl" : "max-w-lg"}
      onClose={onClose}
    >
      <div className="flex items-start gap-3 p-5 pb-3">
        <span className="grid size-9 shrink-0 place-items-center rounded-full bg-warn-wash text-warn">
          {category === "input" ? <MessageCircleQuestion className="size-4.5" /> : <ShieldAlert className="size-4.5" />}
        </span>
        <div className="min-w-0 grow">
          <h2 className="text-read leading-snug font-semibold wrap-anywhere">{heading}</h2>
          <p className="text-sm wrap-anywhere text-muted">{askerLine}</p>
        </div>
        <IconButton icon={X} label={t("consent.later")} onClick={onClose} className="-me-2 -mt-2" />
      </div>
      <Form className="flex min-h-0 flex-col" onSubmit={() => reply.mutate(accept)}>
        <div className="relative space-y-3 overflow-y-auto px-5 pb-0.5 text-soft">
          <RequestDetails request={request} />
          <div className="space-y-4 text-ink empty:hidden">
            <FormFields fields={fields} answers={answers} onChange={setAnswers} />
          </div>
          {!isLocal && needsHost(request) && <Notice tone="info">{t("link.approveAtHost")}</Notice>}
          <ProblemNotice error={reply.error} />
        </div>
        <div className="flex flex-wrap justify-end gap-2 p-5 max-sm:flex-col sm:items-center">
          {others > 0 && (
            <Button small tone="quiet" title={t("consent.next")} onClick={onNext} className="sm:-ms-2.5 sm:me-auto">
              {t("consent.others", { count: others })}
              <ChevronRight className="mirrored size-3.5" />
            </Button>
          )}
          <Button {...answer("deny")}>{t(REFUSALS[category] ?? "consent.deny")}</Button>
          {category === "input" ? (
            <Button type="submit" tone="primary" disabled={disabled || !acceptable}>
              {t(address ? "consent.openAddress" : fields.length > 0 ? "consent.send" : "consent.accept")}
            </Button>
          ) : (
            offered.map(([decision, label], index, all) => (
              <Button key={decision} tone={index === all.length - 1 ? "primary" : undefined} {...answer(decision)}>
                {t(`consent.${label}`)}
              </Button>
            ))
          )}
        </div>
      </Form>
    </Overlay>
  );
}

/** A yes to these outlasts the run or could read a secret, so no other device can give it. */
function needsHost({ category, leaves_sandbox }: ConsentRequest): boolean {
  return leaves_sandbox || ["save_skill", "policy", "runs_later", "guest_step"].includes(category);
}

const REFUSALS: Partial<Record<Category, "consent.decline" | "consent.dontSave" | "consent.keepAsIs">> = {
  input: "consent.decline",
  save_skill: "consent.dontSave",
  policy: "consent.keepAsIs",
};

/** The ways to say yes, with the narrowest last. */
function allowances({ category, can_last }: ConsentRequest) {
  if (category === "save_skill") return [["once", "saveSkill"]] as const;
  if (category === "policy") return [["once", "makeChange"]] as const;
  // Allowing an address allows its host for the run.
  const isAddress = category === "made_up_address" || category === "private_address";
  return [
    category === "connectors" && (["always", "always"] as const),
    can_last && (["this_run", "thisRun"] as const),
    !isAddress && (["once", "once"] as const),
  ].filter((allowance) => allowance !== false);
}
