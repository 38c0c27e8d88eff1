import { useTranslation } from "react-i18next";
import { create } from "zustand";
import { SearchBox } from "../kit/SearchBox";
import { Loaded } from "../kit/states";
import { useDebounced } from "../kit/useDebounced";
import { TopBar } from "../shell/TopBar";
import { Folders } from "./Folders";
import { Hits, useHits } from "./Hits";
import { LibraryOptions } from "./LibraryOptions";
import { LibraryStatus } from "./LibraryStatus";
import { Troubles } from "./Troubles";
import { useLibrary } from "./useLibrary";

/** It outlives the page, so that the hits are still there after a look at one's room. */
const useSearch = create(() => ({ typed: "" }));

export function LibraryPage() {
  const { t } = useTranslation();
  const library = useLibrary();
  const { typed } = useSearch();
  const settled = useDebounced(typed.trim(), 200);
  const query = typed.trim() && settled;
  const hits = useHits(query);
  return (
    <main className="flex min-w-0 flex-1 flex-col">
      <TopBar>
        <h1 className="grow px-1.5 font-semibold">{t("library.title")}</h1>
      </TopBar>
      <div className="overflow-y-auto">
        <div className="column space-y-6 py-6">
          <SearchBox
            label={t("library.search")}
            value={typed}
            onChange={(typed) => useSearch.setState({ typed })}
            busy={query !== "" && hits.isFetching}
          />
          {library.data && <LibraryStatus library={library.data} />}
          {query ? (
            <Hits query={query} hits={hits} />
          ) : (
            <Loaded query={library}>
              {(library) => (
                <>
                  <Folders library={library} />
                  <LibraryOptions library={library} />
                  <Troubles library={library} />
                </>
              )}
            </Loaded>
          )}
        </div>
      </div>
    </main>
  );
}
