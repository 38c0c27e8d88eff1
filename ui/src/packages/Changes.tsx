import { useTranslation } from "react-i18next";
import type { Package, PackageChanges } from "../api/bindings";
import { Badge } from "../kit/Badge";
import { Names } from "../kit/Names";
import { Paged } from "../kit/Paged";
import { revealHidden } from "../text/hidden";

const TONES = { added: "good", changed: "plain", removed: "bad" } as const;

const without = (names: string[], others: string[]) => names.filter((name) => !others.includes(name));

export function Changes({ changes, after }: { changes: PackageChanges; after: Package }) {
  const { t } = useTranslation();
  const { before, commits, files, count } = changes;
  return (
    <>
      <Names label={t("packages.changes.newSkills")} names={without(after.skills, before.skills)} />
      <Names label={t("packages.changes.goneSkills")} names={without(before.skills, after.skills)} />
      <Names label={t("packages.changes.newPrograms")} names={without(after.programs, before.programs)} />
      <Names label={t("packages.changes.gonePrograms")} names={without(before.programs, after.programs)} />
      {commits.length > 0 && (
        <div className="space-y-1">
          <p className="caption">{t("packages.changes.commits")}</p>
          <Paged items={commits} first={5}>
            {(shown) => (
              <ul className="list-disc space-y-0.5 ps-4 text-sm wrap-anywhere marker:text-muted">
                {shown.map((subject, index) => (
                  <li key={index}>
                    <bdi>{revealHidden(subject)}</bdi>
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </div>
      )}
      <div className="space-y-1">
        <p className="caption">{t("packages.changes.files")}</p>
        <Paged items={files} first={8}>
          {(shown) => (
            <ul className="space-y-1 text-sm">
              {shown.map(([path, change]) => (
                <li key={path} className="flex items-baseline justify-between gap-3">
                  <bdi dir="ltr" className="min-w-0 wrap-anywhere">
                    {revealHidden(path)}
                  </bdi>
                  <Badge tone={TONES[change]}>{t(`packages.changes.${change}`)}</Badge>
                </li>
              ))}
              {shown.length === files.length && count > files.length && (
                <li className="text-muted">{t("files.omitted", { count: count - files.length })}</li>
              )}
            </ul>
          )}
        </Paged>
      </div>
    </>
  );
}
