import clsx from "clsx";
import type { FileChange } from "../api/bindings";
import { showFile } from "../shell/navigation";
import { FileName } from "./FileName";
import { LineCounts } from "./LineCounts";

export function ChangeList({ changes, onOpen = showFile }: { changes: FileChange[]; onOpen?: (path: string) => void }) {
  return (
    <ul>
      {changes.map((change) => {
        // What is gone has nothing to show.
        const Row = change.deleted ? "div" : "button";
        return (
          <li key={change.path}>
            <Row
              className={clsx("list-row", change.deleted && "text-muted hover:bg-transparent!")}
              onClick={change.deleted ? undefined : () => onOpen(change.path)}
            >
              <FileName path={change.path} />
              <LineCounts change={change} />
            </Row>
          </li>
        );
      })}
    </ul>
  );
}
