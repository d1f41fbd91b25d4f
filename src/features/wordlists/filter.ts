/** Finds offensive words in free text. It matches whole words, so `análisis` and `cockpit` pass. */

import { createRequire } from "node:module";
import { cuss } from "cuss";
import { uniq } from "es-toolkit/array";
import { memoize, once } from "es-toolkit/function";
import { range } from "es-toolkit/math";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { ENGLISH } from "../../core/languages.js";
import { tidyEntry, withoutAccents } from "./entry.js";

/** Words that the packages flag, and that are mostly meant in their harmless sense. Model-chosen. */
const HARMLESS: Readonly<Record<string, string>> = {
  en: "annals,assess,big black,booby,cornhole,dicker,dickers,domination,escort,fu,girl on,hard core,hardcore,jelly donut,scat,skeet,snatch,snowballing,suck,sucks,tainted love,taste my,tied up,tongue in a,twinkie,xx,barf,beanbag,beanbags,bong,boonies,booty,bung,chug,chugs,chunky,clansman,clansmen,clanswoman,clanswomen,cockfight,cocky,diddle,dipstick,dope,dumb,flange,gables,geezer,hobo,hoes,idiot,jeez,jig,jigger,jiggers,jigs,kumquat,looser,loser,lowlife,moron,muff,niggle,niggled,niggles,niggling,nip,pansies,pansy,poo,poop,puke,puss,reefer,rigger,slave,sooty,spit,spunky,stringer,stupid,sucker,tang,tinker,tinkers,triplex,vomit,weenie,welfare,whacker,whop,wuss,yank,yanks,annal,butt,butts,dickey,dink,eunuch,eunuchs,faeces,fecal,gangsta,grope,gropes,hajji,hajjis,honkers,limy,muncher,nipple,nipples,nude,nudes,nudity,pegging,piker,pikers,playboy,prick,pricks,rimming,sexual,spitter,spunk,squinty,swinger,whiz,willies",
  es: "asesinato,asno,concha,drogas,heroína,infierno,maciza,maldito,martillo,orina,trio,idiota,idiotas,racista,racistas,sexo,sexos",
  pt: "amador,aranha,ariano,bissexual,burro,cerveja,comer,consolo,frango assado,heroína,heterosexual,homem gay,homosexual,inferno,lésbica,mama,pau,pinto,saco,torneira",
  de: "lümmel,möpse,mufti,rosette,schiesser,vögeln",
  fr: "baiser,folle,gerbe,pédale,péter,ramoner,tanche,bourré,bourrée,bourres,gueule,gueules,trique,triques",
  ru: "byk,gol,бугор,голый,какая разница,фига,хрен",
};

/** Names and sayings that hold a flagged word. Model-written. */
const HARMLESS_PHRASES = new RegExp(
  "\\b(moby dick|dick (tracy|turpin|whittington|van dyke)|spotted dick|tit for tat|(blue|great|coal) tit|cul de (sac|lampe)|cock a doodle|cock robin|pussy (willow|cat)|homo (sapiens|erectus|habilis)|maine coon|spic and span|cum laude|wild ass)\\b".replaceAll(
    " ",
    "[ -]",
  ),
  "g",
);

/** Common insults that the packages lack. Model-written. */
const MISSING: Readonly<Record<string, string>> = {
  en: "abbo,abo,douche,douchebag,dyke,kraut,gimp,goyim,midget,raped,wops",
  es: "bujarrón,cabrona,chingada,chingado,chingar,cojones,conchudo,culero,jodido,joder,joto,maricona,mayate,negrata,pelotudo,pendeja,polla,putón,puto,sudaca,zorra",
  pt: "arrombado,baitola,boiola,boquete,buceta,crioulo,fodido,fodida,piroca,punheta,puto,sapatão,siririca,traveco,viado,xereca,xota,xoxota",
  de: "itzig,judensau,missgeburt,spast,spasti",
  fr: "bamboula,bicot,bougnoul,bougnoule,connarde,couille,lopette,négresse,nique,niquer,salopard,schleu,suceuse,youpin,youpine",
  ru: "негр,ниггер,педик,трахать,трахаться,чурка",
};

/** These are offensive in any language, and inside a longer word where the pattern allows. */
const ROOTS = [
  /fuck|bitch|whore|faggot|asshole|(?<!s)nigg(er|a(?!rd))|(?<!s)cunt|cocksuck|(dick|shit)(head|face)/,
  /^shit$|^fag(s|boy)?$|^chinks?$|^trann(y|ies)$|sluts?$|..kikes?$/,
  /пизд|^(на|по|о)?ху[йея]|^пид[оа]р|^бля[дт]|^су(ч?к)[аиуе]$|^шлюх|^жоп|^муда[кч]|^жид(.|о[вм].*)?$|^хох(ол|л.{1,3}|лушк.*)$/,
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

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
const keyOf = (entry: string): string =>
  withoutAccents(wordsIn(tidyEntry(entry, ENGLISH)).join(" "));

const harmlessIn = memoize((language: string) => (HARMLESS[language] ?? "").split(",").map(keyOf));

const listOf = memoize((language: string): ReadonlySet<string> => {
  const lists: Record<string, string[]> = createRequire(import.meta.url)("naughty-words");
  // cuss gives a 2 to what is seldom meant harmlessly.
  const rated = language === ENGLISH ? Object.keys(cuss).filter((word) => cuss[word] === 2) : [];
  const entries = [
    ...(lists[language] ?? []),
    ...rated.filter((word) => !/\d/.test(word)),
    ...(MISSING[language]?.split(",") ?? []),
  ];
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

/** For one word or phrase, in small letters. */
export function isOffensive(phrase: string, language: string): boolean {
  const key = withoutAccents(phrase);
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
  const tidy = tidyEntry(text, language).replace(HARMLESS_PHRASES, "");
  for (const words of readingsOf(tidy)) {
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
  const key = withoutAccents(letters);
  return (
    hasRoot(key) ||
    languagesOf(key, language).some((each) => anywhereIn(each).test(key)) ||
    (/[a-z]/.test(key) && english().hasMatch(key))
  );
}
