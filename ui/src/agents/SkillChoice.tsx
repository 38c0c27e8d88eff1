import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Checklist } from "../kit/Checklist";
import { Paged } from "../kit/Paged";
import { SearchBox } from "../kit/SearchBox";
import { SettingRow } from "../settings/SettingRow";
import { useRoster } from "./roster";

/** More than these get a search box. */
const SEEN_AT_ONCE = 16;

export function SkillChoice({ value, onChange }: { value: string[]; onChange: (skills: string[]) => void }) {
  const { t } = useTranslation();
  const [atFirst] = useState(value);
  const [query, setQuery] = useState("");
  // The file may name a skill that is not on offer just now, and a save must not drop it unasked.
  const skills = [...new Set([...atFirst, ...(useRoster().data?.skills ?? [])])];
  const found = skills.filter((name) => name.toLowerCase().includes(query.trim().toLowerCase()));
  const label = t("settings.skills.title");
  return (
    <div className="space-y-3">
      <SettingRow label={label} hint={t(skills.length > 0 ? "agents.skills.hint" : "agents.skills.none")} />
      {skills.length > SEEN_AT_ONCE && (
        <SearchBox label={t("skills.search")} value={query} onChange={setQuery} busy={false} />
      )}
      {query && found.length === 0 && <p className="text-sm text-muted">{t("rooms.noMatch", { query })}</p>}
      <Paged items={found} first={Math.max(SEEN_AT_ONCE, atFirst.length)}>
        {(shown) => (
          <Checklist label={label} options={shown.map((name) => [name, name])} chosen={value} onChange={onChange} />
        )}
      </Paged>
    </div>
  );
}
