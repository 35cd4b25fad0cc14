export type RawFields = Record<string, unknown>;

export function isFields(value: unknown): value is RawFields {
  return typeof value === 'object' && value !== null;
}

/** The objects at the end of a path, where `*` is every item of a list or a record. */
export function at(roots: unknown[], path: string): RawFields[] {
  let found = roots.filter(isFields);
  for (const step of path.split('.'))
    found = found.flatMap((one) => (step === '*' ? Object.values(one) : [one[step]])).filter(isFields);
  return found;
}
