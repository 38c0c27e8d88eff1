import { useTranslation } from "react-i18next";
import type { AgentFile } from "../api/bindings";
import { useOverview } from "../api/overview";
import { shortenHome } from "../text/paths";

/** Why an agent's or a skill's file cannot be used, and where it is. */
export function Breakage({ file: { broken, path } }: { file: Pick<AgentFile, "broken" | "path"> }) {
  const { t } = useTranslation();
  const { user_home } = useOverview();
  return (
    <>
      <span className="block">{t("agents.brokenBecause", { detail: broken?.replace(/`(.*?)`/g, "“$1”") })}</span>
      {path && (
        <bdi dir="ltr" className="text-xs">
          {shortenHome(path, user_home)}
        </bdi>
      )}
    </>
  );
}
