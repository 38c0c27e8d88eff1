import { Bell, CircleAlert, CircleHelp, FilePen, Gauge, MessageSquare, Unplug, Wrench } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { NoticeKind } from "../api/bindings";
import { Paged } from "../kit/Paged";
import { Empty, Loaded } from "../kit/states";
import { Excerpt } from "./Excerpt";
import { Moment } from "./Moment";
import { detailOf, showSubject, titleOf } from "./notices";
import { useNotices } from "./useHistory";

const STUCK = <CircleAlert className="text-bad" />;
const MARKS: Record<NoticeKind, ReactElement> = {
  said: <MessageSquare className="text-muted" />,
  needs_you: <CircleHelp className="text-warn" />,
  offered: <FilePen className="text-accent" />,
  not_delivered: STUCK,
  over_budget: <Gauge className="text-warn" />,
  source_down: <Unplug className="text-warn" />,
  router_stuck: STUCK,
  job_stuck: STUCK,
  sync_failed: STUCK,
  mended: <Wrench className="text-muted" />,
};

export function NoticeList() {
  const { t } = useTranslation();
  const notices = useNotices();
  return (
    <Loaded query={notices}>
      {(all) =>
        all.length === 0 ? (
          <Empty icon={Bell} title={t("notices.none")} hint={t("notices.noneHint")} />
        ) : (
          <Paged items={all} first={50}>
            {(shown) => (
              <ul className="card divide-y">
                {shown.map((notice, index) => (
                  <li key={index} className="p-1">
                    <button
                      type="button"
                      className="list-row items-start! py-1.5 [&>svg]:mt-0.5"
                      onClick={() => showSubject(notice)}
                    >
                      {MARKS[notice.kind]}
                      <span className="min-w-0 grow">
                        <span className="flex items-baseline justify-between gap-3">
                          <span className="min-w-0 font-medium wrap-anywhere">{titleOf(notice)}</span>
                          <Moment at={notice.at} />
                        </span>
                        <Excerpt text={detailOf(notice)} className="text-sm text-muted" />
                      </span>
                    </button>
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        )
      }
    </Loaded>
  );
}
