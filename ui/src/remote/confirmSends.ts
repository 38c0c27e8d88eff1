import { createApi, type Call, type Message, type Room, type RoomId, type Said } from "../api/bindings";
import { isLost, type Link } from "./link";
import { LinkTrouble } from "./trouble";

/** How many of the latest rooms may hold one whose start went unanswered. */
const LATEST_ROOMS = 20;

/**
 * A message whose answer is lost is looked for once the link is back. If it is there it counts as sent, and if not the
 * call fails, which gives the user their words back. It is never sent again, since the first may yet be on its way.
 */
export function confirmSends({ call, store }: Pick<Link, "call" | "store">): Call {
  const api = createApi(call);

  async function wasSaid(room: RoomId, text: string, after: number) {
    const isIt = ({ seq, author, body }: Message) =>
      seq > after && author === "user" && body.kind === "said" && body.text.trim() === text.trim();
    let { page } = await api.openRoom(room);
    while (!page.messages.some(isIt)) {
      const first = page.messages[0];
      if (!first || !page.has_earlier || first.seq <= after) return false;
      page = await api.earlierMessages(room, first.seq);
    }
    return true;
  }

  async function confirm<T>(text: string, sending: Promise<unknown>, find: () => Promise<T | undefined>) {
    try {
      return await sending;
    } catch (error) {
      if (!isLost(error)) throw error;
    }
    store.setState(({ unconfirmed }) => ({ unconfirmed: [...unconfirmed, text] }));
    const found = await find().finally(() =>
      store.setState(({ unconfirmed }) => ({ unconfirmed: unconfirmed.toSpliced(unconfirmed.indexOf(text), 1) })),
    );
    if (found === undefined) throw new LinkTrouble("notSent");
    return found;
  }

  const latestRooms = async () => (await api.listRooms("", 0)).map(({ room }) => room);

  async function findStarted(before: Room[], text: string) {
    const fresh = (await latestRooms()).slice(0, LATEST_ROOMS).filter(({ id }) => before.every((old) => old.id !== id));
    for (const room of fresh) if (await wasSaid(room.id, text, -1)) return room;
  }

  return async (method, params) => {
    if (method !== "send" && method !== "start_room") return call(method, params);
    const { room, said } = params as { room: RoomId; said: Said };
    // The look at how things stand before it must not wait for the link, or the message would go out long after.
    const whileOnline = <T>(look: Promise<T>) =>
      new Promise<T>((resolve, reject) => {
        const check = () => store.getState().standing !== "online" && reject(new LinkTrouble("offline"));
        check();
        look.then(resolve, reject).finally(store.subscribe(check));
      });
    if (method === "start_room") {
      const before = await whileOnline(latestRooms());
      return confirm(said.text, call(method, params), () => findStarted(before, said.text));
    }
    const last = (await whileOnline(api.openRoom(room))).page.messages.at(-1)?.seq ?? -1;
    const find = async () => ((await wasSaid(room, said.text, last)) ? null : undefined);
    return confirm(said.text, call(method, params), find);
  };
}
