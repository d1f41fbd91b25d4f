import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The filter knows English only. */
export function isOffensive(text: string): boolean {
  // The filter reads Cyrillic as look-alike Latin letters, and would take шапка for an insult.
  if (!/\p{Script=Latin}/u.test(text.normalize("NFKC"))) return false;
  // A phrase may hold punctuation or spaced letters, which must not hide a word.
  const unpunctuated = text.replace(/[^\p{L} ]/gu, "").replace(/(?<=\b\w) (?=\w\b)/g, "");
  return matcher.hasMatch(text) || (unpunctuated !== text && matcher.hasMatch(unpunctuated));
}
