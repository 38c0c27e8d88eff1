import { useQuery } from "@tanstack/react-query";
import { Package } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { keys } from "../api/cache";
import { toProblem } from "../api/problem";
import { Verbatim } from "../conversation/steps/Verbatim";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { Empty, Loaded } from "../kit/states";
import { toastProblem } from "../kit/toastProblem";
import { Waiting } from "../kit/Waiting";
import { ItemList } from "../settings/ItemRow";
import { dropOffer, fetchOffer, useAddress, useOffering } from "./offering";
import { OfferPage } from "./OfferPage";
import { PackageRow } from "./PackageRow";

export function PackagesSection() {
  const offer = useOffering((state) => state.offer);
  return offer ? <OfferPage offer={offer} /> : <Installed />;
}

function Installed() {
  const { t } = useTranslation();
  const backend = useBackend();
  const { fetching, error } = useOffering();
  const typed = useAddress();
  const packages = useQuery({ queryKey: keys.packages, queryFn: backend.api.packages });
  const problem = error ? toProblem(error) : null;
  const address = typed.trim();
  return (
    <>
      <div className="space-y-3 border-t pt-4">
        <Form
          className="flex items-end gap-2"
          onSubmit={() => void fetchOffer(address, () => backend.api.offerPackage(address))}
        >
          <Field
            label={t("packages.address")}
            dir="ltr"
            placeholder="https://git.example.com/team/tools"
            value={typed}
            onChange={(next) => useAddress.setState(next)}
          />
          <Button type="submit" tone="primary" disabled={!address || fetching !== null}>
            {t("packages.fetch")}
          </Button>
        </Form>
        <p className="-mt-1.5 text-xs text-muted">{t("packages.addressHint")}</p>
        {fetching !== null && (
          <Waiting
            text={t("packages.fetching", { what: fetching })}
            onCancel={() => void dropOffer(backend).catch(toastProblem)}
          />
        )}
        <ProblemNotice error={error} />
        {problem?.kind === "dependencies_failed" && (
          <Verbatim label={t("packages.dependencies.output")} text={problem.output} />
        )}
      </div>
      <Loaded query={packages}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Package} title={t("packages.none")} hint={t("packages.noneHint")} />
          ) : (
            <ItemList>
              {all.map((installed) => (
                <PackageRow key={installed.name} installed={installed} />
              ))}
            </ItemList>
          )
        }
      </Loaded>
    </>
  );
}
