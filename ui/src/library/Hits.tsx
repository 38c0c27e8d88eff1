import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Passage } from "../api/bindings";
import { keys } from "../api/cache";
import { Empty, Loaded } from "../kit/states";
import { showDialog } from "../shell/navigation";
import { directionOf } from "../text/direction";
import { excerptOf } from "./excerpt";
import { PassageSource } from "./PassageSource";

const MOST_HITS = 20;

export function useHits(query: string) {
  const { api } = useBackend();
  return useQuery({
    queryKey: [...keys.library, "search", query],
    queryFn: () => api.searchLibrary(query, MOST_HITS),
    enabled: query !== "",
    // While a search is refined its hits stay, but a new one does not begin with the last one's.
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey.at(-1) && query ? last : undefined),
  });
}

export function Hits({ query, hits }: { query: string; hits: UseQueryResult<Passage[]> }) {
  const { t } = useTranslation();
  return (
    <Loaded query={hits}>
      {(passages) =>
        passages.length === 0 ? (
          <Empty icon={SearchX} title={t("rooms.noMatch", { query })} hint={t("library.noMatchHint")} />
        ) : (
          <ul aria-label={t("palette.results")} className="card divide-y overflow-hidden">
            {passages.map((passage, index) => (
              <Hit key={index} passage={passage} query={query} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function Hit({ passage, query }: { passage: Passage; query: string }) {
  const parts = excerptOf(passage.text, query);
  return (
    <li>
      <button
        type="button"
        onClick={() => showDialog({ kind: "passage", cite: passage.cite, passage })}
        className="block w-full space-y-1 px-3.5 py-3 text-start -outline-offset-2 hover:bg-hover"
      >
        <PassageSource passage={passage} />
        <span dir={directionOf(parts.join(""))} className="line-clamp-3 text-start text-sm wrap-anywhere text-soft">
          {parts.map((part, index) =>
            index % 2 ? (
              <mark key={index} className="rounded-sm bg-accent-wash font-medium text-accent">
                {part}
              </mark>
            ) : (
              part
            ),
          )}
        </span>
      </button>
    </li>
  );
}
