import { Laptop } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ConsentRequest } from "../api/bindings";
import { Exact } from "../kit/Exact";
import { Notice } from "../kit/Notice";
import { PathList } from "../kit/PathList";
import { PlainText } from "../kit/PlainText";
import { revealHidden } from "../text/hidden";
import { hostOf } from "../text/paths";
import { Arguments } from "./Arguments";
import { addressOf, partyOf } from "./requests";
import { RuleChange } from "./RuleChange";

const PATHS_LISTED = 20;

/** Exactly what is asked for, and why it matters. */
export function RequestDetails({ request }: { request: ConsentRequest }) {
  const { t } = useTranslation();
  const { category, subject, content, leaves_sandbox } = request;
  if (category === "input") return <Question request={request} />;
  const why = <p>{t(`consent.category.${category}.why`)}</p>;
  switch (category) {
    case "connectors":
    case "guest_step":
      return (
        <>
          {why}
          <Exact captioned label={t(category === "connectors" ? "step.tool" : "consent.step")} text={subject} />
          <Arguments written={content} />
        </>
      );
    case "save_skill":
      return (
        <>
          {why}
          <Files request={request} />
          <Exact captioned label={t("consent.skillText")} text={content.trimEnd()} />
        </>
      );
    case "policy":
      return (
        <>
          {why}
          <RuleChange source={subject} diff={content} />
        </>
      );
    case "pull_request":
      return (
        <>
          {why}
          <Exact captioned label={t("consent.pullRequest")} text={subject} />
          <Files request={request} />
          <Exact captioned label={t("consent.published")} text={content.trimEnd()} />
        </>
      );
    default:
      return (
        <>
          {why}
          {request.party && (
            <p className="flex items-center gap-2 font-medium text-ink">
              <Laptop className="text-muted" />
              {t("devices.runsOn", { machine: partyOf(request) })}
            </p>
          )}
          {leaves_sandbox && <Notice tone="warn">{t("consent.leavesSandbox")}</Notice>}
          <Files request={request} />
          <Exact label={t("consent.subject")} text={subject} />
          {content && <Exact captioned label={t("consent.content")} text={content} />}
        </>
      );
  }
}

function Files({ request: { paths } }: { request: ConsentRequest }) {
  const { t } = useTranslation();
  if (paths.length === 0) return null;
  return (
    <div className="space-y-1">
      <p className="caption">{t("consent.paths")}</p>
      <PathList paths={paths.slice(0, PATHS_LISTED).map(revealHidden)} total={paths.length} />
    </div>
  );
}

/** A connector's own words, set apart from Majlis's. Its address is only shown, and never fetched. */
function Question({ request }: { request: ConsentRequest }) {
  const { t } = useTranslation();
  const party = partyOf(request);
  const address = addressOf(request);
  const host = address && hostOf(address);
  return (
    <>
      <blockquote className="border-s-2 border-edge ps-3 text-ink">
        <PlainText text={revealHidden(request.subject)} />
      </blockquote>
      {address ? (
        <>
          <Exact captioned label={t("model.address")} text={address} />
          <Notice tone={host ? "warn" : "bad"}>
            {host ? t("consent.opens", { host, party }) : t("consent.notWeb")}
          </Notice>
        </>
      ) : (
        <p className="text-sm text-muted">{t("consent.category.input.why", { party })}</p>
      )}
    </>
  );
}
