import { agents } from "./agents";
import { consent } from "./consent";
import { conversation } from "./conversation";
import { models } from "./models";
import { problems } from "./problems";
import { report } from "./report";
import { settings } from "./settings";
import { shell } from "./shell";
import { steps } from "./steps";
import { team } from "./team";

export const en = {
  ...agents,
  ...consent,
  ...conversation,
  ...models,
  ...problems,
  ...report,
  ...settings,
  ...shell,
  ...steps,
  ...team,
};
