import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBackend } from "./api/backend";
import { tauriTeam, tauriTransport } from "./api/tauri";
import { Desktop } from "./membership/Desktop";
import { prepare } from "./shell/prepare";
import "./styles/index.css";

const backend = createBackend(tauriTransport);

void prepare(backend).then(() =>
  createRoot(document.getElementById("root")!).render(
    <StrictMode>
      <Desktop local={backend} bridge={tauriTeam} />
    </StrictMode>,
  ),
);
