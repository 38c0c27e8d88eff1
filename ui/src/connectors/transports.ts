import type { ConnectorTransport } from "../api/bindings";

export type Local = Extract<ConnectorTransport, { kind: "local" }>;
export type Remote = Extract<ConnectorTransport, { kind: "remote" }>;

export const BLANK_TRANSPORTS: { local: Local; remote: Remote } = {
  remote: { kind: "remote", url: "", headers: [], client_id: null, client_secret: "" },
  local: { kind: "local", command: "", variables: [], folder: null },
};
