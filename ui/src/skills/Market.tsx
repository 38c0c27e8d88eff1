import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { MarketSkill } from "../api/bindings";
import { keys } from "../api/cache";
import { useChange } from "../api/useChange";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { Paged } from "../kit/Paged";
import { SearchBox } from "../kit/SearchBox";
import { Empty, Loaded } from "../kit/states";
import { toastProblem } from "../kit/toastProblem";
import { ItemList, ItemRow } from "../settings/ItemRow";
import { MarketAddress } from "./MarketAddress";
import { matching } from "./useSkills";
import { setQuery, useSkillsView } from "./view";

export function Market() {
  const { t } = useTranslation();
  const { api } = useBackend();
  const query = useSkillsView((state) => state.query);
  const market = useQuery({ queryKey: keys.market, queryFn: () => api.market(false) });
  return (
    <>
      <SearchBox label={t("skills.search")} value={query} onChange={setQuery} busy={false} />
      <Loaded query={market}>{(skills) => <Offers skills={matching(skills, query)} query={query} />}</Loaded>
      <MarketAddress />
    </>
  );
}

function Offers({ skills, query }: { skills: MarketSkill[]; query: string }) {
  const { t } = useTranslation();
  if (skills.length === 0)
    return <Empty icon={SearchX} title={t("rooms.noMatch", { query })} hint={t("skills.noMatchHint")} />;
  // What comes with Majlis is installed already, so it is the least news.
  const sorted = skills.toSorted((a, b) => Number(a.is_bundled) - Number(b.is_bundled));
  return (
    <Paged items={sorted} first={20}>
      {(shown) => (
        <ItemList>
          {shown.map((skill) => (
            <Offer key={skill.name} skill={skill} />
          ))}
        </ItemList>
      )}
    </Paged>
  );
}

function Offer({ skill: { name, description, version, is_bundled, installed } }: { skill: MarketSkill }) {
  const { t } = useTranslation();
  const { cache } = useBackend();
  const change = useChange<MarketSkill[]>(keys.market);
  const install = () =>
    change
      .mutateAsync((api) => api.installSkill(name))
      .then(() => cache.invalidateQueries({ queryKey: keys.skills }), toastProblem);
  const verb = t(installed === null ? "common.install" : "common.update");
  const versions = installed === null || installed === version ? version : `${installed} → ${version}`;
  return (
    <ItemRow
      name={name}
      badges={
        <bdi dir={is_bundled ? undefined : "ltr"} className="text-xs text-muted">
          {is_bundled ? t("skills.bundled") : versions}
        </bdi>
      }
      about={description}
    >
      {installed === version ? (
        <Badge tone="good">{t("market.installed")}</Badge>
      ) : (
        <Button small aria-label={`${verb}: ${name}`} busy={change.isPending} onClick={() => void install()}>
          {verb}
        </Button>
      )}
    </ItemRow>
  );
}
