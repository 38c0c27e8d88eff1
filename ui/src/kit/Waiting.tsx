import { useTranslation } from "react-i18next";
import { Button } from "./Button";
import { Spinner } from "./Spinner";

/** Long work whose length is not known, and the way out of it. */
export function Waiting({ text, onCancel }: { text: string; onCancel: () => void }) {
  const { t } = useTranslation();
  return (
    <div className="flex items-center gap-2.5 rounded-xl bg-sunken py-2 ps-3.5 pe-2 text-sm">
      <Spinner />
      <p role="status" className="min-w-0 grow wrap-anywhere">
        {text}
      </p>
      <Button small onClick={onCancel}>
        {t("common.cancel")}
      </Button>
    </div>
  );
}
