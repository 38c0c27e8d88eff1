import { t } from "i18next";
import type { AgentFile } from "../api/bindings";
import { isBundled } from "../team/members";

/** What an agent is good for. Once the user has edited it, the words are theirs and stay as written. */
export const describeAgent = ({ name, origin, profile }: AgentFile) =>
  origin === "bundled" && isBundled(name) ? t(`bundled.${name}.description`) : (profile?.description ?? "");
