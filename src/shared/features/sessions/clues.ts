import type { Scene, Session } from '@shared/document/journal-schema';
import { cluesIn, type Clue } from '@shared/document/prose/clues';
import { SECRET_MARK } from '@shared/document/prose/secrets';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import type { Language } from '@shared/text/text';
import { sessionWords } from './words';

export interface MissedClue extends Clue {
  /** Null for one of the plan. */
  scene: string | null;
}

/** A line taken out of its text may hold half a pair of marks. */
function unmarked({ text }: Clue): string {
  return text.replaceAll(SECRET_MARK, '').trim();
}

/** The clues of the plan and of the scenes played that are still to be found, bar those of one scene. */
export function missedClues({ notes, scenes }: Session, except?: Scene): MissedClue[] {
  const played = scenes.filter((scene) => scene.played && scene.id !== except?.id);
  return [{ id: null, notes }, ...played].flatMap(({ id, notes: text }) =>
    cluesIn(text)
      .filter(({ found }) => !found)
      .map((clue) => ({ ...clue, text: unmarked(clue), scene: id })),
  );
}

/** The wording of the clues that none of these game sessions has in its plan, once each. */
export function cluesNewTo(sessions: readonly Session[], clues: readonly Clue[]): string[] {
  const known = new Set(sessions.flatMap(({ notes }) => cluesIn(notes).map(unmarked)));
  return [...new Set(clues.map(unmarked))].filter((text) => !known.has(text));
}

export function passClues(lines: readonly string[], next: Session, language: Language): void {
  if (lines.length === 0) return;
  const list = [`## ${sessionWords.missedClues[language]}`, ...lines.map((text) => `- [ ] ${text}`)];
  next.notes = [next.notes.trimEnd(), list.join('\n')]
    .filter(Boolean)
    .join('\n\n')
    .slice(0, TEXT_LIMITS.prose);
}

/** The scenes marked as played, and the present one if a clue was found in it: the GM may only have turned to it. */
export function scenesPlayed({ scenes, present }: Session): string[] {
  return scenes
    .filter(
      ({ id, played, notes }) => played || (id === present && cluesIn(notes).some(({ found }) => found)),
    )
    .map(({ id }) => id);
}
