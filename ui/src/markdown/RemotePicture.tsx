import { useQuery } from "@tanstack/react-query";
import { Image } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { describeProblem } from "../i18n/problems";
import { Spinner } from "../kit/Spinner";
import { toastProblem } from "../kit/toastProblem";
import { hostOf } from "../text/paths";

/** A picture's address can carry words from the conversation, so nothing is fetched until the user asks. */
export function RemotePicture({ url, alt }: { url: string; alt: string }) {
  const { t } = useTranslation();
  const { api, remote, host: device } = useBackend();
  const picture = useQuery({ queryKey: ["remote-picture", url], queryFn: () => api.fetchPicture(url), enabled: false });
  const host = hostOf(url);

  if (!host) return <span className="text-muted">{alt || url}</span>;
  if (picture.data) return <img src={picture.data} alt={alt} className="my-1 max-h-96 rounded-lg border" />;
  return (
    <button
      type="button"
      title={url}
      onClick={(event) => {
        // A picture may sit inside a link, which this click must not follow.
        event.preventDefault();
        event.stopPropagation();
        // A host fetches nothing for another device, whose own browser shows it instead.
        if (remote) device.openLink(url).catch(toastProblem);
        else void picture.refetch();
      }}
      className="my-1 inline-flex max-w-full items-center gap-3 rounded-lg border border-dashed border-edge px-3 py-2 text-start text-sm wrap-anywhere hover:bg-hover"
    >
      {picture.isFetching ? <Spinner /> : <Image className="text-muted" />}
      <span>
        {alt && <span className="block font-medium text-ink">{alt}</span>}
        <span className="block text-muted">{t("markdown.loadPicture", { host })}</span>
        {picture.error && <span className="block text-bad">{describeProblem(picture.error)}</span>}
      </span>
    </button>
  );
}
