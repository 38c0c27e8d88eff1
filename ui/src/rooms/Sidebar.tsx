import { Brain, ChartColumn, Command, LibraryBig, Search, Settings, SquarePen, UsersRound } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { SidebarEntry } from "../always-on/SidebarEntry";
import { useIsLocal } from "../api/overview";
import { IconButton } from "../kit/IconButton";
import { Logo } from "../kit/Logo";
import { TextInput } from "../kit/TextInput";
import { useDebounced } from "../kit/useDebounced";
import { PlaceSwitch } from "../membership/PlaceSwitch";
import {
  showAgents,
  showDialog,
  showLibrary,
  showMemory,
  showRoom,
  showSettings,
  showUsage,
  useNavigation,
} from "../shell/navigation";
import { conversation } from "../shell/parts";
import { shortcutLabel, SHORTCUTS } from "../shell/shortcuts";
import { RoomList } from "./RoomList";

export function Sidebar() {
  const { t } = useTranslation();
  const [query, setQuery] = useState("");
  const page = useNavigation((state) => state.page?.kind);
  const isLocal = useIsLocal();
  const pages = [
    { kind: "library", icon: LibraryBig, show: showLibrary },
    { kind: "agents", icon: UsersRound, show: showAgents },
    { kind: "memory", icon: Brain, show: showMemory },
    { kind: "usage", icon: ChartColumn, show: () => showUsage(null) },
  ] as const;
  const settled = useDebounced(query.trim(), 150);
  return (
    <nav aria-label={t("rooms.title")} className="flex min-h-0 flex-1 flex-col bg-side">
      <p className="flex h-12 shrink-0 items-center gap-2 px-4 text-read font-semibold tracking-tight">
        <Logo className="size-5" />
        {t("common.product")}
      </p>
      <PlaceSwitch />
      <div className="space-y-0.5 px-2">
        <button type="button" className="list-row group font-medium" onClick={() => showRoom(null)}>
          <SquarePen className="text-muted" />
          {t("rooms.new")}
          <bdi aria-hidden className="ms-auto hidden text-xs font-normal text-muted group-hover:block">
            {shortcutLabel(SHORTCUTS.newRoom)}
          </bdi>
        </button>
        <label className="list-row outline-accent focus-within:bg-raised focus-within:outline-2 hover:focus-within:bg-raised">
          <Search className="text-muted" />
          <TextInput
            bare
            role="searchbox"
            aria-label={t("rooms.search")}
            placeholder={t("rooms.search")}
            value={query}
            onChange={setQuery}
            onKeyDown={(event) => {
              if (event.key !== "Escape" || !query) return;
              event.preventDefault();
              setQuery("");
            }}
          />
        </label>
        <SidebarEntry />
      </div>
      <div className="mt-1 flex-1 overflow-y-auto px-2 pb-2" onPointerEnter={() => void conversation.load()}>
        <RoomList query={settled} />
      </div>
      <div className="space-y-0.5 px-2 pt-2">
        {pages
          .filter(({ kind }) => isLocal || kind === "usage")
          .map(({ kind, icon: Icon, show }) => (
            <button
              key={kind}
              type="button"
              aria-current={page === kind ? "page" : undefined}
              className="list-row text-soft aria-[current]:bg-chosen aria-[current]:text-ink"
              onClick={show}
            >
              <Icon className="text-muted" />
              {t(`${kind}.title`)}
            </button>
          ))}
      </div>
      <div className="flex gap-1 px-2 pt-0.5 pb-2">
        <button type="button" className="list-row text-soft" onClick={() => showSettings("model")}>
          <Settings className="text-muted" />
          {t("settings.title")}
        </button>
        <IconButton
          icon={Command}
          label={t("palette.title")}
          shortcut={shortcutLabel(SHORTCUTS.palette)}
          onClick={() => showDialog({ kind: "palette" })}
        />
      </div>
    </nav>
  );
}
