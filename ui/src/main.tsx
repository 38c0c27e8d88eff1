import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBackend } from "./api/backend";
import { tauriTeam, tauriTransport } from "./api/tauri";
import "./i18n";
import { Desktop } from "./membership/Desktop";
import "./styles/index.css";

const backend = createBackend(tauriTransport);

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <Desktop local={backend} bridge={tauriTeam} />
  </StrictMode>,
);
