import { fold, LANGUAGES, say, type Language, type Text } from '@shared/text/text';
import type { Row } from './table';
import { readTemplate, type TemplatePiece } from './template';
import { NO_WORLD, type Known, type KnownWorld } from './world';

/** A shorter run of words could be anybody's. */
const TELLING_LENGTH = 18;
/** A whole sentence is told by fewer. */
const SENTENCE_LENGTH = 8;
const NAME_TRIES = 30;

/** A template said of a man or of a woman, with a line break for whatever else varies. */
function settled(pieces: TemplatePiece[], form: number | null): string {
  const word = (piece: TemplatePiece): string =>
    typeof piece === 'string'
      ? piece
      : form !== null && piece.kind === 'gender' && piece.slot === 'self'
        ? settled(piece.forms[form]!, form)
        : '\n';
  return pieces.map(word).join('');
}

/** The words by which a row is recognised once it has been filled in. */
function tellingsOf(template: string, language: Language): string[] {
  // French elides around an agreement, so there it counts as varying.
  const forms = language === 'en' ? [0, 1] : [null];
  return [...new Set(forms.map((form) => settled(readTemplate(template), form)))].flatMap((said) => {
    const longest = said.split('\n').reduce((best, run) => (run.length > best.length ? run : best));
    // The last word may have been elided or contracted.
    const telling = fold(longest.replace(/\S+ $/, ''));
    const least = longest === said && /[.”]$/.test(said) ? SENTENCE_LENGTH : TELLING_LENGTH;
    return telling.length >= least ? [telling] : [];
  });
}

/** What has been drawn already. The draws of a batch share one, which starts from what the campaign holds. */
export class Seen {
  private readonly counts = new Map<object, number>();
  private readonly names: Set<string>;
  private readonly written: string;

  constructor(readonly world: KnownWorld = NO_WORLD) {
    const texts = world.texts.map(fold);
    this.names = new Set(texts);
    this.written = texts.join('\n');
  }

  inCampaign({ text }: Row): boolean {
    if (this.written === '') return false;
    return LANGUAGES.some((language) =>
      tellingsOf(text[language], language).some((telling) => this.written.includes(telling)),
    );
  }

  private countOf(one: object): number {
    if (!this.counts.has(one)) this.counts.set(one, Number('needs' in one && this.inCampaign(one as Row)));
    return this.counts.get(one)!;
  }

  /** Those that have come least often: nothing comes twice before all have come once. */
  rarest<T extends object>(choices: readonly T[]): T[] {
    const least = Math.min(...choices.map((one) => this.countOf(one)));
    return choices.filter((one) => this.countOf(one) === least);
  }

  add(one: object): void {
    this.counts.set(one, this.countOf(one) + 1);
  }

  /** The campaign's people, places and factions that draws have named. */
  get involved(): Known[] {
    const { people, places, factions } = this.world;
    return [...people, ...places, ...factions].filter((one) => this.counts.get(one));
  }

  /** Makes things until one has a name that is not taken, in either language, and takes it. */
  fresh<T>(make: () => T, nameOf: (made: T) => Text | string): T {
    const namesOf = (made: T): string[] => LANGUAGES.map((language) => fold(say(nameOf(made), language)));
    let made = make();
    for (let tries = 1; tries < NAME_TRIES && namesOf(made).some((name) => this.names.has(name)); tries++)
      made = make();
    for (const name of namesOf(made)) this.names.add(name);
    return made;
  }
}
