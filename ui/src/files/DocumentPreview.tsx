import { File, Table2 } from "lucide-react";
import { Tabs } from "radix-ui";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { DocumentSection } from "../api/bindings";
import { Empty } from "../kit/states";
import { Markdown } from "../markdown/Markdown";
import { describePlace } from "./describePlace";

interface Props {
  sections: DocumentSection[];
}

/** A deck as cards, a workbook as tabs, and anything else as one flow. */
export function DocumentPreview({ sections }: Props) {
  const { t } = useTranslation();
  const has = (kind: string) => sections.some(({ place }) => place?.kind === kind);
  if (has("slide")) return <Slides sections={sections} />;
  if (has("sheet")) return <Sheets sections={sections} />;
  const text = sections.map(({ markdown }) => markdown).join("\n\n");
  if (!text.trim()) return <Empty icon={File} title={t("files.noText")} />;
  return (
    <div className="px-2">
      <Markdown text={text} />
    </div>
  );
}

function Slides({ sections }: Props) {
  const { t } = useTranslation();
  return (
    <div className="space-y-3">
      {sections.map(({ place, markdown }, index) => (
        <figure key={index}>
          <div className="card min-h-36 p-4 [&_.prose]:text-base">
            {markdown.trim() ? <Markdown text={markdown} /> : <p className="text-muted">{t("files.noText")}</p>}
          </div>
          {place && <figcaption className="pt-1.5 text-center text-xs text-muted">{describePlace(place)}</figcaption>}
        </figure>
      ))}
    </div>
  );
}

function Sheets({ sections }: Props) {
  const { t } = useTranslation();
  const sheets = sections.flatMap(({ place, markdown }) => (place?.kind === "sheet" ? [{ ...place, markdown }] : []));
  const [chosen, setChosen] = useState(0);
  // The workbook may lose sheets while it is on show. Tabs go by number, since a name may not be fit for an id.
  const shown = chosen < sheets.length ? chosen : 0;
  return (
    <Tabs.Root value={`${shown}`} onValueChange={(index) => setChosen(Number(index))} className="space-y-2">
      <Tabs.List aria-label={t("files.sheets")} className="flex flex-wrap gap-0.5">
        {sheets.map(({ name }, index) => (
          <Tabs.Trigger
            key={index}
            value={`${index}`}
            className="h-7 max-w-48 rounded-lg px-2.5 text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:bg-chosen aria-selected:text-ink"
          >
            <bdi className="name">{name}</bdi>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {sheets.map(({ markdown }, index) => (
        <Tabs.Content key={index} value={`${index}`} className="sheet">
          {markdown.trim() ? <Markdown text={markdown} /> : <Empty icon={Table2} title={t("files.emptySheet")} />}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
