import { FolderOpen } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Library, LibraryTrouble } from "../api/bindings";
import { FileIcon } from "../files/FileIcon";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { IconButton } from "../kit/IconButton";
import { Section } from "../kit/Section";
import { toastProblem } from "../kit/toastProblem";
import { baseName } from "../text/paths";
import { asSentence } from "../text/sentence";

const SHOWN_AT_FIRST = 5;

/** The files that were not read, or not wholly. */
export function Troubles({ library: { troubles, trouble_count } }: { library: Library }) {
  const { t } = useTranslation();
  const [all, setAll] = useState(false);
  if (trouble_count === 0) return null;
  const shown = all ? troubles : troubles.slice(0, SHOWN_AT_FIRST);
  return (
    <Section title={t("library.troubles", { count: trouble_count })} hint={t("library.troublesHint")}>
      <ul className="card divide-y">
        {shown.map((trouble) => (
          <Trouble key={trouble.path} trouble={trouble} />
        ))}
      </ul>
      {shown.length < troubles.length ? (
        <Button small tone="quiet" onClick={() => setAll(true)}>
          {t("common.showMore")}
        </Button>
      ) : (
        trouble_count > shown.length && (
          <p className="text-sm text-muted">{t("files.omitted", { count: trouble_count - shown.length })}</p>
        )
      )}
    </Section>
  );
}

function Trouble({ trouble: { path, detail, is_partial } }: { trouble: LibraryTrouble }) {
  const { t } = useTranslation();
  const { host } = useBackend();
  return (
    <li className="flex items-center gap-3 py-2.5 ps-3.5 pe-2">
      <FileIcon path={path} />
      <div className="min-w-0 grow">
        <p className="flex items-center gap-2">
          <bdi title={path} className="name font-medium">
            {baseName(path)}
          </bdi>
          {is_partial && <Badge>{t("library.partial")}</Badge>}
        </p>
        <bdi lang="en" className="block w-fit text-sm wrap-anywhere text-muted">
          {asSentence(detail)}
        </bdi>
      </div>
      <IconButton
        icon={FolderOpen}
        label={t("files.reveal")}
        onClick={() => void host.revealFile(null, path).catch(toastProblem)}
      />
    </li>
  );
}
