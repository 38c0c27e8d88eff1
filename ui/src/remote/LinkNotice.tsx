import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { Notice } from "../kit/Notice";
import type { Link } from "./link";

/** Says that what is on show may be out of date. */
export function LinkNotice() {
  const { remote } = useBackend();
  return remote && <WhileOffline link={remote.link} />;
}

function WhileOffline({ link }: { link: Link }) {
  const { t } = useTranslation();
  const { standing, unconfirmed } = useStore(link.store);
  if (standing !== "offline") return null;
  const retry = (
    <Button small onClick={link.retry}>
      {t("common.retry")}
    </Button>
  );
  return (
    <Notice tone="warn" action={retry}>
      <p>{t("link.reconnecting")}</p>
      {unconfirmed.map((text, index) => (
        <p key={index} className="mt-1 line-clamp-3 text-soft">
          {t("link.unconfirmed", { text })}
        </p>
      ))}
    </Notice>
  );
}
