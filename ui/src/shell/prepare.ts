import type { Backend } from "../api/backend";
import type { Overview } from "../api/bindings";
import { keys } from "../api/cache";
import { storedDraftQuery } from "../composer/useDraft";
import { speak } from "../i18n";

/** Fetches together all that the message box waits for, so that the first screen is drawn once, and in its language. */
export async function prepare({ api, cache }: Backend) {
  await Promise.all([
    cache.prefetchQuery({ queryKey: keys.overview, queryFn: api.overview }),
    cache.prefetchQuery(storedDraftQuery(api)),
    // Or the page would be laid out twice, first in a font of the system's that takes longer to find than this to load.
    document.fonts.load("1em 'Inter Variable'", "a").catch(() => {}),
  ]);
  await speak(cache.getQueryData<Overview>(keys.overview)?.settings.appearance.language ?? "system");
}
