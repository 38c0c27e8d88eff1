import { MessagesSquare, SearchX } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ListEnd } from "../kit/ListEnd";
import { Empty, Loaded } from "../kit/states";
import { groupByDay } from "./groupByDay";
import { RoomItem } from "./RoomItem";
import { useRooms } from "./useRooms";

/** Rooms are drawn this many at a time, as they come into sight. */
const BATCH = 8;

export function RoomList({ query }: { query: string }) {
  const { t } = useTranslation();
  const rooms = useRooms(query);
  const [drawn, setDrawn] = useState(BATCH * 2);
  const drawMore = (loaded: number) => {
    setDrawn(Math.min(drawn, loaded) + BATCH);
    if (drawn + BATCH >= loaded && rooms.hasNextPage) void rooms.fetchNextPage({ cancelRefetch: false });
  };
  const empty = query ? (
    <Empty icon={SearchX} title={t("rooms.noMatch", { query })} hint={t("rooms.noMatchHint")} />
  ) : (
    <Empty icon={MessagesSquare} title={t("rooms.none")} hint={t("rooms.noneHint")} />
  );
  return (
    <Loaded query={rooms}>
      {(hits) => (
        <>
          {hits.length === 0 && empty}
          {groupByDay(hits.slice(0, drawn)).map(([day, group]) => (
            <div key={day}>
              <h2 className="caption px-2.5 pt-4 pb-1">{t(`rooms.day.${day}`)}</h2>
              <ul className="space-y-px">
                {group.map((hit) => (
                  <RoomItem key={hit.room.id} hit={hit} />
                ))}
              </ul>
            </div>
          ))}
          {(drawn < hits.length || rooms.hasNextPage) && (
            <ListEnd length={Math.min(drawn, hits.length)} onNear={() => drawMore(hits.length)} />
          )}
        </>
      )}
    </Loaded>
  );
}
