import { useTranslation } from "react-i18next";
import { LongField } from "../kit/LongField";
import { Notice } from "../kit/Notice";
import { agentName } from "../team/members";
import { Breakage } from "./Breakage";
import { setEdit, type TextEdit } from "./editing";
import { EditorFrame } from "./EditorFrame";

export function TextEditor({ edit }: { edit: TextEdit }) {
  const { t } = useTranslation();
  const { file, text } = edit;
  return (
    <EditorFrame
      title={t("agents.mendFile", { name: agentName(file.name) })}
      complete={text.trim() !== ""}
      save={(api) => api.saveAgentText(file.name, text)}
    >
      <Notice tone="warn">
        <Breakage file={file} />
      </Notice>
      <LongField
        label={t("agents.field.text")}
        hint={t("agents.field.textHint")}
        rows={16}
        dir="ltr"
        spellCheck={false}
        className="font-mono text-sm"
        value={text}
        onChange={(text) => setEdit({ ...edit, text })}
      />
    </EditorFrame>
  );
}
