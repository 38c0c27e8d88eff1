import { useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import { keys } from "../api/cache";

export function useDevices(wanted = true) {
  const { api, remote } = useBackend();
  return useQuery({ queryKey: keys.devices, queryFn: api.link, enabled: wanted && !remote });
}

/** Splits `MACHINE:PATH`. A file's own name can hold a colon too, so the machine must be a known one. */
export function usePlace(path: string): { machine?: string; path: string } {
  const devices = useDevices(path.includes(":")).data?.devices;
  const machine = devices?.find(({ kind, name }) => kind === "machine" && path.startsWith(`${name}:`))?.name;
  return machine ? { machine, path: path.slice(machine.length + 1) } : { path };
}
