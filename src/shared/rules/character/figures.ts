import { bestFor, bonusFor, traitDie, type Sheet } from './sheet';

/** Squares added to every run. */
export function leapOf(sheet: Sheet): number {
  return bonusFor(sheet.modifiers.run_distance, null, []);
}

export function flyingPace(sheet: Sheet): number {
  return bestFor(sheet.modifiers.fly_pace);
}

/** An aquatic creature swims at its Swimming die. Others have no Pace in water. */
export function swimmingPace(sheet: Sheet): number {
  return sheet.modifiers.aquatic && sheet.skills.swimming ? traitDie(sheet, 'swimming').faces : 0;
}

/** In an opposed roll that it starts. */
export function winsTies(sheet: Sheet): boolean {
  return bestFor(sheet.modifiers.wins_ties) > 0;
}

/** The most companions allowed, if that many are too many. */
export function companionLimitPassed(sheet: Sheet, companions: number): number | null {
  const most = bonusFor(sheet.modifiers.companions, null, []);
  return most > 0 && companions > most ? most : null;
}
