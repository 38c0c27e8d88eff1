import { useTranslation } from "react-i18next";
import type { Library } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Facts } from "../kit/Facts";
import { OptionRow } from "../kit/OptionRow";
import { Toggle } from "../kit/Toggle";
import { toastProblem } from "../kit/toastProblem";
import { accountName } from "../model/models";
import { RebuildButton } from "./RebuildButton";
import { useLibraryChange } from "./useLibrary";

export function LibraryOptions({ library: { folders, passages, embedded } }: { library: Library }) {
  const { t } = useTranslation();
  const { settings, accounts } = useOverview();
  const { by_meaning } = settings.library;
  const model = settings.models.embedding;
  const setMeaning = useLibraryChange((api, on: boolean) => api.setSearchByMeaning(on));
  const meaningHint = model
    ? t("library.meaning.provider", { provider: accountName(model, accounts) })
    : t("library.meaning.local");
  const size = [
    t("library.index.passages", { count: passages }),
    by_meaning && embedded < passages && t("library.index.embedded", { embedded }),
  ];
  return (
    <div className="card divide-y">
      <OptionRow label={t("library.meaning.title")} hint={meaningHint}>
        <Toggle
          label={t("library.meaning.title")}
          on={by_meaning}
          onChange={(on) => setMeaning.mutate(on, { onError: toastProblem })}
        />
      </OptionRow>
      {(folders.length > 0 || passages > 0) && (
        <OptionRow label={t("library.index.title")} hint={<Facts facts={size} />}>
          <RebuildButton />
        </OptionRow>
      )}
    </div>
  );
}
