import type { Sheet } from '@shared/rules/character/sheet';
import type { Encounter, Group } from '@shared/rules/combat/schema';
import { homebrewSchema, type Homebrew, type HomebrewEntry } from '@shared/rules/content/homebrew';
import { spiritOf } from '@shared/rules/content/spirits';
import { situationEndOf } from '@shared/rules/situations/procedures';
import type { SituationEnd } from '@shared/rules/situations/schema';
import { describeBase } from '@shared/rules/treasure/describe';
import { carriedBy } from '@shared/rules/treasure/extras';
import type { Treasure } from '@shared/rules/treasure/schema';
import { fold, type Language } from '@shared/text/text';
import type { Note, Session } from '../journal-schema';
import { bySection, descriptorOf } from '../kinds/each-kind';
import { blanked } from '../kinds/fields';
import { partyOf } from '../play/muster';
import { sheetOf } from '../play/sheets';
import { viewRules } from '../play/view';
import { excerpt } from '../prose/excerpt';
import { linksIn, linkTarget, withNames, writeLink } from '../prose/links';
import { literal } from '../prose/literal';
import { linkableRules } from '../prose/names';
import { SECRET_MARK, withoutSecrets } from '../prose/secrets';
import { rulebookOf } from '../rulebook';
import type { Campaign, ThingKind, ThingOf } from '../schema';
import { findThing, thingsOf, type Ref } from '../things';
import { kindNames } from '../words';
import { lazyRecord, once, withStrings } from './copying';
import { behindFog } from './fogged';
import { withSeenNumbers } from './numbering';
import { formsOf, spellingKey, maskOf, mentions, namesPattern, type Mask } from './spelling';
import {
  asLearnt,
  everybody,
  everyTreasure,
  isNameKnown,
  unnamedSpirit,
  type NameBearer,
} from './true-names';
import { fightInSight, unseenNames, withoutNumber } from './unseen';
import { withholdOfEntry, withoutRemarks } from './withheld';
import { playerWords } from './words';

export const TITLE_LENGTH = 60;

/**
 * The one way from a campaign to its players: their views take a door, and never the campaign itself.
 * Each text is opened alone, before any is joined to another, so that no mark pairs across two.
 */
export class Door {
  readonly #whole: Campaign;

  /** `readers` are the characters whose knowledge counts. */
  constructor(
    campaign: Campaign,
    readonly language: Language,
    readonly readers: readonly string[] = partyOf(campaign),
  ) {
    this.#whole = campaign;
  }

  /** The campaign as the readers know it. A thing is copied when it is first read. */
  get campaign(): Campaign {
    return this.#known();
  }

