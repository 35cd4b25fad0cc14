/** The only chance that the window takes. The campaign's own dice are rolled by commands. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]! >>> 1;
}
