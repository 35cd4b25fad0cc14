import { drawSeed, seededDice, type Dice } from '@shared/rules/dice/dice';
import { pickWeighted } from '@shared/rules/dice/draw';
import { hashOf } from '@shared/text/hash';
import type { Text } from '@shared/text/text';
import { capitalised, type Phrase } from './grammar';
import { Seen } from './seen';
import { table, type Row, type Table } from './table';
import { expand, readTemplate } from './template';

/** A slot that code fills, such as a name. */
export type Maker = (dice: Dice, draw: Draw) => Phrase;

/** A generator's tables, by the names that its templates call them. */
export class Book {
  readonly sources = new Map<string, Table | Maker>();

  constructor(
    readonly own: Record<string, string | Table | Maker>,
    ...borrowed: Book[]
  ) {
    for (const [name, source] of borrowed.flatMap((book) => [...book.sources]))
      this.sources.set(name, source);
    for (const [name, source] of Object.entries(own)) {
      this.sources.set(name, typeof source === 'string' ? table(source) : source);
    }
  }

  /** `kin2` is a second pick from `kin`. */
  sourceOf(slot: string): Table | Maker | undefined {
    return this.sources.get(slot) ?? this.sources.get(slot.replace(/\d+$/, ''));
  }
}

interface Part {
  seed: number;
  /** The parts that it was made from, which a lock keeps with it. */
  uses: Set<string>;
  row?: Row;
  made?: { value: unknown };
}

/** The locked parts of a draw, to hand to the next. */
export type Kept = ReadonlyMap<string, Part>;

export interface DrawOptions {
  seed: number;
  /** Parts that are settled: phrases for slots, anything for `value`. They win over what is kept. */
  given?: Record<string, unknown>;
  tags?: readonly string[];
  kept?: Kept;
  seen?: Seen;
}

/** Each part has dice of its own, so that settling one leaves the others as they were. */
export function stream(seed: number, part: string): Dice {
  return seededDice(seed, hashOf(part));
}

/** The seed of one of a batch. The first is the batch's own, so that a batch of one is that one. */
export function memberSeed(seed: number, index: number): number {
  return index === 0 ? seed : seededDice(seed, 1000 + index).roll(2 ** 30);
}

/** One thing being generated. Each of its parts is drawn when first asked for, then remembered. */
export class Draw {
  readonly seen: Seen;
  private readonly parts = new Map<string, Part>();
  private readonly phrases = new Map<string, Phrase>();
  /** Each tag that holds, and the part that gave it. */
  private readonly tags = new Map<string, string | null>();
  private readonly barred = new Set<string>();
  private readonly making: Part[] = [];

  constructor(
    private readonly book: Book,
    private readonly options: DrawOptions,
  ) {
    this.seen = options.seen ?? new Seen();
    const held = (['people', 'places', 'factions'] as const).filter(
      (kind) => this.seen.world[kind].length > 0,
    );
    this.tag(...held, ...(options.tags ?? []));
    for (const [name, part] of options.kept ?? []) {
      if (options.given?.[name] !== undefined) continue;
      this.parts.set(name, { ...part, uses: new Set(part.uses) });
      if (part.row) this.adopt(name, part.row);
    }
  }

  tag(...tags: string[]): void {
    for (const tag of tags) this.tags.set(tag, null);
  }

  has(tag: string): boolean {
    return this.tags.has(tag);
  }

  /** Whether one of its parts is that very value, such as one of the campaign's people. */
  involves(value: unknown): boolean {
    return [...this.parts.values()].some(({ made }) => made?.value === value);
  }

  private adopt(name: string, row: Row): void {
    for (const tag of row.gives) if (!this.tags.has(tag)) this.tags.set(tag, name);
    for (const tag of row.bars) this.barred.add(tag);
    this.seen.add(row);
  }

  private part(name: string): Part {
    this.making.at(-1)?.uses.add(name);
    if (!this.parts.has(name)) this.parts.set(name, { seed: this.options.seed, uses: new Set() });
    return this.parts.get(name)!;
  }

  private within<T>(part: Part, make: () => T): T {
    this.making.push(part);
    const made = make();
    this.making.pop();
    return made;
  }

  /** The dice of a part. Locking the part keeps their seed. */
  dice(name: string): Dice {
    return stream(this.part(name).seed, name);
  }

