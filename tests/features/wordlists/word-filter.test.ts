import { expect, test } from "vitest";
import { offensiveWordIn } from "../../../src/features/wordlists/filter.js";
import { knownSpelling } from "../../../src/features/wordlists/known-words.js";
import { ANN } from "../../support/arcade.js";
import { testBot } from "../../support/discord.js";

test.each([
  [
    "en",
    "assassin, cockpit, analysis, Scunthorpe, the pen is mightier, jelly donut, cocktail, class, cumin, snigger, spices, annals, kung fu, dickens, shiitake, titan, a bass, Moby Dick, tit for tat, cul-de-sac, idiot, slave, kumquat",
  ],
  [
    "es",
    "feliz cumpleaños, gato negro, análisis, martillo, computadora, cono de helado, año nuevo",
  ],
  ["pt", "cerveja gelada, computador, pão de queijo, homem-aranha, escuro"],
  ["de", "Schinken, dick, Barsch, Klassenzimmer, die Vögel"],
  ["fr", "concombre, culture, crème brûlée, député, cône, Peter Pan, cul-de-sac"],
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
  ["en", "Moby Dick is a dick", "dick"],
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
  expect(knownSpelling("z.e.b.r.a 88", "en")).toBe("zebra");
  expect(knownSpelling("newzealand", "en")).toBe("new zealand");
  expect(knownSpelling("montaña", "es")).toBe("montaña");
  expect(knownSpelling("zebrá", "es")).toBe("zebra");
  expect(knownSpelling("spoña", "es")).toBeUndefined();
  expect(knownSpelling("spooñ", "es")).toBeUndefined();
});

test("short ethnic slurs are refused, and are no words", () => {
  const slurs = "abo coon dago gook honky jap kike kraut paki spic squaw wog wop yid".split(" ");
  expect(slurs.filter((word) => !offensiveWordIn(word, "en") || knownSpelling(word, "en"))).toEqual(
    [],
  );
});

test.each([
  ["en", "wops raped", "whiz butts eunuch squinty"],
  ["es", "putón joto chingada zorras", "idiota racista"],
  ["fr", "négresse youpines couilles", "gueule trique"],
  ["pt", "crioulos xoxota fodido", "cadeira"],
  ["ru", "жидов шлюхи чурки хохлы сучка жопу", "жидкий педикюр"],
])("%s has no form of a slur among its words, and has the mild ones", (language, gone, kept) => {
  const known = `${gone} ${kept}`.split(" ").filter((word) => knownSpelling(word, language));
  expect(known.join(" ")).toBe(kept);
});

test("a board shows an ordinary wrong word, and only its own language vouches for one", async () => {
  const { ann, bob } = await testBot();
  const wrongIn = async (secret, words) => {
    let board = await (await bob.type("/challenge hangman")).submit(secret);
    for (const word of words) board = await ann.type(`/guess ${word}`);
    await bob.type("/giveup");
    return /Wrong words: (.*)/.exec(board.text)[1];
  };
  expect(await wrongIn("zebra", ["black", "woman", "qwxyz"])).toBe("black, woman, ••••• (Ann)");
  expect(await wrongIn("zebras", ["horses", "Monday", "douche", "fleurs"])).toBe(
    "horses, monday, ••••• (Ann), ••••• (Ann)",
  );
});

test("a private game and a DM show any wrong word", async () => {
  const { ann, discord } = await testBot();
  const alone = discord.person(ANN, { guild: undefined, channel: "90" });
  for (const [person, options] of [
    [ann, "private:true"],
    [alone, ""],
  ]) {
    await person.type(`/hangman ${options}`);
    expect((await person.type("/guess qwxyzqwx")).text).toContain("Wrong words: qwxyzqwx");
  }
});

test("the lines of moves do not spell an insult", async () => {
  const { ann } = await testBot({ words: "zoo\n" });
  const board = await ann.tapAll(await ann.type("/hangman"), [..."FAG"]);
  expect(board.text.match(/(?<=missed with )./g)).toEqual(["g"]);
});
