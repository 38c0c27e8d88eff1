import { useQuery } from "@tanstack/react-query";
import { Bot, Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useRoster } from "../agents/roster";
import { useBackend } from "../api/backend";
import type { GuestForm } from "../api/bindings";
import { Button } from "../kit/Button";
import { Empty, Loaded } from "../kit/states";
import { ItemList, ItemRow, OfferRow } from "../settings/ItemRow";
import { SettingRow } from "../settings/SettingRow";
import { Subpage } from "../settings/Subpage";
import { showGuest, showSettings, useNavigation } from "../shell/navigation";
import { GuestEditor } from "./GuestEditor";
import { GuestMenu } from "./GuestMenu";

const BLANK: GuestForm = { name: "", description: "", command: "", variables: [] };

export function GuestsSection() {
  const { t } = useTranslation();
  const editing = useNavigation(({ dialog }) => (dialog?.kind === "settings" ? dialog.guest : undefined));
  const [adding, setAdding] = useState<GuestForm | null>(null);
  const roster = useRoster();
  if (editing !== undefined) return <EditGuest name={editing} />;
  if (adding) {
    return (
      <Subpage title={t("guests.add")}>
        <GuestEditor initial={adding} replaces={null} onDone={() => setAdding(null)} />
      </Subpage>
    );
  }
  return (
    <>
      <Button small icon={Plus} onClick={() => setAdding(BLANK)}>
        {t("guests.add")}
      </Button>
      <Loaded query={roster}>
        {({ agents }) => {
          const guests = agents.filter(({ origin }) => origin === "guest");
          if (guests.length === 0) return <Empty icon={Bot} title={t("guests.none")} hint={t("guests.noneHint")} />;
          return (
            <ItemList>
              {guests.map(({ name, profile }) => (
                <ItemRow key={name} name={name} about={profile?.description} onOpen={() => showGuest(name)}>
                  <GuestMenu name={name} />
                </ItemRow>
              ))}
            </ItemList>
          );
        }}
      </Loaded>
      <Found onChoose={setAdding} />
    </>
  );
}

function Found({ onChoose }: { onChoose: (form: GuestForm) => void }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const names = useRoster().data?.agents.map(({ name }) => name);
  // Those that were added are not among them, so it is asked again when the team changes.
  const found = useQuery({ queryKey: ["found-guests", names], queryFn: api.findGuests });
  return (
    <div className="space-y-2.5">
      <SettingRow
        label={t("guests.found")}
        hint={t(found.data?.length === 0 ? "guests.noneFound" : "guests.foundHint")}
      />
      <Loaded query={found}>
        {(forms) => (
          <ItemList>
            {forms.map((form) => (
              <OfferRow key={form.name} name={form.name} about={form.description} onSetUp={() => onChoose(form)} />
            ))}
          </ItemList>
        )}
      </Loaded>
    </div>
  );
}

function EditGuest({ name }: { name: string }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const form = useQuery({
    queryKey: ["guest-form", name],
    queryFn: () => api.guestForm(name),
    staleTime: Infinity,
    gcTime: 0,
  });
  const leave = () => showSettings("guests");
  return (
    <Subpage title={t("agents.editing", { name })} onBack={form.data ? undefined : leave}>
      <Loaded query={form}>{(initial) => <GuestEditor initial={initial} replaces={name} onDone={leave} />}</Loaded>
    </Subpage>
  );
}
