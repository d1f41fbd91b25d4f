import { expect, test } from "vitest";
import { offensiveWordIn } from "../../../src/features/wordlists/filter.js";
import { shippedSpelling } from "../../../src/features/wordlists/known-words.js";

test.each([
  [
    "en",
    "assassin, cockpit, analysis, Scunthorpe, the pen is mightier, jelly donut, cocktail, class, cumin, snigger, spices, annals, kung fu, dickens, shiitake, titan, a bass",
  ],
  [
    "es",
    "feliz cumpleaños, gato negro, análisis, martillo, computadora, cono de helado, año nuevo",
  ],
  ["pt", "cerveja gelada, computador, pão de queijo, homem-aranha, escuro"],
  ["de", "Schinken, dick, Barsch, Klassenzimmer, die Vögel"],
  ["fr", "concombre, culture, crème brûlée, député, cône, Peter Pan"],
  ["ru", "шапка, рубля, корабля, хлеб, мандарин, барсук, страхуй"],
])("in %s, harmless secrets pass", (language, secrets) => {
  expect(secrets.split(", ").filter((secret) => offensiveWordIn(secret, language))).toEqual([]);
});

test.each([
  ["en", "you Ásshole!", "ásshole"],
  ["en", "f-u-c-k", "fuck"],
  ["en", "oh s h i t", "shit"],
  ["en", "wh.ore", "whore"],
  ["en", "b1tch please", "bitch"],
  ["en", "cocksucker", "cocksucker"],
  ["en", "a shithead", "shithead"],
  ["es", "whores", "whores"],
  ["es", "joder", "joder"],
  ["ru", "нахуй", "нахуй"],
  ["en", "retards", "retards"],
  ["en", "a blow job", "blow job"],
  ["en", "жопа", "жопа"],
  ["es", "qué MIERDA", "mierda"],
  ["es", "cabrones", "cabrones"],
  ["es", "maricon", "maricon"],
  ["es", "fuck", "fuck"],
  ["pt", "filho da puta", "filho da puta"],
  ["de", "so eine Scheisse", "scheisse"],
  ["fr", "l'enculé", "enculé"],
  ["ru", "вот сука", "сука"],
  ["ru", "ебарь", "ебарь"],
  ["ru", "whore", "whore"],
])("in %s, %j is refused for %j", (language, secret, word) => {
  expect(offensiveWordIn(secret, language)).toBe(word);
});

test("a shipped word is given as its list spells it", () => {
  expect(shippedSpelling("z.e.b.r.a 88", "en")).toBe("zebra");
  expect(shippedSpelling("newzealand", "en")).toBe("new zealand");
  expect(shippedSpelling("montaña", "es")).toBe("montaña");
  expect(shippedSpelling("zebrá", "es")).toBe("zebra");
  expect(shippedSpelling("spoña", "es")).toBeUndefined();
  expect(shippedSpelling("spooñ", "es")).toBeUndefined();
});
