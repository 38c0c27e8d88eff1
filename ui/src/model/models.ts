import { t } from "i18next";
import type { Account, ModelFacts, Models, ModelSettings } from "../api/bindings";
import { formatDollars } from "../i18n/format";
import { baseName, hostOf } from "../text/paths";

/** The address of a model that Majlis itself runs. */
export const ON_THIS_COMPUTER = "local";

/** The address of a model that the team's server answers for. */
export const AT_THE_TEAM = "team";

type Named = Pick<ModelSettings, "base_url" | "name">;

/** The same for the same model, whatever is overridden. */
export const identity = ({ base_url, name }: Named) => `${base_url} ${name}`;

export const modelName = ({ base_url, name }: Named) =>
  base_url === ON_THIS_COMPUTER ? baseName(name).replace(/\.gguf$/i, "") : name;

export const accountAt = (address: string, accounts: Account[]) =>
  accounts.find(({ base_url }) => base_url.replace(/\/+$/, "") === address.replace(/\/+$/, ""));

export const accountName = ({ base_url }: Named, accounts: Account[]) =>
  base_url === ON_THIS_COMPUTER
    ? t("local.here")
    : base_url === AT_THE_TEAM
      ? t("settings.team.title")
      : (accountAt(base_url, accounts)?.name ?? hostOf(base_url) ?? base_url);

const allModels = ({ main, fallbacks, cheap, picture, embedding }: Models) =>
  [main, ...fallbacks, cheap, picture, embedding].filter((model) => model !== null);

/** The wire format that the models at an address were set up with. */
export const formatAt = (address: string, models: Models) =>
  allModels(models).find(({ base_url }) => base_url === address)?.api ?? null;

/** The model as it is set up already, with its overrides, or else with none. */
export const settingsFor = (model: Named & Pick<ModelSettings, "api">, models: Models): ModelSettings => ({
  context_window: null,
  price: null,
  ...allModels(models).find((other) => identity(other) === identity(model)),
  ...model,
});

/** The models that a room is offered, each once. */
export function choicesOf(models: Models, chosen: ModelSettings | null): ModelSettings[] {
  const all = [...allModels({ ...models, picture: null, embedding: null }), ...(chosen ? [chosen] : [])];
  return all.filter((model, index) => all.findIndex((other) => identity(other) === identity(model)) === index);
}

export const describeFacts = ({ context_window, price }: Pick<ModelFacts, "context_window" | "price">) => [
  context_window === null ? t("model.windowUnknown") : t("model.windowOf", { tokens: context_window }),
  price === null
    ? t("model.priceUnknown")
    : price.input + price.output === 0
      ? t("model.free")
      : t("model.priceOf", { input: formatDollars(price.input), output: formatDollars(price.output) }),
];
