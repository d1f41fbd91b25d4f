/** A turn's output is a new state, or the program's explanation of why nothing changed. */
export type Reading<State> = { readonly state: State } | { readonly refusal: string };

/** The explanation in a turn that changed nothing: every line but the prompts. */
export function explanation(output: string): string {
  const lines = output.split("\n").filter((line) => line && !line.endsWith("?"));
  if (lines.length === 0) throw new Error("The program printed only a prompt.");
  return lines.join(" ");
}
