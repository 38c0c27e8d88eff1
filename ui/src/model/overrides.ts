import type { Models, ModelSettings } from "../api/bindings";
import { identity } from "./models";

type Overrides = Pick<ModelSettings, "context_window" | "price">;

export const PRICES = ["input", "output", "cache_read", "cache_write"] as const;

/** Overrides as they stand in a form, where empty means none. */
export type TypedOverrides = Record<"window" | (typeof PRICES)[number], string>;

export const toTyped = ({ context_window, price }: Overrides): TypedOverrides => ({
  window: String(context_window ?? ""),
  input: String(price?.input ?? ""),
  output: String(price?.output ?? ""),
  cache_read: String(price?.cache_read ?? ""),
  cache_write: String(price?.cache_write ?? ""),
});

const numberIn = (text: string) => (text.trim() === "" ? null : Number(text));

/** A price of zero is a price. Half of one is none. */
export function fromTyped(typed: TypedOverrides): Overrides {
  const [input, output] = [numberIn(typed.input), numberIn(typed.output)];
  const caching = { cache_read: numberIn(typed.cache_read), cache_write: numberIn(typed.cache_write) };
  return {
    context_window: numberIn(typed.window),
    price: input === null || output === null ? null : { input, output, ...caching },
  };
}

/** A model has one window and one price, whichever roles it has. */
export function overrideIn(
  { main, fallbacks, cheap, picture, embedding }: Models,
  model: ModelSettings,
  overrides: Overrides,
): Models {
  const apply = (other: ModelSettings) => (identity(other) === identity(model) ? { ...other, ...overrides } : other);
  return {
    main: main && apply(main),
    fallbacks: fallbacks.map(apply),
    cheap: cheap && apply(cheap),
    picture: picture && apply(picture),
    embedding: embedding && apply(embedding),
  };
}
