import { useQuery } from "@tanstack/react-query";
import { createContext } from "react";
import type { Backend } from "../api/backend";
import type { Team } from "../api/bindings";
import { keys } from "../api/cache";

interface Places {
  local: Backend;
  /** With none, it goes back to this computer. */
  show: (team: Team | null) => void;
}

/** Only the window has one. */
export const PlacesContext = createContext<Places | null>(null);

export const TEAM = [...keys.devices, "team"];

export const useTeam = ({ api, cache }: Backend) => useQuery({ queryKey: TEAM, queryFn: api.team }, cache);
