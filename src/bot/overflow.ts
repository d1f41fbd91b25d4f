/** Collects the parts of a message that had to be cut, to send them whole as a file. */

import type { File } from "../core/refusal.js";
import { codeBlock } from "../core/wording/escape.js";
import type { Translate } from "../core/wording/translate.js";
import { IN_DISCORD, IN_TERMINAL, type Markup } from "../programs/wording.js";

export const textFile = (name: string, description: string, text: string): File => ({
  name,
  description,
  bytes: Buffer.from(text),
});

export class Overflow {
  private readonly parts: string[] = [];

  constructor(private readonly t: Translate) {}

  add(text: string): void {
    this.parts.push(text);
  }

  /** A code block of as much as fits. */
  block(text: string, maxLength: number): string {
    if (codeBlock(text, Number.POSITIVE_INFINITY).length > maxLength) this.add(text);
    return codeBlock(text, maxLength);
  }

  /** For a list of which a message shows the first few. */
  list(count: number, describeAll: (markup: Markup) => string): void {
    if (count > IN_DISCORD.listed) this.add(describeAll(IN_TERMINAL));
  }

  get files(): File[] {
    const { parts, t } = this;
    return parts.length > 0
      ? [textFile("details.txt", t("source-details"), `${parts.join("\n\n")}\n`)]
      : [];
  }
}

/** @param transcript as far as it is kept, with `…` where it is not */
export const outputFile = (t: Translate, transcript: string): File =>
  textFile("output.txt", t("source-output"), transcript);
