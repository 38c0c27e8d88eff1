import { useQuery } from "@tanstack/react-query";
import { ChevronDown, Folder } from "lucide-react";

import { useTranslation } from "react-i18next";
import { create } from "zustand";
import { useBackend } from "../api/backend";
import type { ModelSettings, Said } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Composer } from "../composer/Composer";
import { ModelMenu } from "../composer/ModelMenu";
import { beginDraft, storedDraftQuery, useDraft } from "../composer/useDraft";
import { ProblemNotice } from "../kit/Notice";
import { Loaded } from "../kit/states";
import { showDialog, showRoom } from "../shell/navigation";
import { conversation } from "../shell/parts";
import { TopBar } from "../shell/TopBar";
import { shortenHome } from "../text/paths";
import { Examples } from "./Examples";
import { useFolder } from "./folder";

const askForFolder = () => showDialog({ kind: "folder" });

export function NewRoom() {
  const { t } = useTranslation();
  const { api } = useBackend();
  const { settings, user_home, client } = useOverview();
  const folder = (
    <>
      <Folder />
      <bdi className="name">{settings.workspace ? shortenHome(settings.workspace, user_home) : t("setup.folder")}</bdi>
    </>
  );
  const stored = useQuery(storedDraftQuery(api));
  return (
    <main className="flex min-w-0 flex-1 flex-col overflow-y-auto">
      <TopBar />
      <div className="column my-auto pt-4 pb-[14vh]">
        <div className="mb-6 flex flex-col items-center gap-2">
          <h1 className="text-center text-2xl font-semibold tracking-tight">{t("newRoom.title")}</h1>
          {client === "local" ? (
            <button
              type="button"
              title={t("palette.folder")}
              onClick={askForFolder}
              className="list-row w-auto! max-w-full gap-1.5! text-muted"
            >
              {folder}
              <ChevronDown className="size-3.5" />
            </button>
          ) : (
            <p className="flex min-h-8 max-w-full items-center gap-1.5 text-muted">{folder}</p>
          )}
        </div>
        <Loaded query={stored}>{(said) => <FirstMessage stored={said} workspace={settings.workspace} />}</Loaded>
      </div>
    </main>
  );
}

/** It outlives this screen, as the draft does, so that a task meant for one model never goes to another. */
const useChoice = create<{ model: ModelSettings | null }>(() => ({ model: null }));

function FirstMessage({ stored, workspace }: { stored: Said; workspace: string | null }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const draft = useDraft(null, stored);
  const folder = useFolder();
  const { model } = useChoice();

  async function start(said: Said, opening: string) {
    if (workspace) {
      const [room] = await Promise.all([api.startRoom(workspace, said, model), conversation.load()]);
      useChoice.setState({ model: null });
      if (opening) beginDraft(api, room.id, opening);
      return showRoom(room.id);
    }
    draft.restore(said);
    askForFolder();
  }

  return (
    <div className="space-y-2">
      <ProblemNotice error={folder.error} />
      <Composer opensRoom draft={draft} placeholder={t("composer.first")} workspace={workspace} onSend={start}>
        <ModelMenu chosen={model} onChoose={(model) => useChoice.setState({ model })} />
      </Composer>
      <div className="min-h-32">{folder.data && <Examples kind={folder.data.kind} draft={draft} />}</div>
    </div>
  );
}
