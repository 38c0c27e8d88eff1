import { Brain, Plus, SearchX } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { MemoryEntry } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Button } from "../kit/Button";
import { Notice } from "../kit/Notice";
import { Section } from "../kit/Section";
import { Empty } from "../kit/states";
import { Avatar } from "../team/Avatar";
import { keyOf, memberName } from "../team/members";
import { groupByOwner } from "./groupByOwner";
import { MemoryForm } from "./MemoryForm";
import { MemoryRow } from "./MemoryRow";

const SHOWN_AT_ONCE = 20;

export function MemoryGroups({ entries, query }: { entries: MemoryEntry[]; query: string }) {
  const { t } = useTranslation();
  const { remembers } = useOverview().settings.memory;
  const { profile, notes } = groupByOwner(entries);
  if (entries.length === 0 && query) return <Empty icon={SearchX} title={t("rooms.noMatch", { query })} />;
  if (entries.length === 0 && !remembers)
    return <Empty icon={Brain} title={t("memory.none")} hint={t("memory.noneHint")} />;
  return (
    <>
      {!remembers && <Notice tone="info">{t("memory.off")}</Notice>}
      {(profile.length > 0 || !query) && <Profile entries={profile} />}
      {notes.map(({ owner, entries }) => (
        <Section
          key={keyOf(owner)}
          title={
            <span className="flex items-center gap-2 wrap-anywhere">
              <Avatar member={owner} />
              {t("memory.notesOf", { name: memberName(owner) })}
            </span>
          }
        >
          <Entries entries={entries} />
        </Section>
      ))}
    </>
  );
}

function Profile({ entries }: { entries: MemoryEntry[] }) {
  const { t } = useTranslation();
  const [adding, setAdding] = useState(false);
  const add = (
    <Button small icon={Plus} aria-label={t("memory.add")} disabled={adding} onClick={() => setAdding(true)}>
      {t("common.add")}
    </Button>
  );
  return (
    <Section title={t("memory.profile")} hint={t("memory.profileHint")} action={add}>
      {adding && (
        <div className="card p-3.5">
          <MemoryForm id={null} text="" onDone={() => setAdding(false)} />
        </div>
      )}
      {entries.length > 0 ? (
        <Entries entries={entries} />
      ) : (
        !adding && <p className="rounded-xl bg-sunken px-3.5 py-3 text-sm text-muted">{t("memory.emptyProfile")}</p>
      )}
    </Section>
  );
}

function Entries({ entries }: { entries: MemoryEntry[] }) {
  const { t } = useTranslation();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    <>
      <ul className="card divide-y">
        {entries.slice(0, shown).map((entry) => (
          <MemoryRow key={entry.memory.id} entry={entry} />
        ))}
      </ul>
      {entries.length > shown && (
        <Button small tone="quiet" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t("common.showMore")}
        </Button>
      )}
    </>
  );
}
