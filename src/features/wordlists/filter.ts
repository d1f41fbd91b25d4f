/** Finds offensive words in free text. It matches whole words, so `análisis` and `cockpit` pass. */

import { createRequire } from "node:module";
import { uniq } from "es-toolkit/array";
import { memoize, once } from "es-toolkit/function";
import { range } from "es-toolkit/math";
import { deburr } from "es-toolkit/string";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { ENGLISH } from "../../core/languages.js";
import { tidyEntry } from "./entry.js";

/** Words that the packages flag, and that are mostly meant in their harmless sense. Model-chosen. */
const HARMLESS: Readonly<Record<string, string>> = {
  en: "annals,big black,booby,cornhole,dicker,dickers,domination,escort,fu,girl on,hard core,hardcore,jelly donut,scat,skeet,snatch,snowballing,suck,sucks,tainted love,taste my,tied up,tongue in a,twinkie,xx",
  es: "asesinato,asno,concha,drogas,heroína,infierno,maciza,maldito,martillo,orina,trio",
  pt: "amador,aranha,ariano,bissexual,burro,cerveja,comer,consolo,frango assado,heroína,heterosexual,homem gay,homosexual,inferno,lésbica,mama,pau,pinto,saco,torneira",
  de: "lümmel,möpse,mufti,rosette,schiesser,vögeln",
  fr: "baiser,folle,gerbe,pédale,péter,ramoner,tanche",
  ru: "byk,gol,бугор,голый,какая разница,фига,хрен",
};

/** Common insults that the packages lack. Model-written. */
const MISSING: Readonly<Record<string, string>> = {
  es: "joder,negrata,polla,puto,sudaca",
  pt: "arrombado,buceta,puto,traveco,viado",
  de: "judensau,missgeburt,spast,spasti",
  fr: "bamboula,bicot,bougnoule,niquer,youpin",
  ru: "жид,мудак,ниггер,педик,чурка,шлюха",
};

/** These are offensive in any language, and inside a longer word where the pattern allows. */
const ROOTS = [
  /fuck|bitch|whore|faggot|asshole|(?<!s)nigg(er|a(?!rd))|(?<!s)cunt|cocksuck|(dick|shit)(head|face)/,
  /^shit$|^fag(s|boy)?$|^chinks?$|^trann(y|ies)$|sluts?$|..kikes?$/,
  /пизд|^(на|по|о)?ху[йея]|^пид[оа]р|^бля[дт]|^сук[аи]$/,
];
const hasRoot = (word: string): boolean => ROOTS.some((root) => root.test(word));
const ENGLISH_ENDING = /^(e?s|.?(ed|ers?|ing|y))?$/;
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  "@": "a",
  $: "s",
};
const PHRASE_WORDS_MAX = 5;

const english = once(
  () => new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
);

/** Without accents. Ñ and й stay, since they are letters of their own: a cono is only a cone. */
const folded = (text: string): string => text.replaceAll("ё", "е").replace(/[^ñй]+/g, deburr);
const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
const keyOf = (entry: string): string => folded(wordsIn(tidyEntry(entry, ENGLISH)).join(" "));

const harmlessIn = memoize((language: string) => (HARMLESS[language] ?? "").split(",").map(keyOf));

const listOf = memoize((language: string): ReadonlySet<string> => {
  const lists: Record<string, string[]> = createRequire(import.meta.url)("naughty-words");
  const entries = [...(lists[language] ?? []), ...(MISSING[language]?.split(",") ?? [])];
  return new Set(entries.map(keyOf).filter((key) => !harmlessIn(language).includes(key)));
});

/** Anyone can read the script, so Cyrillic is also screened as Russian, and Latin on a Russian server as English. */
function languagesOf(text: string, language: string): string[] {
  if (/\p{Script=Cyrillic}/u.test(text)) return ["ru"];
  return language === "ru" ? [language, ENGLISH] : [language];
}

/** obscenity knows more English spellings than the list does, but it also matches inside words. */
function isOffensiveEnglish(word: string): boolean {
  return english()
    .getAllMatches(word)
    .some(
      ({ startIndex, endIndex }) =>
        startIndex === 0 && ENGLISH_ENDING.test(word.slice(endIndex + 1)),
    );
}

function isListed(key: string, language: string): boolean {
  if (harmlessIn(language).includes(key)) return false;
  const isEnglish = language === ENGLISH;
  const singulars = [key.replace(/s$/, ""), isEnglish ? "" : key.replace(/es$/, "")];
  return (
    [key, ...singulars.filter(({ length }) => length > 3)].some((form) =>
      listOf(language).has(form),
    ) ||
    (isEnglish && !key.includes(" ") && isOffensiveEnglish(key))
  );
}

function isOffensive(phrase: string, language: string): boolean {
  const key = folded(phrase);
  return (
    (!key.includes(" ") && hasRoot(key)) ||
    languagesOf(key, language).some((each) => isListed(key, each))
  );
}

/** The text's words: as written, with spaced letters joined, and with marks dropped or read as letters. */
function readingsOf(text: string): string[][] {
  const joined = wordsIn(text)
    .join(" ")
    .replace(/(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu, "");
  const unmarked = text.replace(/[^\p{L} ]/gu, "");
  const respelled = text.replace(/\S*\p{L}\S*/gu, (word) =>
    word.replace(/./g, (mark) => LOOK_ALIKES[mark] ?? mark),
  );
  return [text, joined, unmarked, respelled].map(wordsIn);
}

/** The first word or phrase of the text that is offensive in the language. */
export function offensiveWordIn(text: string, language: string): string | undefined {
  for (const words of readingsOf(tidyEntry(text, language))) {
    const phrases = words.flatMap((_, start) =>
      range(1, PHRASE_WORDS_MAX + 1).map((count) => words.slice(start, start + count).join(" ")),
    );
    const found = uniq(phrases).find((phrase) => isOffensive(phrase, language));
    if (found) return found;
  }
  return undefined;
}

/** One search for all that the language's list has, since every board is searched. */
const anywhereIn = memoize((language: string): RegExp => {
  const entries = [...listOf(language)].filter(({ length }) => length > 2);
  return new RegExp(entries.join("|") || "(?!)");
});

/** For a run of letters with no words to go by, where a false alarm costs nothing. */
export function mayOffend(letters: string, language: string): boolean {
  const key = folded(letters);
  return (
    hasRoot(key) ||
    languagesOf(key, language).some((each) => anywhereIn(each).test(key)) ||
    (/[a-z]/.test(key) && english().hasMatch(key))
  );
}
