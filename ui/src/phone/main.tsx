import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { speak } from "../i18n";
import { FatalScreen } from "../shell/FatalScreen";
import "../styles/index.css";
import { loadCredential } from "./credential";
import { storedAppearance } from "./device";
import { connect } from "./pairing";
import { Phone } from "./Phone";

// In another site's frame a tap could be steered onto Allow, and a static page cannot send the header that forbids it.
if (top === self) {
  const root = createRoot(document.getElementById("root")!);
  Promise.all([loadCredential(), speak(storedAppearance().language)]).then(
    ([paired]) =>
      root.render(
        <StrictMode>
          <Phone paired={paired} backend={paired && connect(paired)} />
        </StrictMode>,
      ),
    (error: unknown) => root.render(<FatalScreen error={error} />),
  );
  // A page on plain HTTP is given none, and works without it.
  if ("serviceWorker" in navigator) void navigator.serviceWorker.register("worker.js");
}
