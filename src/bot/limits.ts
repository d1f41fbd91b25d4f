/** Discord's limits, in characters. */

export const CONTENT_MAX = 2000;
/** For all of a message's embeds together. */
export const EMBED_MAX = 6000;
export const DESCRIPTION_MAX = 4096;
export const FIELD_MAX = 1024;
/** A picture's description. */
export const ALT_MAX = 1024;
/** An option's suggested value. */
export const CHOICE_MAX = 100;

export const SUGGESTIONS_MAX = 25;
/** A modal's title. */
export const TITLE_MAX = 45;
