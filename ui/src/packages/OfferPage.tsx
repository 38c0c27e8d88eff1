import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { PackageOffer } from "../api/bindings";
import { Button } from "../kit/Button";
import { Exact } from "../kit/Exact";
import { Names } from "../kit/Names";
import { Notice } from "../kit/Notice";
import { toastProblem } from "../kit/toastProblem";
import { Waiting } from "../kit/Waiting";
import { Subpage } from "../settings/Subpage";
import { Changes } from "./Changes";
import { acceptOffer, dropOffer, useOffering } from "./offering";
import { Source } from "./Source";

/** What a package holds, or what its update changes, before anything of it is installed. */
export function OfferPage({ offer }: { offer: PackageOffer }) {
  const { t } = useTranslation();
  const backend = useBackend();
  const { installing } = useOffering();
  const { package: offered, changes } = offer;
  const { name, skills, programs, dependencies } = offered;
  const purpose = !changes ? "install" : changes.files.length > 0 ? "update" : "current";
  const asks = dependencies !== null && !dependencies.is_approved;
  const accept = (withDependencies: boolean) => () => void acceptOffer(backend, offer, withDependencies);
  const drop = () => void dropOffer(backend).catch(toastProblem);

  return (
    <Subpage title={t(`packages.offer.${purpose}`, { name })}>
      <div className="-mt-4">
        <Source of={offered} />
      </div>
      {purpose === "update" ? (
        <Changes changes={changes!} after={offered} />
      ) : (
        <>
          <Names label={t("packages.skills")} names={skills} />
          <Names label={t("packages.programs")} names={programs} />
        </>
      )}
      {asks && (
        <div className="space-y-2">
          <Exact captioned label={t("packages.dependencies.command")} text={dependencies.command} />
          <Notice tone="warn">{t("packages.dependencies.warning")}</Notice>
        </div>
      )}
      {dependencies?.is_approved && purpose !== "current" && (
        <p className="text-sm text-muted">{t("packages.dependencies.approved")}</p>
      )}
      {installing ? (
        <Waiting text={t(`packages.installing.${installing}`, { name })} onCancel={drop} />
      ) : (
        <div className="flex flex-wrap justify-end gap-2 max-sm:flex-col">
          <Button onClick={drop}>{t(purpose === "current" && !asks ? "common.back" : "common.cancel")}</Button>
          {asks && purpose !== "current" && <Button onClick={accept(false)}>{t(`packages.without.${purpose}`)}</Button>}
          {asks ? (
            <Button tone="primary" onClick={accept(true)}>
              {t(`packages.with.${purpose}`)}
            </Button>
          ) : (
            purpose !== "current" && (
              <Button tone="primary" onClick={accept(dependencies !== null)}>
                {t(`common.${purpose}`)}
              </Button>
            )
          )}
        </div>
      )}
    </Subpage>
  );
}
