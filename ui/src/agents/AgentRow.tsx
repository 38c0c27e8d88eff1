import { Ellipsis, MessageSquare, Pencil, RotateCcw, Trash2, Wrench } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { AgentFile } from "../api/bindings";
import { GuestMenu } from "../guests/GuestMenu";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { DialogButtons } from "../kit/DialogButtons";
import { Form } from "../kit/Form";
import { IconButton } from "../kit/IconButton";
import { Menu, type Action } from "../kit/Menu";
import { Prompt } from "../kit/Prompt";
import { showGuest } from "../shell/navigation";
import { Avatar } from "../team/Avatar";
import { agentName } from "../team/members";
import { Breakage } from "./Breakage";
import { describeAgent } from "./describeAgent";
import { editFile } from "./editing";
import { useAgentActions } from "./useAgentActions";

export function AgentRow({ file }: { file: AgentFile }) {
  const { t } = useTranslation();
  const { chat, remove } = useAgentActions(file);
  const [confirming, setConfirming] = useState(false);
  const { origin, profile } = file;
  const name = agentName(file.name);
  // A broken file cannot be saved again as it is, so deleting it has no Undo.
  const run = profile ? remove : () => setConfirming(true);
  const edit = () => (origin === "guest" ? showGuest(file.name) : editFile(file));
  const actions: Action[] = [{ label: t("agents.edit"), icon: Pencil, run: edit }];
  if (origin === "edited") actions.push({ label: t("agents.reset"), icon: RotateCcw, run });
  if (origin === "custom") actions.push({ label: t("agents.delete"), icon: Trash2, danger: true, run });

  return (
    <li className="flex items-center gap-1 p-1 pe-2 first:rounded-t-[11px] last:rounded-b-[11px] hover:bg-hover">
      <button type="button" onClick={edit} className="list-row min-w-0 items-start! gap-3! bg-transparent! py-2">
        <Avatar large member={{ agent: file.name }} className="mt-1" />
        <span className="min-w-0">
          <span className="flex flex-wrap items-baseline gap-x-2">
            <bdi className="name font-medium">{name}</bdi>
            {profile ? (
              <Badge tone={origin === "bundled" ? "plain" : "accent"}>{t(`agents.origin.${origin}`)}</Badge>
            ) : (
              <Badge tone="bad">{t("agents.broken")}</Badge>
            )}
          </span>
          <span className="block text-sm wrap-anywhere text-muted">
            {profile ? <bdi className="line-clamp-3 w-fit">{describeAgent(file)}</bdi> : <Breakage file={file} />}
          </span>
        </span>
      </button>
      <Button
        small
        icon={profile ? MessageSquare : Wrench}
        aria-label={t(profile ? "agents.chatWith" : "agents.mendFile", { name })}
        onClick={profile ? chat : edit}
      >
        <span className="max-sm:hidden">{t(profile ? "agents.chat" : "agents.mend")}</span>
      </Button>
      {origin === "guest" ? (
        <GuestMenu name={file.name} />
      ) : (
        <Menu
          trigger={<IconButton icon={Ellipsis} label={t("rooms.actionsFor", { title: name })} />}
          actions={actions}
        />
      )}
      {confirming && (
        <Prompt title={t("agents.deleteBroken.title")} onClose={() => setConfirming(false)}>
          <Form
            className="space-y-4"
            onSubmit={() => {
              setConfirming(false);
              remove();
            }}
          >
            <p className="wrap-anywhere text-soft">{t("agents.deleteBroken.warning", { name })}</p>
            <DialogButtons submit={t("agents.deleteBroken.confirm")} onCancel={() => setConfirming(false)} />
          </Form>
        </Prompt>
      )}
    </li>
  );
}
