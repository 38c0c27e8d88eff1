import type { ReactNode } from "react";
import { useIsLocal } from "../api/overview";

/** Shows its children only on the computer that runs Majlis. */
export const AtHost = ({ children }: { children: ReactNode }) => useIsLocal() && children;
