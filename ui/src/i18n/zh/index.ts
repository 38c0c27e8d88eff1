import type { Translation } from "../translation";
import { agents } from "./agents";
import { alwaysOn } from "./alwaysOn";
import { connectors } from "./connectors";
import { consent } from "./consent";
import { conversation } from "./conversation";
import { devices } from "./devices";
import { library } from "./library";
import { membership } from "./membership";
import { memory } from "./memory";
import { models } from "./models";
import { packages } from "./packages";
import { problems } from "./problems";
import { report } from "./report";
import { settings } from "./settings";
import { shell } from "./shell";
import { skills } from "./skills";
import { sources } from "./sources";
import { steps } from "./steps";
import { sync } from "./sync";
import { team } from "./team";

export const zh: Translation = {
  ...agents,
  ...alwaysOn,
  ...connectors,
  ...consent,
  ...conversation,
  ...devices,
  ...membership,
  ...library,
  ...memory,
  ...models,
  ...packages,
  ...problems,
  ...report,
  ...settings,
  ...shell,
  ...skills,
  ...sources,
  ...steps,
  ...sync,
  ...team,
};
