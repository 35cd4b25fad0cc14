import type { Emblem } from '@shared/rules/content/emblems';

/** The side of the square that an outline is drawn in. */
export const EMBLEM_SIZE = 512;

let outlines = $state.raw<Record<Emblem, string>>({});
let loading: Promise<unknown> | undefined;

export function loadEmblems(): Promise<unknown> {
  return (loading ??= import('virtual:emblems').then((module) => (outlines = module.default)));
}

/** An SVG path, or nothing until the icons, which the first screen does not wait for, have loaded. */
export function emblemPath(emblem: Emblem): string {
  void loadEmblems();
  return outlines[emblem] ?? '';
}
