/** The most text that a file, or a link once unpacked, may hold. */
export const MOST_MEGABYTES = 16;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
