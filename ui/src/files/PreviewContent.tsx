import { File, FileX } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Preview, RoomId } from "../api/bindings";
import { formatBytes } from "../i18n/format";
import { isolate } from "../i18n/isolate";
import { Empty } from "../kit/states";
import { Code } from "../markdown/Code";
import { Markdown } from "../markdown/Markdown";
import { TableFrame } from "../markdown/TableFrame";
import { directionOf } from "../text/direction";
import { baseName, extensionOf } from "../text/paths";
import { asSentence } from "../text/sentence";
import { DocumentPreview } from "./DocumentPreview";
import { PdfPages } from "./PdfPages";

interface Props {
  room: RoomId;
  path: string;
  content: Preview;
}

export function PreviewContent({ room, path, content }: Props): ReactElement {
  const { t, i18n } = useTranslation();
  if (("text" in content && !content.text.trim()) || ("rows" in content && content.rows.length === 0)) {
    return <Empty icon={File} title={t("files.emptyFile")} />;
  }
  switch (content.kind) {
    case "text":
      return (
        <pre
          dir={directionOf(content.text) ?? "ltr"}
          className="px-2 text-xs leading-relaxed wrap-anywhere whitespace-pre-wrap"
        >
          <Code language={extensionOf(path)} code={content.text} />
        </pre>
      );
    case "markdown":
      return (
        <div className="px-2">
          <Markdown text={content.text} />
        </div>
      );
    case "table":
      return <Sheet rows={content.rows} />;
    case "picture":
      return <img src={content.data_url} alt={baseName(path)} className="mx-auto rounded-lg border" />;
    case "pdf":
      return <PdfPages room={room} path={path} pages={content.pages} />;
    case "document":
      return <DocumentPreview sections={content.sections} />;
    case "unreadable":
      return <Empty icon={FileX} title={t("files.unreadable")} hint={isolate(asSentence(content.detail))} />;
    case "other":
      return (
        <Empty
          icon={File}
          title={t("files.noPreview")}
          hint={t("files.noPreviewHint", { size: formatBytes(content.bytes, i18n.language) })}
        />
      );
  }
}

function Sheet({ rows: [head = [], ...body] }: { rows: string[][] }) {
  return (
    <TableFrame dir={directionOf(head.join(" "))}>
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th key={column} className="whitespace-nowrap">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>
                <bdi className="block w-max max-w-64 text-sm">{cell}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
