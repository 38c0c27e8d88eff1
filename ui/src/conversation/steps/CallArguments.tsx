import { useTranslation } from "react-i18next";
import type { ToolCall } from "../../api/bindings";
import { Value } from "../../forms/Value";
import { en } from "../../i18n/en";
import { parseArguments } from "./tools";
import { Verbatim } from "./Verbatim";

/** These are shown in full, in a box. The others fit on a line. */
const PASSAGES = ["command", "content", "markdown", "old", "new", "prompt", "table", "task"];

const hasLabel = (name: string): name is keyof typeof en.argument => Object.hasOwn(en.argument, name);

/** Exactly what the model asked for, as labelled values. */
export function CallArguments({ call }: { call: ToolCall }) {
  const { t } = useTranslation();
  const parsed = parseArguments(call.arguments);
  const values = Object.entries(parsed ?? {}).map(([name, value]) => {
    const text = typeof value === "string" ? value : null;
    return {
      name,
      value,
      text,
      label: hasLabel(name) ? t(`argument.${name}`) : name,
      boxed: text !== null && (PASSAGES.includes(name) || text.includes("\n")),
    };
  });
  const lines = [{ name: "", label: t("step.tool"), value: call.tool }, ...values.filter(({ boxed }) => !boxed)];
  return (
    <>
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1">
        {lines.map(({ name, label, value }) => (
          <div key={name} className="contents">
            <dt className="caption">{label}</dt>
            <dd className="wrap-anywhere">
              {typeof value === "string" ? <bdi>{value}</bdi> : <Value value={value} />}
            </dd>
          </div>
        ))}
      </dl>
      {values.map(({ name, label, text, boxed }) => boxed && <Verbatim key={name} label={label} text={text!} />)}
      {!parsed && call.arguments && <Verbatim label={t("step.unreadable")} text={call.arguments} />}
    </>
  );
}
