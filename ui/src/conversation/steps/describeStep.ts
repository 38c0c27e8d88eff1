import { t } from "i18next";
import type { Operation } from "../../api/bindings";
import { workerName } from "../../team/members";
import { baseName } from "../../text/paths";
import type { Step } from "../rows";
import { connectorCall } from "./connectorCall";
import { isKnownTool, parseArguments, TOOLS } from "./tools";

const LONGEST_SUBJECT = 160;

/** A step as a sentence, which never says that something was done unless it was. */
export function describeStep(step: Step): string {
  const machine = isKnownTool(step.call.tool) && parseArguments(step.call.arguments)?.machine;
  const sentence = describeWork(step);
  // It comes first, since the end of a long line is cut off.
  return typeof machine === "string" && machine.trim() ? t("devices.onMachine", { machine, sentence }) : sentence;
}

function describeWork({ call, result, status }: Step): string {
  // A command that ends with an error has still run, and may have had effects.
  const ran = status === "done" || result?.detail?.kind === "ran";
  const tense = status === "running" ? status : ran ? "done" : "tried";
  const { tool } = call;
  const written = parseArguments(call.arguments);
  const called = connectorCall(call, result);
  if (called) {
    const { connector } = called;
    if (status === "asking") return t("tool.asking", { subject: `${connector} · ${called.tool}` });
    if (tool !== "read_resource") return t(`tool.connector.${tense}`, { connector, subject: called.tool });
    const uri = typeof written?.uri === "string" && written.uri;
    return t(`tool.${uri ? "resource" : "resources"}.${tense}`, { connector, subject: uri });
  }
  const argument = isKnownTool(tool) ? TOOLS[tool].subject : undefined;
  if (isKnownTool(tool) && argument === null)
    return t(`tool.${tool}.${status === "asking" ? "running" : tense}`, { subject: "" });
  const given = argument ? written?.[argument] : undefined;
  if (!isKnownTool(tool) || typeof given !== "string" || !given.trim()) {
    return t(`tool.other.${tense}`, { subject: tool });
  }
  if (tool === "stat_file" && /^\.\/?$/.test(given.trim())) return t(`tool.list_folder.${tense}`);
  if (tool === "search_library" && /cite:[\da-f]+-\d+\)?\s*$/.test(given)) return t(`tool.read_on.${tense}`);
  // An absolute path is mostly an attachment's, whose folder means nothing to the user.
  const named = argument === "path" && /^(\/|\w:\\)/.test(given) ? baseName(given) : given;
  const subject = named.slice(0, LONGEST_SUBJECT).replace(/\s+/g, " ").trim();
  if (status === "asking") return t("tool.asking", { subject });
  if (result?.detail?.kind === "job") return t("tool.background", { subject });
  if (status === "done" && result?.detail?.kind === "read" && result.detail.pages) {
    const [first, last] = result.detail.pages;
    return first === last ? t("tool.readPage", { subject, first }) : t("tool.readPages", { subject, first, last });
  }
  if (tool === "use_skill" && typeof written?.file === "string" && written.file)
    return t(`tool.skill_file.${tense}`, { subject, file: written.file });
  const worker = tool === "stop_job" && workerName(subject);
  if (worker) return t(`tool.stop_task.${tense}`, { subject: worker });
  if (tool === "tell_worker") return t(`tool.tell_worker.${tense}`, { subject: workerName(subject) ?? subject });
  // A trigger, a worker or a thread, and not a result that was cut.
  if (tool === "recall" && /^(t|worker-)\d+$|\//.test(subject))
    return t(`tool.look_up.${tense}`, { subject: workerName(subject) ?? subject });
  // The sandbox is what the user relies on, so leaving it is never left to the details.
  if (tool === "bash" && written?.unsandboxed === true) return t(`tool.unsandboxed.${tense}`, { subject });
  if (tool === "bash" && written?.network === true) return t(`tool.networked.${tense}`, { subject });
  return t(`tool.${tool}.${tense}`, { subject });
}

/** The same for a report's operation, which keeps only the start of its main argument. */
export function describeOperation({ call, tool, subject, state }: Operation): string {
  const argument = isKnownTool(tool) && TOOLS[tool].subject;
  const written = JSON.stringify(argument ? { [argument]: subject } : {});
  return describeStep({
    call: { id: call, tool, arguments: written },
    result: null,
    status: state === "pending" ? "running" : state,
  });
}
