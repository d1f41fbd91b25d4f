/**
 * The file from which glibc learns that text is UTF-8. It is made here, because a host may have
 * none, and a replay must read the same one on every host.
 */
import { once } from "es-toolkit/function";
import { range } from "es-toolkit/math";
import { pack } from "./call.js";

/** Makes `setlocale(LC_ALL, "")` load the file. Every other category stays C, and needs none. */
export const LOCALE_VARIABLE = "LC_CTYPE=C.UTF-8";
export const LOCALE_PATH = "usr/lib/locale/C.utf8/LC_CTYPE";

const MAGIC = 0x2009_0720;
/** Where the tables of classes begin among the file's items. */
const FIRST_TABLE = 72;
const MB_CUR_MAX = 6;
const NOT_PRINTABLE = 0xff;
const ASCII_END = 0x80;
const BLOCK = 256;
/** Latin, Greek and Cyrillic are described. Any later character is only printable. */
const DESCRIBED_END = 0x500;
const UNICODE_END = 0x11_0000;
const BLOCKS_A_GROUP = 16;

/** In the order of their bits. */
const CLASSES: Readonly<Record<string, RegExp>> = {
  upper: /\p{Uppercase}/u,
  lower: /\p{Lowercase}/u,
  alpha: /\p{Alphabetic}/u,
  digit: /\d/,
  xdigit: /[\dA-Fa-f]/,
  space: /[\t-\r ]/,
  print: /\P{Cc}/u,
  graph: /[^\p{Cc} ]/u,
  blank: /[\t ]/,
  cntrl: /\p{Cc}/u,
  punct: /[^\p{Cc}\p{Alphabetic}\d ]/u,
  alnum: /[\p{Alphabetic}\d]/u,
};
/** A box-drawing line stands for every character that is not described. */
const UNDESCRIBED = "─";

type CaseMap = (code: number) => number;

const characterOf = (code: number): string =>
  code < DESCRIBED_END ? String.fromCodePoint(code) : UNDESCRIBED;

function caseMap(convert: (character: string) => string): CaseMap {
  return (code: number): number => {
    const other = convert(characterOf(code));
    return other.length === 1 && other.charCodeAt(0) < DESCRIBED_END ? other.charCodeAt(0) : code;
  };
}

const MAPS: readonly [CaseMap, CaseMap] = [
  caseMap((character) => character.toUpperCase()),
  caseMap((character) => character.toLowerCase()),
];

const words = (values: readonly number[]): Uint8Array => pack(4, ...values);
const strings = (...all: string[]): Uint8Array => Buffer.from(`${all.join("\0")}\0\0`);

function bitsOf(flags: readonly boolean[]): number {
  return flags.reduce((bits, isSet, at) => bits | (Number(isSet) << at), 0);
}

/** A character's classes as `isalpha` reads them, with the first in the lowest bit of the last byte. */
function classesOf(code: number, size: 2 | 4): Uint8Array {
  const bytes = Buffer.alloc(size);
  const flags = Object.values(CLASSES).map((pattern) => pattern.test(characterOf(code)));
  bytes.writeUIntBE(bitsOf(flags), 0, size);
  return bytes;
}

function widthOf(code: number): number {
  if (code === 0 || /\p{Mn}|\p{Me}/u.test(characterOf(code))) return 0;
  return /\p{Cc}/u.test(characterOf(code)) ? NOT_PRINTABLE : 1;
}

/**
 * glibc's table of three levels: groups of blocks, blocks of characters, and their values.
 * @param perEntry how many characters share an entry of a block
 */
function table(blockOf: (codes: number[]) => Uint8Array, perEntry = 1): Uint8Array {
  const blocks = range(0, DESCRIBED_END + 1, BLOCK).map((at) => blockOf(range(at, at + BLOCK)));
  const groups = UNICODE_END / BLOCK / BLOCKS_A_GROUP;
  const header = [
    Math.log2(BLOCK * BLOCKS_A_GROUP),
    groups,
    Math.log2(BLOCK),
    BLOCKS_A_GROUP - 1,
    BLOCK / perEntry - 1,
  ];
  // Only the first group has blocks of its own. The others share one, all of undescribed blocks.
  const groupAt = (index: number): number => 4 * (header.length + groups + BLOCKS_A_GROUP * index);
  const blockAt = (index: number): number =>
    groupAt(2) + Math.min(index, blocks.length - 1) * (blocks[0] as Uint8Array).length;
  return Buffer.concat([
    words(header),
    words(range(groups).map((index) => groupAt(Math.min(index, 1)))),
    words(range(2 * BLOCKS_A_GROUP).map(blockAt)),
    ...blocks,
  ]);
}

function classTable(pattern: RegExp): Uint8Array {
  const blockOf = (codes: number[]): Uint8Array => {
    const flags = codes.map((code) => pattern.test(characterOf(code)));
    return words(range(0, BLOCK, 32).map((at) => bitsOf(flags.slice(at, at + 32))));
  };
  return table(blockOf, 32);
}

/** In the order of LC_CTYPE's items in langinfo.h. */
function items(): Uint8Array[] {
  const none = new Uint8Array();
  // A char may be signed, so the tables of single bytes begin at -128. In UTF-8 only ASCII is one byte.
  const chars = range(-ASCII_END, BLOCK);
  const isAscii = (char: number): boolean => char >= 0 && char < ASCII_END;
  const byteMap = (map: CaseMap): Uint8Array =>
    words(chars.map((char) => (isAscii(char) ? map(char) : char < -1 ? char + BLOCK : char)));
  const digits = [..."0123456789"].map((digit) => strings(digit));
  const wideDigits = digits.map(([code = 0]) => words([code]));
  const [zero, one] = [words([0]), words([1])];
  // biome-ignore format: a line for each subject
  return [
    Buffer.concat(chars.map((char) => (isAscii(char) ? classesOf(char, 2) : Buffer.alloc(2)))),
    byteMap(MAPS[0]), none, byteMap(MAPS[1]), none,
    Buffer.concat(range(BLOCK).map((code) => classesOf(code, 4))), none, none, none, none,
    strings(...Object.keys(CLASSES)), strings("toupper", "tolower"),
    table((codes) => Uint8Array.from(codes, widthOf)),
    words([MB_CUR_MAX]), strings("UTF-8"),
    ...MAPS.map((map) => words(range(BLOCK).map(map))),
    words([FIRST_TABLE]), words([FIRST_TABLE + Object.keys(CLASSES).length]),
    // The digits of input, and of output
    one, ...digits, one, ...wideDigits, ...digits, ...wideDigits,
    // No transliteration, and no letter of ASCII whose other case is outside it
    zero, none, none, none, none, zero, none, zero, none, zero, zero,
    ...Object.values(CLASSES).map(classTable),
    ...MAPS.map((map) => table((codes) => words(codes.map((code) => map(code) - code)))),
  ];
}

/** The number of items, the offset of each, and then the items, aligned to words. */
export const localeFile: () => Uint8Array = once(() => {
  const aligned = items().map((item) => Buffer.concat([item], 4 * Math.ceil(item.length / 4)));
  let end = 4 * (2 + aligned.length);
  const offsets = aligned.map(({ length }) => {
    end += length;
    return end - length;
  });
  return Buffer.concat([words([MAGIC, aligned.length, ...offsets]), ...aligned]);
});
