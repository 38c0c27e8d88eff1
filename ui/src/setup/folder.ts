import { useMutation, useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import { keys } from "../api/cache";
import { useOverview } from "../api/overview";

/** The folder that new rooms start in, checked again because it may have gone since it was chosen. */
export function useFolder() {
  const { api } = useBackend();
  const { client, settings } = useOverview();
  const { workspace } = settings;
  return useQuery({
    queryKey: ["folder", workspace],
    queryFn: () => api.chooseFolder(workspace!),
    enabled: workspace !== null && client === "local",
    refetchOnWindowFocus: false,
  });
}

export function useChooseFolder() {
  const { api, cache } = useBackend();
  return useMutation({
    mutationFn: api.chooseFolder,
    onSuccess(folder) {
      cache.setQueryData(["folder", folder.path], folder);
      return cache.invalidateQueries({ queryKey: keys.overview });
    },
  });
}
