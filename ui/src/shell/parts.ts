import { onDemand } from "../kit/onDemand";

export const conversation = onDemand(() => import("./conversationPart"));
export const pages = onDemand(() => import("./pagesPart"));
