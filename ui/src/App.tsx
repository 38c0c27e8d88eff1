import { QueryClientProvider } from "@tanstack/react-query";
import { Direction, Tooltip } from "radix-ui";
import { useTranslation } from "react-i18next";
import { BackendContext, useBackend, type Backend } from "./api/backend";
import type { Appearance } from "./api/bindings";
import { useOverviewQuery } from "./api/overview";
import { onDemand } from "./kit/onDemand";
import { Toasts } from "./kit/Toasts";
import { LinkGate } from "./remote/LinkGate";
import { useRooms } from "./rooms/useRooms";
import { CrashGuard } from "./shell/CrashGuard";
import { FatalScreen } from "./shell/FatalScreen";
import { useNavigation } from "./shell/navigation";
import { Shell } from "./shell/Shell";
import { useAppearance } from "./shell/useAppearance";

const FirstRun = onDemand(() => import("./setup/FirstRun")).component((part) => part.FirstRun);

/** `appearance` holds until the backend has answered. */
export function App({ backend, appearance }: { backend: Backend; appearance?: Appearance }) {
  const { i18n } = useTranslation();
  return (
    <BackendContext value={backend}>
      <QueryClientProvider client={backend.cache}>
        <Direction.Provider dir={i18n.dir()}>
          <Tooltip.Provider delayDuration={500}>
            <CrashGuard>
              <Screen early={appearance} />
            </CrashGuard>
            <Toasts />
          </Tooltip.Provider>
        </Direction.Provider>
      </QueryClientProvider>
    </BackendContext>
  );
}

function Screen({ early }: { early?: Appearance }) {
  const { remote } = useBackend();
  const { data: overview, error } = useOverviewQuery();
  const rooms = useRooms("");
  const inSettings = useNavigation((state) => state.dialog?.kind === "settings");
  useAppearance(overview?.settings.appearance ?? early);

  if (remote)
    return (
      <LinkGate remote={remote}>
        <Shell />
      </LinkGate>
    );
  if (!overview) return error && <FatalScreen error={error} />;
  const unfinished = !overview.settings_problem && !(overview.settings.models.main && overview.settings.workspace);
  // Someone who has rooms can always read them, with or without a model.
  if (unfinished && !rooms.isFetched) return null;
  return unfinished && rooms.data?.length === 0 && !inSettings ? <FirstRun /> : <Shell />;
}
