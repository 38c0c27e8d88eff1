import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";

interface Props {
  name: string;
  badges?: ReactNode;
  about: ReactNode;
  /** With it, the row opens. */
  onOpen?: () => void;
  /** Its controls. */
  children?: ReactNode;
}

/** One thing in a `SettingGroup`, or in an `ItemList`. */
export function ItemRow({ name, badges, about, onOpen, children }: Props) {
  const words = (
    <>
      <span className="flex flex-wrap items-baseline gap-x-2">
        <bdi className="name font-medium">{name}</bdi>
        {badges}
      </span>
      <span className="block text-sm wrap-anywhere text-muted">
        {typeof about === "string" ? <bdi className="line-clamp-2 w-fit">{about}</bdi> : about}
      </span>
    </>
  );
  return (
    <li className="flex items-center gap-1.5 p-1 pe-3">
      {onOpen ? (
        <button type="button" onClick={onOpen} className="list-row block! min-w-0 py-1.5">
          {words}
        </button>
      ) : (
        <div className="min-w-0 grow px-2.5 py-1.5">{words}</div>
      )}
      {children}
    </li>
  );
}

/** Something that is on offer, and has not been added yet. */
export function OfferRow({ name, about, onSetUp }: Pick<Props, "name" | "about"> & { onSetUp: () => void }) {
  const { t } = useTranslation();
  return (
    <ItemRow name={name} about={about}>
      <Button small aria-label={`${t("common.setUp")}: ${name}`} onClick={onSetUp}>
        {t("common.setUp")}
      </Button>
    </ItemRow>
  );
}

export const ItemList = ({ children }: { children: ReactNode }) => (
  <ul className="divide-y rounded-xl border empty:hidden">{children}</ul>
);
