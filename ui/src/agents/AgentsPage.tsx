import { Bot, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { Section } from "../kit/Section";
import { Loaded } from "../kit/states";
import { showSettings } from "../shell/navigation";
import { TopBar } from "../shell/TopBar";
import { AgentRow } from "./AgentRow";
import { editNew, useEditing } from "./editing";
import { Lessons } from "./lessons/Lessons";
import { ProfileEditor } from "./ProfileEditor";
import { useRoster } from "./roster";
import { TextEditor } from "./TextEditor";
import { WishForm } from "./WishForm";

export function AgentsPage() {
  const { t } = useTranslation();
  const { edit } = useEditing();
  return (
    <main className="flex min-w-0 flex-1 flex-col">
      <TopBar>
        <h1 className="grow px-1.5 font-semibold">{t("agents.title")}</h1>
        {!edit && (
          <Button small icon={Plus} onClick={editNew}>
            {t("agents.new")}
          </Button>
        )}
      </TopBar>
      {!edit && <AgentList />}
      {edit?.kind === "profile" && <ProfileEditor edit={edit} />}
      {edit?.kind === "text" && <TextEditor edit={edit} />}
    </main>
  );
}

function AgentList() {
  const { t } = useTranslation();
  const roster = useRoster();
  return (
    <div className="overflow-y-auto">
      <div className="column space-y-6 py-6">
        <WishForm />
        <Section title={t("agents.team")} hint={t("agents.teamHint")}>
          <Loaded query={roster}>
            {({ agents }) => (
              <ul className="card divide-y">
                {agents.map((file) => (
                  <AgentRow key={file.name} file={file} />
                ))}
              </ul>
            )}
          </Loaded>
          <Button small tone="quiet" icon={Bot} onClick={() => showSettings("guests")}>
            {t("guests.bring")}
          </Button>
        </Section>
        <Lessons />
      </div>
    </div>
  );
}
