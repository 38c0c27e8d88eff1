import { t } from "i18next";
import type { Place } from "../api/bindings";

export const describePlace = (place: Place) =>
  place.kind === "sheet" ? t("place.sheet", { name: place.name }) : t(`place.${place.kind}`, { number: place.number });
