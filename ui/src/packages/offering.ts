import { create } from "zustand";
import type { Backend } from "../api/backend";
import type { PackageOffer } from "../api/bindings";
import { keys } from "../api/cache";

interface Offering {
  /** The address or the name that is being fetched. */
  fetching: string | null;
  offer: PackageOffer | null;
  installing: "package" | "dependencies" | null;
  error: unknown;
}

const IDLE: Offering = { fetching: null, offer: null, installing: null, error: null };

/** It outlives the dialog, as the work does. */
export const useOffering = create<Offering>(() => IDLE);

/** It is kept until its package is installed, so that a failure needs no second typing. */
export const useAddress = create(() => "");

/** Shows `during` until the work ends. What work comes to after it was cancelled is not shown. */
async function track(during: Partial<Offering>, work: () => Promise<Partial<Offering>>) {
  const begun = { ...IDLE, ...during };
  useOffering.setState(begun, true);
  const outcome = await work().catch((error: unknown) => ({ error }));
  if (useOffering.getState() === begun) useOffering.setState({ ...IDLE, ...outcome });
}

export const fetchOffer = (what: string, fetch: () => Promise<PackageOffer>) =>
  track({ fetching: what }, async () => ({ offer: await fetch() }));

export const acceptOffer = ({ api, cache }: Backend, offer: PackageOffer, dependencies: boolean) =>
  track({ offer, installing: dependencies ? "dependencies" : "package" }, async () => {
    cache.setQueryData(keys.packages, await api.acceptPackage(offer.id, dependencies));
    useAddress.setState("");
    return {};
  });

export async function dropOffer({ api }: Backend) {
  useOffering.setState(IDLE);
  await api.dropPackageOffer();
}
