import { ListOrdered } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { TextInput } from "../kit/TextInput";
import { Toggle } from "../kit/Toggle";
import { MOST_REPEATS } from "./terms";

interface Props {
  /** As typed. Null for a run that is no data run. */
  repeats: string | null;
  onChange: (repeats: string | null) => void;
  onPlan: () => void;
}

export function DataRunFields({ repeats, onChange, onPlan }: Props) {
  const { t } = useTranslation();
  return (
    <div className="space-y-2 border-t pt-4">
      <div className="flex items-center gap-4">
        <div className="min-w-0 grow">
          <h3 className="text-sm font-medium">{t("terms.data.title")}</h3>
          <p className="text-xs text-muted">{t("terms.data.hint")}</p>
        </div>
        <Toggle label={t("terms.data.title")} on={repeats !== null} onChange={(on) => onChange(on ? "1" : null)} />
      </div>
      {repeats !== null && (
        <label className="flex items-center justify-between gap-4 text-sm">
          {t("terms.data.repeats")}
          <TextInput
            type="number"
            required
            min={1}
            max={MOST_REPEATS}
            className="max-w-20 tabular-nums"
            value={repeats}
            onChange={onChange}
          />
        </label>
      )}
      <Button
        small
        icon={ListOrdered}
        onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && onPlan()}
      >
        {t("terms.data.plan")}
      </Button>
    </div>
  );
}
