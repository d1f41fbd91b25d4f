/** Which letters a list's language tells apart, as Intl.Collator knows them. */
import { uniq } from "es-toolkit/array";
import { memoize } from "es-toolkit/function";
import { range, sumBy } from "es-toolkit/math";
import { deburr } from "es-toolkit/string";
import { ENGLISH } from "../../core/languages.js";
import { LATIN, type Script, scriptOf } from "./entry.js";

const ALPHABET_MAX = 42;
/** In a list with fewer letters than this, ordering buttons by frequency would give the words away. */
const TELLING_SAMPLE = 2000;

/** A collator knows the Latin letters that a language adds, but not which Cyrillic ones it uses. */
const CYRILLIC: Readonly<Record<string, { adds: string; lacks: string }>> = {
  be: { adds: "іў", lacks: "ищъ" },
  bg: { adds: "", lacks: "ыэ" },
  mk: { adds: "ѓѕјљњќџ", lacks: "йщъыьэюя" },
  sr: { adds: "ђјљњћџ", lacks: "йщъыьэюя" },
  uk: { adds: "єії", lacks: "ъыэ" },
};

export interface Alphabet {
  /** One character for each letter, in order of priority for a button. */
  readonly letters: string;
  /** Every character that is one of the letters. */
  readonly ways: ReadonlySet<string>;
  /** As asm/lib/extra/alphabet.s reads it. */
  readonly file: string;
}

interface Letter {
  /** The ways to write the letter. The first is the one that names it. */
  readonly ways: readonly string[];
  readonly uses: number;
}

const nameOf = ({ ways }: Letter): string => ways[0] ?? "";

/** A collator is slow to make. A language that Intl does not know gets English's rules, and not the host's. */
export const collatorOf = memoize((language: string) => new Intl.Collator([language, ENGLISH]));

export const sameLetter = memoize(
  (language: string) => new Intl.Collator([language, ENGLISH], { sensitivity: "base" }),
);

function countUses(letters: string): Map<string, number> {
  const uses = new Map<string, number>();
  for (const letter of letters) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  return uses;
}

/** In alphabetical order. */
function groupWays(uses: Map<string, number>, script: Script, language: string): Letter[] {
  const [first, last] = script.typed;
  const typed = range(first, last + 1)
    .map((point) => String.fromCodePoint(point))
    .filter((way) => /\p{Ll}/u.test(way));
  const same = sameLetter(language);
  const all = uniq([...script.basic, ...typed, ...uses.keys()]).sort(collatorOf(language).compare);
  const groups: string[][] = [];
  for (const way of all) {
    const group = groups.at(-1);
    if (!group || same.compare(group[0] ?? "", way) !== 0) groups.push([way]);
    else if (script.basic.includes(way) && !script.basic.includes(group[0] ?? ""))
      group.unshift(way);
    else group.push(way);
  }
  return groups.map((ways) => ({ ways, uses: sumBy(ways, (way) => uses.get(way) ?? 0) }));
}

function lineOf({ ways }: Letter, language: string): string {
  const withCapitals = ways.map((way) => {
    const capital = way.toLocaleUpperCase(language);
    const isOwn = capital.length === 1 && capital.toLocaleLowerCase(language) === way;
    return isOwn && capital < "\u2000" ? way + capital : way;
  });
  const [name = ""] = ways;
  const pair = deburr(name);
  const isLigature = pair.length === 2 && sameLetter(language).compare(name, pair) === 0;
  return `${withCapitals.join(" ")}${isLigature ? ` =${pair}` : ""}\n`;
}

/**
 * The alphabet includes the language's letters even if the words lack them, so that it gives no
 * word away. If there are too many letters, the rarest are left out.
 * @param letters the letters of all the words, which are of one script
 */
export function alphabetOf(letters: string, language: string): Alphabet {
  const uses = countUses(letters);
  const script = scriptOf([...uses.keys()].join("")) ?? LATIN;
  const [same, sameInEnglish] = [sameLetter(language), sameLetter(ENGLISH)];
  const { adds = "", lacks = "" } = CYRILLIC[language] ?? {};
  const isLanguagesOwn = (name: string): boolean =>
    adds.includes(name) ||
    (script.basic.includes(name) && !lacks.includes(name)) ||
    (same.compare(name, deburr(name)) !== 0 && sameInEnglish.compare(name, deburr(name)) === 0);
  const all = groupWays(uses, script, language).filter(
    (letter) => letter.uses > 0 || isLanguagesOwn(nameOf(letter)),
  );

  const place = (letter: Letter): number =>
    `${script.basic}${nameOf(letter)}`.indexOf(nameOf(letter));
  const byCustom = (a: Letter, b: Letter): number => place(a) - place(b);
  const commonest = all
    .toSorted((a, b) => b.uses - a.uses || byCustom(a, b))
    .slice(0, ALPHABET_MAX);
  // English players find their buttons in the same places, whatever the list.
  const keepsCustom = letters.length < TELLING_SAMPLE || (language === ENGLISH && script === LATIN);
  const kept = all.filter((letter) => commonest.includes(letter));
  return {
    letters: (keepsCustom ? kept.toSorted(byCustom) : commonest).map(nameOf).join(""),
    ways: new Set(kept.flatMap(({ ways }) => ways)),
    file: kept.map((letter) => lineOf(letter, language)).join(""),
  };
}
