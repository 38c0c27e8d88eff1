import { Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Library } from "../api/bindings";
import { Button } from "../kit/Button";
import { Prompt } from "../kit/Prompt";
import { Section } from "../kit/Section";
import { AddFolder } from "./AddFolder";
import { FolderRow } from "./FolderRow";

export function Folders({ library: { folders, embedded, work } }: { library: Library }) {
  const { t } = useTranslation();
  const [adding, setAdding] = useState(false);
  const close = () => setAdding(false);
  if (folders.length === 0) {
    return (
      <Section title={t("library.empty")} hint={t("library.emptyHint")}>
        <AddFolder isFirstUse={embedded === 0} />
      </Section>
    );
  }
  const add = (
    <Button small icon={Plus} onClick={() => setAdding(true)}>
      {t("library.add")}
    </Button>
  );
  return (
    <Section title={t("library.folders")} hint={t("library.foldersHint")} action={add}>
      <ul className="card divide-y">
        {folders.map((folder) => (
          <FolderRow key={folder.path} folder={folder} isReading={work?.stage === "reading"} />
        ))}
      </ul>
      {adding && (
        <Prompt title={t("library.addTitle")} onClose={close}>
          <AddFolder isFirstUse={embedded === 0 && !work} onAdded={close} />
        </Prompt>
      )}
    </Section>
  );
}
