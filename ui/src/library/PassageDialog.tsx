import { useQuery } from "@tanstack/react-query";
import { FileX, FolderOpen, MessageSquare, SquareArrowOutUpRight, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Passage } from "../api/bindings";
import { useOverview } from "../api/overview";
import { toProblem } from "../api/problem";
import { PdfPage } from "../files/PdfPage";
import { describeProblem } from "../i18n/problems";
import { Button } from "../kit/Button";
import { IconButton } from "../kit/IconButton";
import { Overlay } from "../kit/Overlay";
import { Empty, Loaded } from "../kit/states";
import { toastProblem } from "../kit/toastProblem";
import { Markdown } from "../markdown/Markdown";
import { AtHost } from "../remote/AtHost";
import { closeDialog, showRoom } from "../shell/navigation";
import { extensionOf, parentOf, shortenHome } from "../text/paths";
import { PassageSource } from "./PassageSource";

/** What a citation or a hit stands for. A hit brings its passage with it. */
export function PassageDialog({ cite, passage }: { cite: string; passage?: Passage }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const cited = useQuery({
    queryKey: ["passage", cite],
    queryFn: () => api.citedPassage(cite),
    initialData: passage,
    staleTime: Infinity,
    gcTime: 0,
  });
  const isGone = cited.error && toProblem(cited.error).kind === "passage_missing";
  return (
    <Overlay wary label={t("passage.title")} place="center" className="max-w-2xl" onClose={closeDialog}>
      <div className="flex h-12 shrink-0 items-center gap-2 border-b ps-5 pe-2.5">
        <h2 className="min-w-0 flex-1 font-medium">
          {cited.data ? <PassageSource passage={cited.data} /> : t("passage.title")}
        </h2>
        <IconButton icon={X} label={t("common.close")} onClick={closeDialog} />
      </div>
      {isGone ? (
        <Empty icon={FileX} title={t("passage.gone")} hint={describeProblem(cited.error)} />
      ) : (
        <Loaded query={cited}>{(found) => <Content passage={found} />}</Loaded>
      )}
    </Overlay>
  );
}

function Content({ passage: { room, path, place, text } }: { passage: Passage }) {
  const { t } = useTranslation();
  const page = !room && place?.kind === "page" && extensionOf(path) === "pdf" ? place.number : null;
  return (
    <>
      <div role="group" aria-label={t("passage.title")} tabIndex={0} className="overflow-y-auto -outline-offset-2">
        <div className={place?.kind === "sheet" ? "sheet p-5" : "p-5"}>
          <Markdown text={text} />
        </div>
        {page !== null && (
          <div className="border-t bg-sunken p-5">
            <PdfPage room={null} path={path} page={page} />
          </div>
        )}
      </div>
      <div className="flex shrink-0 items-center justify-end gap-2 border-t px-5 py-3">
        {room ? <RoomButton room={room} /> : <FileButtons path={path} />}
      </div>
    </>
  );
}

function RoomButton({ room }: { room: string }) {
  const { t } = useTranslation();
  const open = () => {
    closeDialog();
    showRoom(room);
  };
  return (
    <Button small icon={MessageSquare} onClick={open}>
      {t("passage.openRoom")}
    </Button>
  );
}

function FileButtons({ path }: { path: string }) {
  const { t } = useTranslation();
  const { host } = useBackend();
  const { user_home } = useOverview();
  return (
    <>
      <p title={path} className="min-w-0 flex-1 text-xs text-muted max-sm:hidden">
        <bdi dir="ltr" className="name">
          {shortenHome(parentOf(path), user_home)}
        </bdi>
      </p>
      <AtHost>
        <Button small icon={FolderOpen} onClick={() => void host.revealFile(null, path).catch(toastProblem)}>
          {t("files.reveal")}
        </Button>
        <Button small icon={SquareArrowOutUpRight} onClick={() => void host.openFile(null, path).catch(toastProblem)}>
          {t("files.open")}
        </Button>
      </AtHost>
    </>
  );
}