  /** A part that code makes. Locking it keeps the value, and the parts that `make` asked for. */
  value<T>(name: string, make: (dice: Dice) => T): T {
    const part = this.part(name);
    const given = this.options.given?.[name];
    part.made ??= {
      value: given !== undefined ? given : this.within(part, () => make(stream(part.seed, name))),
    };
    return part.made.value as T;
  }

  private fits({ needs, bars, gives }: Row): boolean {
    return (
      needs.every((any) => any.some((tag) => this.tags.has(tag))) &&
      !bars.some((tag) => this.tags.has(tag)) &&
      !gives.some((tag) => this.barred.has(tag))
    );
  }

  /** The row picked for a slot. Passing its table types the row's `data`. */
  row<Data = unknown>(slot: string, from?: Table<Data>): Row<Data> {
    const part = this.part(slot);
    if (part.row) return part.row as Row<Data>;
    const source = from ?? this.book.sourceOf(slot);
    if (typeof source !== 'object') throw new RangeError(`No table for {${slot}}`);
    let rows = (source.rows as Row[]).filter((row) => this.fits(row));
    if (!source.repeats) {
      const taken = new Set([...this.parts.values()].map(({ row }) => row));
      const free = rows.filter((row) => !taken.has(row));
      rows = this.seen.rarest(free.length > 0 ? free : rows);
    }
    const row = pickWeighted(stream(part.seed, slot), rows, ({ weight }) => weight);
    if (!row) throw new RangeError(`No row of {${slot}} fits ${[...this.tags.keys()].join(', ')}`);
    for (const giver of row.needs.flat().map((tag) => this.tags.get(tag))) if (giver) part.uses.add(giver);
    part.row = row;
    this.adopt(slot, row);
    return row as Row<Data>;
  }

  private expand(template: Text, dice: Dice): Text {
    return expand(template, { phraseOf: (slot) => this.phrase(slot), roll: (faces) => dice.roll(faces) });
  }

  private word(name: string, slot: string, field: string | undefined): Phrase {
    const row = this.row(slot);
    const part = this.part(slot);
    const template = field === undefined ? row.text : row.fields[field];
    if (!template) throw new RangeError(`“${row.text.en}” has no field ${field}`);
    return this.within(part, () => {
      const words = this.expand(template, stream(part.seed, `${name}:words`));
      const [first] = readTemplate(template.fr);
      const head =
        !field && typeof first === 'object' && first.kind === 'slot' ? this.phrase(first.slot) : null;
      return { ...words, feminine: row.feminine ?? head?.feminine, plural: row.plural ?? head?.plural };
    });
  }

  /** A slot, or `slot.field`, as it reads within a sentence. */
  phrase(name: string): Phrase {
    const [slot = '', field] = name.split('.');
    const source = this.book.sourceOf(slot);
    if (
      this.options.given?.[name] !== undefined ||
      typeof source === 'function' ||
      this.parts.get(name)?.made
    ) {
      return this.value(name, (dice) => (source as Maker)(dice, this));
    }
    this.part(slot);
    if (!this.phrases.has(name)) this.phrases.set(name, this.word(name, slot, field));
    return this.phrases.get(name)!;
  }

  /** A slot as finished sentences. */
  text(name: string): Text {
    return capitalised(this.phrase(name));
  }

  /** Fills a template that is in no table, as finished sentences. */
  fill(template: Text): Text {
    return capitalised(this.expand(template, stream(this.options.seed, template.en)));
  }

  /** A draw of its own, such as one rumor of a town's several. It starts from this one's tags, and repeats nothing of it. */
  apart(dice: Dice, book = this.book, given: DrawOptions['given'] = {}): Draw {
    return new Draw(book, { seed: drawSeed(dice), given, tags: [...this.tags.keys()], seen: this.seen });
  }

  /** Locks parts: a draw that is handed the result keeps them, with all that they rest on, and draws the rest. */
  keep(locks: readonly string[]): Kept {
    const kept = new Map<string, Part>();
    const names = new Set(locks);
    for (const name of names) {
      const part = this.parts.get(name);
      if (!part) continue;
      kept.set(name, part);
      for (const used of part.uses) names.add(used);
    }
    return kept;
  }

  /** Every part, for a draw that changes only a few. */
  keepAll(): Kept {
    return new Map(this.parts);
  }
}
