import {
  BookOpen,
  Bot,
  Cpu,
  Database,
  Gauge,
  Globe,
  MonitorSmartphone,
  Package,
  Palette,
  Plug,
  Radio,
  RefreshCw,
  ShieldCheck,
  Stethoscope,
  UsersRound,
  X,
  type LucideIcon,
} from "lucide-react";
import { Tabs } from "radix-ui";
import type { ComponentType } from "react";
import { useTranslation } from "react-i18next";
import { ConnectorsSection } from "../connectors/ConnectorsSection";
import { DevicesSection } from "../devices/DevicesSection";
import { GuestsSection } from "../guests/GuestsSection";
import { IconButton } from "../kit/IconButton";
import { Overlay } from "../kit/Overlay";
import { useMedia } from "../kit/useMedia";
import { TeamSection } from "../membership/TeamSection";
import { PackagesSection } from "../packages/PackagesSection";
import { closeDialog, showSettings, type SettingsSection } from "../shell/navigation";
import { SkillsSection } from "../skills/SkillsSection";
import { AlwaysOnSection } from "../sources/AlwaysOnSection";
import { SyncSection } from "../sync/SyncSection";
import { AppearanceSection } from "./AppearanceSection";
import { CheckupSection } from "./CheckupSection";
import { DataSection } from "./DataSection";
import { LimitsSection } from "./LimitsSection";
import { ModelsSection } from "./models/ModelsSection";
import { SafetySection } from "./SafetySection";
import { UnreadableSettings } from "./UnreadableSettings";
import { WebSection } from "./WebSection";

const SECTIONS: { id: SettingsSection; Icon: LucideIcon; Content: ComponentType }[] = [
  { id: "model", Icon: Cpu, Content: ModelsSection },
  { id: "alwaysOn", Icon: Radio, Content: AlwaysOnSection },
  { id: "skills", Icon: BookOpen, Content: SkillsSection },
  { id: "packages", Icon: Package, Content: PackagesSection },
  { id: "connectors", Icon: Plug, Content: ConnectorsSection },
  { id: "guests", Icon: Bot, Content: GuestsSection },
  { id: "devices", Icon: MonitorSmartphone, Content: DevicesSection },
  { id: "sync", Icon: RefreshCw, Content: SyncSection },
  { id: "team", Icon: UsersRound, Content: TeamSection },
  { id: "safety", Icon: ShieldCheck, Content: SafetySection },
  { id: "web", Icon: Globe, Content: WebSection },
  { id: "limits", Icon: Gauge, Content: LimitsSection },
  { id: "appearance", Icon: Palette, Content: AppearanceSection },
  { id: "data", Icon: Database, Content: DataSection },
  { id: "checkup", Icon: Stethoscope, Content: CheckupSection },
];

/** In a narrow window the sections are one row that scrolls. */
const reveal = (tab: HTMLElement | null) => void tab?.scrollIntoView({ block: "nearest", inline: "center" });

export function SettingsDialog({ section }: { section: SettingsSection }) {
  const { t } = useTranslation();
  const wide = useMedia("(min-width: 40rem)");
  return (
    <Overlay label={t("settings.title")} place="center" className="h-full max-w-3xl sm:h-164" onClose={closeDialog}>
      <Tabs.Root
        value={section}
        onValueChange={(id) => showSettings(id as SettingsSection)}
        orientation={wide ? "vertical" : "horizontal"}
        className="flex min-h-0 flex-1 max-sm:flex-col"
      >
        <div className="shrink-0 overflow-y-auto bg-side p-2 max-sm:border-b sm:w-48 sm:border-e">
          <h2 className="px-2.5 pt-1.5 pb-3 text-read font-semibold sm:pt-3.5">{t("settings.title")}</h2>
          <Tabs.List
            aria-label={t("settings.title")}
            className="flex gap-0.5 max-sm:overflow-x-auto max-sm:pb-1.5 sm:flex-col"
          >
            {SECTIONS.map(({ id, Icon }) => (
              <Tabs.Trigger
                key={id}
                value={id}
                ref={id === section && !wide ? reveal : undefined}
                className="list-row text-soft aria-selected:bg-chosen aria-selected:text-ink max-sm:w-auto max-sm:shrink-0 max-sm:text-sm max-sm:-outline-offset-2"
              >
                <Icon className="text-muted max-sm:hidden" />
                {t(`settings.${id}.title`)}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        </div>
        {SECTIONS.map(({ id, Content }) => (
          <Tabs.Content
            key={id}
            value={id}
            className="min-w-0 flex-1 space-y-5 overflow-y-auto p-4 -outline-offset-2 sm:py-5.5 sm:ps-7 sm:pe-11"
          >
            <div>
              <h3 className="text-read font-semibold">{t(`settings.${id}.title`)}</h3>
              <p className="mt-0.5 text-sm text-muted">{t(`settings.${id}.hint`)}</p>
            </div>
            <UnreadableSettings />
            <Content />
          </Tabs.Content>
        ))}
      </Tabs.Root>
      <IconButton
        icon={X}
        label={t("common.close")}
        onClick={closeDialog}
        className="absolute end-2.5 top-2.5 sm:bg-raised"
      />
    </Overlay>
  );
}
