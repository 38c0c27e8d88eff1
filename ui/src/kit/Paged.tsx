import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./Button";

interface Props<T> {
  items: T[];
  /** How many are drawn at first. */
  first: number;
  children: (shown: T[]) => ReactNode;
}

const PAGE = 50;

/** Draws the start of a list that may hold hundreds, and more of it on request. */
export function Paged<T>({ items, first, children }: Props<T>) {
  const { t } = useTranslation();
  const [limit, setLimit] = useState(first);
  return (
    <>
      {children(items.slice(0, limit))}
      {items.length > limit && (
        <Button small tone="quiet" className="w-full" onClick={() => setLimit(limit + PAGE)}>
          {t("common.showMoreOf", { left: items.length - limit })}
        </Button>
      )}
    </>
  );
}
