/** Source as people have it, made into what the assembler takes. Lines count from the first inside a fence. */

/** Of one source file. A course's largest lab is about a tenth of this. */
export const SOURCE_BYTES_MAX = 256 * 1024;

export const DIALECTS = ["keil", "armsim", "apple", "x86", "c"] as const;
type Dialect = (typeof DIALECTS)[number];

const FENCE_MARK = /^[ \t]*```[\w+-]*[ \t]*$|^[ \t]*```|```[ \t]*$/gm;
/** A string with no closing quote matches too, or the search would start again at each quote. */
const STRING = /"(?:\\.|[^"\\\n])*("?)/;
/** What slides and phones put in. */
const TYPOGRAPHY = /[“”„‘’–−\p{Zs}\p{Cf}]/gu;
const STRING_OR_TYPOGRAPHY = new RegExp(`${STRING.source}|${TYPOGRAPHY.source}`, "gu");
const STRING_OR_COMMENT = new RegExp(
  `${STRING.source}|/\\*[^]*?(?:\\*/|$)|(?://|@(?!PAGE)).*`,
  "g",
);

const SIGNS: Record<Dialect, RegExp> = {
  keil: /^[ \t]*(AREA[ \t]+[^\s,]+[ \t]*,|EXPORT[ \t]+\w|ENTRY[ \t]*$|\w+[ \t]+(DC[BDW]|EQU|FILL)[ \t])/im,
  armsim: /\bswi[ \t]+#?(0x(0?2|11|6[6-9a-d]|20[0-8])\b|swi_)/i,
  apple: /\w@PAGE(OFF)?\b|\bx16,[^\n]{0,100}\s{1,100}svc[ \t]+#?0x80\b/i,
  x86: /%[er]([abcd]x|[sd]i|[sb]p)\b|\b(mov|push|xor)[ \t]+[er]([abcd]x|[sd]i|bp)\b|\bint[ \t]+\$?(0x80|80h|21h)/i,
  c: /^[ \t]*(int|void)[ \t]+\w+[ \t]*\([^()]{0,200}\)\s{0,20}\{/m,
};

export const isSourceName = (path: string): boolean => /\.(s|asm|m4)$/i.test(path);

/** A name that can stand in a tool's messages, and that keeps a `.S` apart from a `.s`. */
export function safeName(name: string): string {
  const stem = name.replace(/\.\w*$/, "").replace(/[^\p{L}\p{N}_-]/gu, "_");
  return (stem.slice(0, 40) || "main") + (name.endsWith(".S") ? ".S" : ".s");
}

function plainly(found: string): string {
  if (/\p{Cf}/u.test(found)) return "";
  return /[“”„]/.test(found) ? '"' : /[‘’]/.test(found) ? "'" : /[–−]/.test(found) ? "-" : " ";
}

/** A string in straight quotes is left as it is. */
export function tidySource(text: string): string {
  const tidy = text
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*```[\w+-]*[ \t]*\n/, "")
    .replace(FENCE_MARK, "")
    .replace(STRING_OR_TYPOGRAPHY, (found, closing) =>
      closing ? found : found.replace(TYPOGRAPHY, plainly),
    );
  return tidy.endsWith("\n") ? tidy : `${tidy}\n`;
}

/** Every line keeps its number. */
export function withoutComments(source: string, keepsStrings = false): string {
  return source.replace(STRING_OR_COMMENT, (found) =>
    keepsStrings && found.startsWith('"') ? found : found.replace(/.+/g, " "),
  );
}

/** Another language or dialect that the source looks like. */
export function dialectOf(source: string): Dialect | undefined {
  const code = withoutComments(source).replace(/;.*/g, "");
  return DIALECTS.find((dialect) => SIGNS[dialect].test(code));
}

export function looksLike64Bit(source: string): boolean {
  return source.split(/\b[xw]\d\d?\b/i).length > source.split(/\br\d\d?\b/i).length;
}

const PREDEFINED = /\b__(aarch64__|arm__|thumb2?__|ARM_\w|linux__|ELF__|LP64__|SIZEOF_\w)/;
const M4_CALL = /(?<![\w.#])(define|include)\(/;

export const needsM4 = (source: string): boolean => M4_CALL.test(withoutComments(source));

/** To the assembler, `# if` begins a comment. So only a `.S` file may have a space after the `#`. */
export function needsPreprocessor(path: string, source: string): boolean {
  const gap = path.endsWith(".S") ? "[ \\t]*" : "";
  const directive = `^[ \\t]*#${gap}(define[ \\t]+\\w|include[ \\t]*["<]|endif\\b)`;
  return new RegExp(directive, "m").test(source) || PREDEFINED.test(withoutComments(source));
}

/** The files that the source names in an `.include`, an `#include` or m4's `include`, or with `isData` in an `.incbin`. */
export function includedBy(source: string, isData = false): string[] {
  const pattern = isData
    ? /\.incbin[ \t]*"([^"\n]+)"/gi
    : /(?:[.#][ \t]*include[ \t]*["<]|\binclude\(`?)([^">')\n]+)/gi;
  return [...withoutComments(source, true).matchAll(pattern)].map(([, path = ""]) => path);
}
