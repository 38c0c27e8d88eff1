import i18next, { type BackendModule } from "i18next";
import { initReactI18next } from "react-i18next";
import type { Language } from "../api/bindings";
import { en } from "./en";
import { formatNumber } from "./format";
import { isolate } from "./isolate";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const WORDS = {
  en: () => Promise.resolve(en),
  ar: () => import("./ar").then(({ ar }) => ar),
  zh: () => import("./zh").then(({ zh }) => zh),
};
type Spoken = keyof typeof WORDS;

const loader: BackendModule = {
  type: "backend",
  init() {},
  read: (language: Spoken, _namespace, done) =>
    void WORDS[language]().then(
      (words) => done(null, words),
      (error: Error) => done(error, false),
    ),
};

/** The chosen language, or else the first of the system's that Majlis speaks. */
export function resolveLanguage(choice: Language, system = navigator.languages): string {
  if (choice !== "system") return choice;
  return system.map((tag) => tag.split(/[-_]/)[0] ?? "").find((code) => code in WORDS) ?? "en";
}

/** The language that was last asked for, which may yet be loading. */
let asked = "en";

/** Loads a language, and then puts it and its direction on the page. */
export async function speak(choice: Language) {
  const language = resolveLanguage(choice);
  if (language === asked) return;
  asked = language;
  await i18next.changeLanguage(language);
}

i18next.on("languageChanged", (lang) => Object.assign(document.documentElement, { lang, dir: i18next.dir(lang) }));
void i18next
  .use(loader)
  .use(initReactI18next)
  .init({
    resources: { en: { translation: en } },
    partialBundledLanguages: true,
    lng: asked,
    fallbackLng: "en",
    initAsync: false,
    showSupportNotice: false,
    // React escapes HTML already. What a value needs is to keep its own direction inside the sentence.
    interpolation: { escape: isolate },
  });
// The options come mixed with all the sentence's values, each of which would get a format of its own.
i18next.services.formatter?.add("number", (value: number, language, { style, notation }: Intl.NumberFormatOptions) =>
  formatNumber(value, language, { style, notation }),
);
