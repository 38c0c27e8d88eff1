import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { Avatar } from "../team/Avatar";
import type { Mentions } from "./useMentions";

const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: "nearest" });

/** The focus stays in the message box, whose keys move through this list. */
export function MentionList({ mentions, place }: { mentions: Mentions; place: "above" | "below" }) {
  const { t } = useTranslation();
  const { id, options, highlighted, idOf, choose } = mentions;
  if (options.length === 0) return null;
  return (
    <div
      id={id}
      role="listbox"
      aria-label={t("composer.mention")}
      tabIndex={0}
      onMouseDown={(event) => event.preventDefault()}
      className={clsx(
        "floating absolute inset-x-0 max-h-[min(21.5rem,45vh)] max-w-lg scroll-py-1 overflow-y-auto p-1",
        place === "above" ? "bottom-full mb-2" : "top-full mt-2",
      )}
    >
      {options.map((option) => (
        <button
          key={option.handle}
          ref={option === highlighted ? reveal : undefined}
          id={idOf(option)}
          type="button"
          role="option"
          aria-selected={option === highlighted}
          tabIndex={-1}
          onClick={() => choose(option)}
          className="list-row py-1 aria-selected:bg-chosen"
        >
          <Avatar member={option.member} />
          <span className="min-w-0 text-sm">
            <span className="flex items-baseline gap-2">
              <bdi className="name font-medium">{option.name}</bdi>
              {option.name.toLowerCase() !== option.handle.toLowerCase() && (
                <bdi className="shrink-0 text-xs text-muted">@{option.handle}</bdi>
              )}
            </span>
            <bdi className="name text-xs text-muted">{option.description}</bdi>
          </span>
        </button>
      ))}
    </div>
  );
}
