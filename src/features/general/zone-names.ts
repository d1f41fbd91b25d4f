/** The names that people give to time zones. */

import { uniq } from "es-toolkit/array";
import { upperFirst } from "es-toolkit/string";

/** What an abbreviation may mean, the likeliest first. Intl has other ideas: its AST is Alaska. */
const ABBREVIATIONS: Readonly<Record<string, string>> = {
  "Europe/London": "BST GB UK",
  "Europe/Lisbon": "WET WEST",
  "Europe/Berlin": "CET CEST MET MEZ MESZ",
  "Europe/Paris": "CET CEST MET",
  "Europe/Athens": "EET EEST",
  "Europe/Moscow": "MSK",
  "America/St_Johns": "NST NDT",
  "America/Halifax": "AST ADT",
  "America/Puerto_Rico": "AST",
  "America/New_York": "EST EDT ET EASTERN",
  "America/Chicago": "CST CDT CT CENTRAL",
  "America/Denver": "MST MDT MT MOUNTAIN",
  "America/Phoenix": "MST",
  "America/Los_Angeles": "PST PDT PT PACIFIC",
  "America/Anchorage": "AKST AKDT",
  "America/Mexico_City": "CST",
  "America/Panama": "EST",
  "America/Sao_Paulo": "BRT",
  "America/Buenos_Aires": "ART",
  "Africa/Lagos": "WAT",
  "Africa/Maputo": "CAT",
  "Africa/Nairobi": "EAT",
  "Africa/Johannesburg": "SAST",
  "Asia/Kolkata": "IST",
  "Europe/Dublin": "IST",
  "Asia/Jerusalem": "IST IDT",
  "Asia/Riyadh": "AST",
  "Asia/Karachi": "PKT",
  "Asia/Dhaka": "BST",
  "Asia/Shanghai": "CST",
  "Asia/Singapore": "SGT SST",
  "Asia/Manila": "PHT PST",
  "Asia/Seoul": "KST",
  "Asia/Tokyo": "JST",
  "Australia/Perth": "AWST",
  "Australia/Adelaide": "ACST ACDT",
  "Australia/Sydney": "AEST AEDT AET ACT",
  "Australia/Brisbane": "AEST",
  "Pacific/Auckland": "NZST NZDT NZ",
  "Pacific/Honolulu": "HST",
  "Pacific/Pago_Pago": "SST",
};

const zones = (): string[] => ["UTC", ...Intl.supportedValuesOf("timeZone")];
const asZoneName = (text: string): string => text.trim().replaceAll(" ", "_");

/** The zone that Intl takes the name for. */
function resolve(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** A name that says where the zone is: Intl's BST is Asia/Dhaka. It would also rename Kyiv to Kiev. */
export function trueZoneName(zone: string): string {
  return zone.includes("/") ? zone : (resolve(zone) ?? zone);
}

export function zonesAbbreviatedAs(text: string): string[] {
  const typed = text.trim().toUpperCase();
  return Object.entries(ABBREVIATIONS).flatMap(([zone, short]) =>
    short.split(" ").includes(typed) ? zone : [],
  );
}

/** The zone that the text names, as `Europe/Paris`, `europe/paris` or `Paris` do. */
export function findZone(text: string): string | undefined {
  const [typed, all] = [asZoneName(text), zones()];
  if (/^(UTC|GMT)$/i.test(typed)) return "UTC";
  if (typed.length <= 3) return undefined;
  const listed = all.find((zone) => `/${zone}`.toLowerCase().endsWith(`/${typed}`.toLowerCase()));
  if (listed) return listed;
  // Intl knows more names than it lists, such as Asia/Kolkata and Europe/Kyiv.
  const regions = uniq(all.flatMap((zone) => /^\w+\//.exec(zone)?.[0] ?? []));
  const names = [typed, ...regions.map((region) => region + upperFirst(typed))];
  // Only a name for a listed zone will do, since Etc/GMT+5 is five hours behind.
  const known = names.find((name) => all.includes(resolve(name) ?? ""));
  return known && zonesAbbreviatedAs(typed).length === 0 ? trueZoneName(known) : undefined;
}

export function suggestZones(text: string): string[] {
  const wanted = asZoneName(text).toLowerCase();
  const matching = zones().filter((zone) => zone.toLowerCase().includes(wanted));
  return uniq([zonesAbbreviatedAs(text), findZone(text) ?? [], matching].flat());
}
