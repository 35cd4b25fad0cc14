/** A 32-bit number that tells texts apart, though not against a forger. Campaigns store some, so it must not change. */
export function hashOf(words: string): number {
  return [...words].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0)!, 16777619), 7);
}
