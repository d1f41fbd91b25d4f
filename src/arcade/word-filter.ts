import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** It knows English only. */
export function isOffensive(text: string): boolean {
  return matcher.hasMatch(text);
}
