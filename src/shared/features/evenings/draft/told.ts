import type { Campaign } from '@shared/document/schema';
import { sessionsInOrder } from '@shared/features/sessions/sessions';
import { LANGUAGES, type Text } from '@shared/text/text';
import { table, type Row, type Table } from '@shared/tools/generate/kit/table';

/** French gains no-break spaces when it is drawn, which its template lacks. */
function plainSpaces(words: string): string {
  return words.replaceAll('\u00a0', ' ');
}

/** Its longest run of fixed words, less the ends, which a capital or an elision may change. */
function wordingOf(template: string): string {
  const runs = plainSpaces(template).split(/\{[^}]*\}/);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest)).slice(3, -4);
}

/** What the campaign's game sessions have already said, in either language. */
export class AlreadyTold {
  private readonly evenings: string[];

  constructor(campaign: Campaign) {
    this.evenings = sessionsInOrder(campaign).map(({ notes, scenes }) =>
      plainSpaces([notes, ...scenes.map((scene) => scene.notes)].join('\n')),
    );
  }

  /** Counts a passage of the evening being drafted as the latest. */
  add(passage: string): void {
    this.evenings.push(plainSpaces(passage));
  }

  /** How many game sessions ago a template was last used: 1 for the latest, and Infinity for never. */
  ageOf(template: Text): number {
    const wordings = LANGUAGES.map((language) => wordingOf(template[language]));
    const last = this.evenings.findLastIndex((said) => wordings.some((words) => said.includes(words)));
    return last < 0 ? Infinity : this.evenings.length - last;
  }

  /** The rows that have waited longest, going by one of their fields if it is named. */
  stalest(rows: readonly Row[], field?: string): Table {
    const ages = rows.map((row) => this.ageOf(field ? row.fields[field]! : row.text));
    return table(rows.filter((_, index) => ages[index] === Math.max(...ages)));
  }
}
