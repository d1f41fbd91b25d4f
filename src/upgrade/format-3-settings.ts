import { settingsSchema } from "../core/settings.js";
import { trueZoneName } from "../features/general/zone-names.js";
import { step } from "./step.js";

/** Format 3 kept a zone's abbreviation as it was typed. Its clocks stay, under the zone's own name. */
export const zoneNames = step({
  prefix: "settings:",
  schema: settingsSchema,
  atOnce: 100,
  convert: (settings) => ({ ...settings, timezone: trueZoneName(settings.timezone) }),
});
