/** Time is counted in minutes. */
export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export const METRES_A_SQUARE = 2;

/** The Size from which a creature is Large. */
export const LARGE_SIZE = 4;
