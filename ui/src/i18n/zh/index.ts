import type { Translation } from "../translation";
import { agents } from "./agents";
import { consent } from "./consent";
import { conversation } from "./conversation";
import { library } from "./library";
import { memory } from "./memory";
import { models } from "./models";
import { problems } from "./problems";
import { report } from "./report";
import { settings } from "./settings";
import { shell } from "./shell";
import { steps } from "./steps";
import { team } from "./team";

export const zh: Translation = {
  ...agents,
  ...consent,
  ...conversation,
  ...library,
  ...memory,
  ...models,
  ...problems,
  ...report,
  ...settings,
  ...shell,
  ...steps,
  ...team,
};
