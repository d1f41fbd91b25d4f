import { posix } from "node:path";
import { partition } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import { withoutThumbBit } from "../arch/thumb.js";
import { bytesAt, codeSegmentsOf, type Executable } from "../elf/executable.js";
import { type SourceLine, sourceLinesOf } from "../elf/lines.js";
import { sectionsOf } from "../elf/sections.js";
import { type ElfSymbol, isMark, symbolsOf } from "../elf/symbols.js";
import { byAddress, contains, endOf, type Range } from "../layout.js";

const SHF_EXECINSTR = 4;
const NOT_WRITTEN_BY_AUTHORS = /^\.(i?plt|init|fini)/;
const FIRST_OF_LIBC = /^(__|call_fini$)/;
/** Each range needs its own hook. */
const RANGES_MAX = 8;

/**
 * gcc links the author's files after its start-up code, which ends with `frame_dummy`, and before
 * libc, which is recognized by the name of its first function. `main` may be placed elsewhere.
 */
function ownCodeOf(executable: Executable, symbols: readonly ElfSymbol[]): Range[] {
  const { file, base } = executable;
  const sections = sectionsOf(file)
    .filter(({ flags, name }) => flags & SHF_EXECINSTR && !NOT_WRITTEN_BY_AUTHORS.test(name))
    .map(({ address, size }) => ({ address: base + address, size }));
  const startUp = symbols.find(({ name }) => name === "frame_dummy");
  const text = startUp && sections.find((section) => contains(section, startUp.address));
  if (!text) {
    const code = codeSegmentsOf(executable);
    return sections.length > 0 ? sections : code.map(({ address, size }) => ({ address, size }));
  }
  const later = symbols.filter(
    (each) => each.address > startUp.address && contains(text, each.address),
  );
  const start = later[0]?.address ?? endOf(text);
  const end =
    later.find(({ name, isFunction }) => isFunction && FIRST_OF_LIBC.test(name))?.address ??
    endOf(text);
  const main = symbols.filter(({ name }) => name === "main");
  return [{ address: start, size: end - start }, ...main];
}

/** Instructions of one set, between data. */
export interface Stretch extends Range {
  /** `a`, `t` or `x`, for ARM, Thumb or AArch64. */
  readonly kind: string;
}

/** On AArch64, the zeros that align a literal pool count as code. */
function withoutPadding(executable: Executable, stretch: Stretch): Stretch {
  const isZeroBefore = (size: number): boolean =>
    bytesAt(executable, stretch.address + size - 4, 4).every((byte) => byte === 0);
  let { size } = stretch;
  while (stretch.kind === "x" && size > 0 && isZeroBefore(size)) size -= 4;
  return { ...stretch, size };
}

/** What an executable says of its own addresses: their names, their source, and who wrote them. */
export class CodeMap {
  /** The code that is not libc's. */
  readonly own: readonly Range[];
  /** The entry point and `main`, which can run without a call from the author's code. */
  readonly roots: readonly number[];
  private readonly starts: readonly number[];
  private readonly symbols: readonly ElfSymbol[];
  private readonly marks: readonly ElfSymbol[];
  private readonly lines: readonly SourceLine[];

  /** The author's instructions. A stripped program has none. */
  readonly stretches = once((): Stretch[] =>
    this.own
      .flatMap((own) =>
        this.marks.flatMap(({ name, address }, index) => {
          const kind = name.charAt(1);
          if (kind === "d" || !contains(own, address)) return [];
          const size = Math.min(this.marks[index + 1]?.address ?? endOf(own), endOf(own)) - address;
          return withoutPadding(this.executable, { kind, address, size });
        }),
      )
      .filter(({ size }) => size > 0),
  );

  constructor(private readonly executable: Executable) {
    [this.marks, this.symbols] = partition(symbolsOf(executable), isMark);
    this.lines = sourceLinesOf(executable);
    this.own = ownCodeOf(executable, this.symbols)
      .filter(({ address, size }) => size > 0 && address + size < 2 ** 32)
      .slice(0, RANGES_MAX)
      .sort(byAddress);
    const entry = withoutThumbBit(executable.entry);
    this.roots = [this.addressOfSymbol("main") ?? entry, entry];
    const functions = this.symbols.filter(({ isFunction }) => isFunction);
    this.starts = [...this.roots, ...[...functions, ...this.own].map(({ address }) => address)];
  }

  /** As in `main+0x1c`. Undefined if the program is stripped, or does not hold the address. */
  nameOf(address: number): string | undefined {
    const segment = this.executable.segments.find((candidate) => contains(candidate, address));
    const best = this.symbols.findLast((symbol) => symbol.address <= address);
    if (!segment || !best || best.address < segment.address) return undefined;
    const offset = address - best.address;
    return offset === 0 ? best.name : `${best.name}+0x${offset.toString(16)}`;
  }

  isOwn(address: number): boolean {
    return this.own.some((range) => contains(range, address));
  }

  /** Whether the address is among the author's instructions, and is known not to be one. */
  isData(address: number): boolean {
    return (
      this.kindAt(address) !== undefined &&
      !this.stretches().some((each) => contains(each, address))
    );
  }

  /** `d` for a constant among the instructions, and `a`, `t` or `x` for ARM, Thumb or AArch64. */
  kindAt(address: number): string | undefined {
    if (!this.isOwn(address)) return undefined;
    return this.marks.findLast((mark) => mark.address <= address)?.name.charAt(1);
  }

  /** The start of the function at this address. Plain labels are ignored, since they can be anywhere. */
  functionAt(address: number): number {
    return this.starts.reduce((best, each) => (each <= address ? Math.max(best, each) : best), 0);
  }

  functionAfter(address: number): number {
    return this.starts.reduce(
      (best, each) => (each > address ? Math.min(best, each) : best),
      2 ** 32,
    );
  }

  /** A literal has none, though the table gives it the line that loads it. */
  lineAt(address: number): SourceLine | undefined {
    if (this.isData(address)) return undefined;
    return this.lines.findLast((line) => contains(line, address));
  }

  hasLabel(wanted: string): boolean {
    return this.symbols.some(({ name }) => name === wanted);
  }

  addressOfSymbol(wanted: string): number | undefined {
    const named = this.symbols.filter(({ name }) => name === wanted);
    const alike = (): ElfSymbol | undefined =>
      this.symbols.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    // A static libc has a thousand names of its own.
    return (named.find(({ address }) => this.isOwn(address)) ?? named[0] ?? alike())?.address;
  }

  /** The address of that line's first instruction, or of the next line that has one. */
  addressOfLine(file: string, wanted: number): number | undefined {
    return this.lines
      .filter(({ path, line }) => line >= wanted && posix.join("/", path).endsWith(`/${file}`))
      .sort((a, b) => a.line - b.line)[0]?.address;
  }
}
