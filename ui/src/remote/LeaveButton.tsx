import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Remote } from "../api/transport";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { toastProblem } from "../kit/toastProblem";

/** A phone forgets its host. A window only goes back to its own computer. */
export function LeaveButton({ remote: { kind, address, leave }, isRevoked }: { remote: Remote; isRevoked?: boolean }) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  if (kind === "window" || isRevoked) {
    return (
      <Button tone={isRevoked ? "primary" : "plain"} onClick={() => void leave().catch(toastProblem)}>
        {t(kind === "window" ? "link.backHere" : "link.pairAgain")}
      </Button>
    );
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t("link.unpair")}</Button>
      {asking && (
        <ConfirmRemoval
          title={t("link.unpairTitle")}
          warning={t("link.unpairWarning", { host: address })}
          confirm={t("link.unpair")}
          remove={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
