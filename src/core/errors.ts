/** Something that the operator must fix before trying again. The message says how. */
export class SetupError extends Error {}

/** EX_CONFIG of sysexits.h. A supervisor should not restart after this status. */
export const EXIT_SETUP = 78;
