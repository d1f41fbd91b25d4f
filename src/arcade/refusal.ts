/** A request that was understood and not carried out. The message tells the player why, and what to do. */
export class Refusal extends Error {}
