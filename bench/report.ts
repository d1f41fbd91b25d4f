export function figure(measure: string, value: number, unit: string, atMost?: number): void {
  const shown = (amount: number): string =>
    `${amount.toLocaleString("en-US", { maximumFractionDigits: amount < 100 ? 2 : 0 })} ${unit}`;
  const verdict =
    atMost === undefined ? "" : `at most ${shown(atMost)}: ${value <= atMost ? "met" : "MISSED"}`;
  console.log(`${measure.padEnd(62)}${shown(value).padEnd(26)}${verdict}`.trimEnd());
}
