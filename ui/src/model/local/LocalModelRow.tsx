import { Pause, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { LocalModel } from "../../api/bindings";
import { formatBytes } from "../../i18n/format";
import { Badge } from "../../kit/Badge";
import { Button } from "../../kit/Button";
import { IconButton } from "../../kit/IconButton";
import { ProgressBar } from "../../kit/ProgressBar";
import type { Progress } from "./useDownload";

interface Props {
  model: LocalModel;
  /** Given while it is being downloaded. */
  progress: Progress | null;
  busy: boolean;
  /** This and `onUse` are absent while they cannot be done. */
  onDownload?: () => void;
  onUse?: () => void;
  onPause: () => void;
  onDelete: () => void;
}

export function LocalModelRow({ model, progress, busy, onDownload, onUse, onPause, onDelete }: Props) {
  const { t, i18n } = useTranslation();
  const [deleting, setDeleting] = useState(false);
  const { name, is_ready, recommended } = model;
  const { done, total } = progress ?? { done: model.downloaded, total: model.bytes };
  const sizes = { done: formatBytes(done, i18n.language), total: formatBytes(total, i18n.language) };
  const state = progress
    ? done >= total
      ? "checking"
      : "downloading"
    : is_ready
      ? "ready"
      : done > 0
        ? "paused"
        : "absent";

  function buttons() {
    if (progress) {
      return (
        <Button small icon={Pause} disabled={state === "checking"} onClick={onPause}>
          {t("local.pause")}
        </Button>
      );
    }
    if (deleting) {
      const confirm = () => {
        setDeleting(false);
        onDelete();
      };
      return (
        <>
          <Button small onClick={() => setDeleting(false)}>
            {t("common.cancel")}
          </Button>
          <Button small tone="danger" onClick={confirm}>
            {t("local.deleteConfirm")}
          </Button>
        </>
      );
    }
    const [label, run] = is_ready
      ? [t("local.use"), onUse]
      : [t(done > 0 ? "local.resume" : "local.download"), onDownload];
    return (
      <>
        {state !== "absent" && (
          <IconButton
            icon={Trash2}
            label={t("local.delete", { name })}
            disabled={busy}
            onClick={() => setDeleting(true)}
          />
        )}
        <Button
          small
          tone={recommended || is_ready ? "primary" : "plain"}
          aria-label={`${label} ${name}`}
          disabled={busy || !run}
          onClick={run}
        >
          {label}
        </Button>
      </>
    );
  }

  return (
    <li className="space-y-2 px-3.5 py-3">
      <div className="flex flex-wrap items-center justify-end gap-1.5">
        <div className="min-w-0 grow basis-32">
          <p className="flex flex-wrap items-center gap-x-2">
            <bdi className="name font-medium">{name}</bdi>
            {recommended && <Badge tone="accent">{t("local.recommended")}</Badge>}
            {!model.fits && <Badge tone="warn">{t("local.tooLarge")}</Badge>}
          </p>
          <p className="text-xs text-muted tabular-nums">{t(`local.state.${state}`, sizes)}</p>
        </div>
        {buttons()}
      </div>
      {(progress || state === "paused") && <ProgressBar label={name} done={done} total={total} paused={!progress} />}
    </li>
  );
}