  /** A character's sheet as the readers know it. Of the treasures, it opens only those that the character carries. */
  sheetOf(id: string): Sheet {
    const known = this.campaign;
    const carried = carriedBy(this.#whole.treasures, id).map((one) => [one.id, known.treasures[one.id]]);
    return sheetOf(
      Object.create(known, { treasures: { value: Object.fromEntries(carried) } }) as Campaign,
      id,
    );
  }

  /** How a situation has turned out. It is judged with those whom the players do not see, who may still be in it. */
  endOf(encounter: string): SituationEnd | null {
    return situationEndOf(viewRules(this.#whole, encounter));
  }

  only(reader: string): Door {
    return new Door(this.#whole, this.language, [reader]);
  }

  /** A user's words as plain text: no secret, each link as its public name, no name that is yet to be learnt. */
  line(words: string): string {
    return this.#opened(words, false).trim();
  }

  /** The same for Markdown, whose links stay links. */
  prose(words: string): string {
    return this.#opened(words, true);
  }

  /** A copy in which each text has been through `line`, whatever field holds it. */
  pass<Value>(value: Value): Value {
    return withStrings(value, (words) => this.line(words));
  }

  /** The name of a quick note: its first public words. */
  titleOf(body: string): string {
    return excerpt(this.#opened(body, false), TITLE_LENGTH);
  }

  /** Whether these words name somebody who has stayed out of the players' sight. */
  namesUnseen(words: string): boolean {
    return this.isUnseen(words) || (this.#unseenPattern()?.test(fold(words)) ?? false);
  }

  isUnseen(name: string): boolean {
    return this.#unseen().has(withoutNumber(name));
  }

  /** What the players call it. The label stored in a link is the GM's, so what is gone for good has only a kind. */
  nameOf(ref: Ref): string {
    return this.#ownName(ref) || kindNames[ref.kind][this.language];
  }

  #ownName(ref: Ref): string {
    const { language } = this;
    if (ref.kind === 'rule') return this.#name(linkableRules(this.#whole).get(ref.id)?.name[language] ?? '');
    const thing = findThing(this.#whole, ref) ?? this.#whole.bin[ref.id]?.thing;
    return thing ? this.#publicName(ref.kind, thing) : '';
  }

  #publicName<Kind extends ThingKind>(kind: Kind, thing: ThingOf<Kind>): string {
    const untitled = descriptorOf(kind).title?.({ ...thing, name: '' })[this.language] ?? '';
    return this.#namers[kind]?.(thing) ?? (this.#name(thing.name) || untitled);
  }

  /** The kinds whose names may be hidden by more than a secret passage. Null leaves the name as it is. */
  readonly #namers: { [Kind in ThingKind]?: (thing: ThingOf<Kind>) => string | null } = {
    character: (who) => (this.isUnseen(who.name) ? playerWords.somebody[this.language] : this.#called(who)),
    encounter: ({ name }) => (this.namesUnseen(name) ? '' : null),
    map: ({ name }) => (this.namesUnseen(name) ? '' : null),
    treasure: (treasure) => this.#treasureName(treasure),
    note: ({ kind, body }) => (kind === 'jot' ? excerpt(this.#name(body), TITLE_LENGTH) : null),
  };

  /** A link within a name is not followed, as two names may link to each other. */
  #name(words: string): string {
    return this.#opened(unlinked(words), false).trim();
  }

  #called(who: NameBearer): string {
    const spirit = unnamedSpirit(who, this.readers);
    if (!spirit || !fold(who.name).includes(fold(unlinked(spirit.trueName) || spirit.trueName)))
      return this.#name(who.name);
    return spiritOf(spirit.kind).name[this.language] + (/ \d+$/.exec(who.name)?.[0] ?? '');
  }

  #treasureName(treasure: Treasure): string {
    return (isNameKnown(treasure, this.readers) && this.#name(treasure.name)) || this.#nickname(treasure);
  }

  #nickname({ knownAs, base }: Treasure): string {
    const what = (): string =>
      describeBase({ ...base, noun: unlinked(base.noun ?? '') }, rulebookOf(this.#whole))[this.language];
    return unlinked(knownAs) || unlinked(what()) || kindNames.treasure[this.language];
  }

  readonly #unseen = once(() => unseenNames(this.#whole));

  readonly #unseenPattern = once(() => {
    const names = [...this.#unseen()].map((name) => fold(withoutSecrets(name)));
    const pattern = namesPattern(names.flatMap((name) => (name ? [name, `${name}s`] : [])));
    return pattern === null ? null : new RegExp(pattern, 'u');
  });

  /** Replaces each true name that is yet to be learnt. */
  readonly #trueNames = once((): Mask => {
    const hidden: [string, string][] = [];
    const learnt: string[] = [];
    const sort = (name: string, alias: string | null): void => {
      for (const form of formsOf(unlinked(name)))
        if (alias === null) learnt.push(form);
        // "Blade" known as "Rusty Blade" hides nothing, and would grow each time it was replaced.
        else if (!mentions(alias, [form])) hidden.push([form, alias]);
    };
    for (const treasure of everyTreasure(this.#whole))
      sort(treasure.name, isNameKnown(treasure, this.readers) ? null : this.#nickname(treasure));
    for (const who of everybody(this.#whole)) {
      const spirit = who.magic?.spirit;
      if (spirit)
        sort(spirit.trueName, unnamedSpirit(who, this.readers) && spiritOf(spirit.kind).name[this.language]);
    }
    const known = new Set(learnt.map(spellingKey));
    const heroes = Object.values(this.#whole.characters).filter(({ role }) => role === 'hero');
    return maskOf([
      ...hidden.filter(([form]) => !known.has(spellingKey(form))),
      ...heroes.map(({ name }) => [unlinked(name), null] as const),
    ]);
  });

  readonly #unseenNames = once((): Mask => {
    const somebody = playerWords.somebody[this.language];
    const seen = everybody(this.#whole).filter(({ name }) => !this.isUnseen(name));
    return maskOf([
      ...[...this.#unseen()].map((name) => [unlinked(name), somebody] as const),
      ...seen.map(({ name }) => [unlinked(name), null] as const),
    ]);
  });

  #opened(words: string, markdown: boolean): string {
    const masked = (part: string): string => this.#trueNames()(part, markdown ? literal : undefined);
    const open = withoutSecrets(words);
    let opened = '';
    let at = 0;
    for (const { id, from, to } of linksIn(open)) {
      const name = this.nameOf(linkTarget(id));
      opened += masked(open.slice(at, from)) + (markdown ? writeLink(id, name) : name);
      at = to;
    }
    return opened + masked(open.slice(at));
  }

  /** Each thing loses what its descriptor calls secret, and what is left of its texts goes through `line`. */
  #things<Kind extends ThingKind>(kind: Kind): Record<string, ThingOf<Kind>> {
    const descriptor = descriptorOf(kind);
    return lazyRecord(thingsOf(this.#whole, kind), (whole) => {
      const left = blanked(descriptor.withhold?.(whole, this.readers) ?? whole, {
        tags: [],
        ...descriptor.secret,
      });
      return this.#openers[kind]?.(left, whole) ?? this.pass(left);
    });
  }

  /** The kinds that need more than `pass`: a name that depends on the campaign, or prose that keeps its links. */
  readonly #openers: { [Kind in ThingKind]?: (left: ThingOf<Kind>, whole: ThingOf<Kind>) => ThingOf<Kind> } =
    {
      character: (left, whole) => ({ ...this.pass(left), name: this.#called(whole) }),
      encounter: (left) => this.#encounter(left),
      treasure: (left, whole) => ({ ...this.pass(left), name: this.#treasureName(whole) }),
      // All that is left but its name is geometry, which is not copied: plans are kept by its identity.
      map: (left) => ({ ...left, name: this.nameOf({ kind: 'map', id: left.id }) }),
      note: (left) => this.#note(left),
      session: (left) => this.#session(left),
    };

  #encounter(encounter: Encounter): Encounter {
    const { characters } = this.#whole;
    const isStanding = ({ members }: Group): boolean =>
      members.some(({ id, condition }) => (condition ?? characters[id]?.condition)?.status === 'fit');
    const unfogged = behindFog(this.#whole, encounter);
    const fight = unfogged && withSeenNumbers(fightInSight(unfogged, isStanding), this.#whole);
    const groups = (fight?.groups ?? []).map((group) => ({
      ...group,
      profile: group.profile && {
        ...blanked(withoutRemarks(group.profile), { tags: [], ...descriptorOf('character').secret }),
        name: this.#called(asLearnt(group.profile, characters[group.character ?? ''])),
      },
    }));
    return this.pass({
      ...encounter,
      name: this.nameOf({ kind: 'encounter', id: encounter.id }),
      fight: fight && { ...fight, groups },
    });
  }

  /** A quick note's stored name may be older than a secret put in its text. */
  #note(note: Note): Note {
    const name = note.kind === 'jot' ? this.titleOf(note.body) : this.line(note.name);
    return { ...this.pass({ ...note, body: '' }), name, body: this.#opened(note.body, true) };
  }

  #session(session: Session): Session {
    // Recaps that were drafted before there was a door name hidden fighters, and hold a name's marks escaped.
    const recap = withoutSecrets(session.recap).replaceAll(literal(SECRET_MARK), SECRET_MARK);
    const told = { name: this.line(session.name), recap: this.#unseenNames()(this.#opened(recap, true)) };
    return { ...this.pass({ ...session, recap: '' }), ...told };
  }

  #homebrew(): Homebrew {
    const { homebrew } = this.#whole;
    const withheld = lazyRecord<HomebrewEntry[]>(homebrew, (entries) =>
      entries.map((entry) => withholdOfEntry(entry, this.language)),
    );
    const known = this.pass(withheld) as Homebrew;
    // The rulebook and the sheets are cached by its identity.
    return JSON.stringify(known) === JSON.stringify(homebrew) ? homebrew : known;
  }

  /** Each section that holds no things is named, so that a new one does not compile until it is decided what players know of it. */
  readonly #known = once((): Campaign => {
    const whole = this.#whole;
    const { formatVersion, id, game, settings, currentSession } = whole;
    const sections: { [Key in keyof Campaign]: () => Key extends `${ThingKind}s` ? object : Campaign[Key] } =
      {
        formatVersion: () => formatVersion,
        id: () => id,
        game: () => game,
        settings: () => settings,
        currentSession: () => currentSession,
        dice: () => [0, 0, 0, 0],
        name: () => this.line(whole.name),
        clock: () => this.pass({ ...whole.clock, reminders: [], halt: null }),
        table: () => this.pass(whole.table),
        ...bySection((kind) => () => this.#things(kind)),
        shoes: () => this.pass(whole.shoes),
        homebrew: () => this.#homebrew(),
        homebrewBin: () => homebrewSchema.parse({}),
        log: () => [],
        bin: () => ({}),
      };
    return lazyRecord<() => unknown, unknown>(sections, (section) => section()) as Campaign;
  });
}

function unlinked(words: string): string {
  return withNames(withoutSecrets(words), () => '…').trim();
}
