import { useState } from "react";
import type { ConnectorForm, KnownConnector } from "../api/bindings";
import { AddConnectors, EditConnector } from "./ConnectorEditor";
import { ConnectorList } from "./ConnectorList";
import { ConnectorPage } from "./ConnectorPage";
import { PasteForm } from "./PasteForm";
import { useConnectors } from "./useConnectors";

type View =
  | { kind: "list" | "paste" }
  | { kind: "add"; forms: ConnectorForm[]; known?: KnownConnector }
  | { kind: "show" | "edit"; id: string };

export function ConnectorsSection() {
  const [view, setView] = useState<View>({ kind: "list" });
  const connectors = useConnectors();
  /** With none, the list. */
  const show = (id?: string) => setView(id ? { kind: "show", id } : { kind: "list" });
  const add = (forms: ConnectorForm[], known?: KnownConnector) => setView({ kind: "add", forms, known });

  if (view.kind === "paste") return <PasteForm onRead={add} onCancel={() => show()} />;
  if (view.kind === "add") return <AddConnectors forms={view.forms} known={view.known} onDone={show} />;
  if (view.kind === "edit") return <EditConnector id={view.id} onDone={show} />;
  const shown = view.kind === "show" && connectors.data?.find(({ id }) => id === view.id);
  return shown ? (
    <ConnectorPage connector={shown} onEdit={() => setView({ kind: "edit", id: shown.id })} onBack={() => show()} />
  ) : (
    <ConnectorList onShow={show} onAdd={add} onPaste={() => setView({ kind: "paste" })} />
  );
}
