import { history, historyKeymap, insertNewline, isolateHistory, standardKeymap } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import type { Profile } from '@shared/rules/character/schema';
import type { CreatureReader } from '@shared/tools/statblock/read';
import { joinAt, splitAt, type TracedPart, type Target } from '@shared/tools/statblock/trace';
import { t } from '@renderer/ui';
import {
  corrections,
  corrects,
  NO_CORRECTIONS,
  setCorrections,
  type Correction,
  type Corrections,
} from './corrections';
import {
  creatureOf,
  finding,
  includedIn,
  isDoubtful,
  reader,
  seekAgain,
  type PastedCreature,
} from './creatures';
import { keeperOf, keptPaste } from './kept';
import { marks } from './marks';
import { pasteWords } from './words';

const PAUSE_MS = 400;

/** The text to import with its corrections, and the creature and the part that the GM is looking at. */
export class Paste {
  readonly view: EditorView;
  private readonly keeper = keeperOf(() => this.view.state);
  private pause: ReturnType<typeof setTimeout> | undefined;
  private state = $state.raw(EditorState.create());
  /** An export's parts are not in the text, so the caret cannot point at them. */
  private pointed = $state.raw({ index: 0, from: -1 });

  readonly finding = $derived(this.state.field(finding));
  readonly corrected = $derived(this.state.field(corrections));
  readonly isBlank = $derived(this.state.doc.length === 0);
  readonly included = $derived(includedIn(this.state));
  private readonly caret = $derived(this.state.selection.main.head);

  readonly creature = $derived.by((): PastedCreature | undefined => {
    const { all } = this.finding;
    if (!all[0]) return undefined;
    const index = all[0].exported ? this.pointed.index : all.findLastIndex(({ from }) => from <= this.caret);
    return creatureOf(this.state, Math.max(0, Math.min(index, all.length - 1)));
  });

  readonly part = $derived.by((): TracedPart | undefined => {
    if (!this.creature) return undefined;
    const { found, parts } = this.creature;
    if (found.exported) return parts.find(({ from }) => from === this.pointed.from);
    const line = this.state.doc.lineAt(this.caret);
    const near = parts.filter(({ from, to }) => found.from + to >= line.from && found.from + from <= line.to);
    return near.findLast(({ from }) => found.from + from <= this.caret) ?? near[0];
  });

  /** Where a split would fall: before the part at the caret, with the bullet or the marks that open its line. */
  readonly splitPlace = $derived.by((): number | undefined => {
    const found = this.creature?.found;
    if (!found || found.exported) return undefined;
    const at = this.part ? found.from + this.part.from : this.caret;
    const line = this.state.doc.lineAt(at);
    const place = /[\p{L}\d]/u.test(this.state.sliceDoc(line.from, at)) ? at : line.from;
    const halves = [this.state.sliceDoc(found.from, place), this.state.sliceDoc(place, found.to)];
    return halves.every((half) => half.trim()) ? place : undefined;
  });

  constructor(creatureReader: CreatureReader) {
    const { text, corrected } = keptPaste();
    this.view = new EditorView({
      doc: text,
      extensions: [
        reader.of(creatureReader),
        corrections.init(() => corrected),
        finding,
        marks,
        history(),
        keymap.of([{ key: 'Enter', run: insertNewline }, ...historyKeymap, ...standardKeymap]),
        placeholder(t(pasteWords.pasteHere)),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': t(pasteWords.paste) }),
        // A dropped file goes to the main process, which knows its encoding.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ state, startState, docChanged }) => {
          this.state = state;
          if (docChanged || state.field(corrections) !== startState.field(corrections)) this.keeper.touch();
          if (!docChanged) return;
          clearTimeout(this.pause);
          this.pause = setTimeout(() => this.seek(), PAUSE_MS);
        }),
      ],
    });
    this.state = this.view.state;
  }

  private seek(): void {
    if (this.finding.isRough) this.view.dispatch({ effects: seekAgain.of(null) });
  }

  close(): void {
    clearTimeout(this.pause);
    this.keeper.flush();
    this.view.destroy();
  }

  creatureAt(index: number): PastedCreature {
    return creatureOf(this.state, index);
  }

  profiles(): Profile[] {
    this.seek();
    return this.included.map((index) => this.creatureAt(index).profile);
  }

  replace(text: string): void {
    this.pointed = { index: 0, from: -1 };
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      effects: setCorrections.of(NO_CORRECTIONS),
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
  }

  /** Goes to a creature, or to one of its parts. */
  show(index: number, part?: TracedPart): void {
    const { from, source, exported } = this.finding.all[index]!;
    this.pointed = { index, from: part?.from ?? -1 };
    if (exported) return;
    const anchor = from + (part?.from ?? Math.max(0, source.search(/\S/)));
    const effects = EditorView.scrollIntoView(
      anchor,
      part ? { y: 'nearest', yMargin: 60 } : { y: 'start', yMargin: 24 },
    );
    this.view.dispatch({ selection: { anchor }, effects });
  }

  /** Goes round the creatures that are to be imported. One whose doubts are about no part is shown whole. */
  showNextDoubt(): void {
    if (!this.creature) return;
    const { index: here, parts, found } = this.creature;
    const after = found.exported ? this.pointed.from : this.caret - found.from;
    const next = parts.find((part) => part.from > after && isDoubtful(part));
    if (next) return this.show(here, next);
    const round = [
      ...this.included.filter((index) => index > here),
      ...this.included.filter((index) => index <= here),
    ];
    const index = round.find((one) => this.creatureAt(one).warnings.length > 0);
    if (index === undefined) return;
    this.show(index, this.creatureAt(index).parts.find(isDoubtful));
  }

  private correct(change: Partial<Corrections>): void {
    const effects = setCorrections.of({ ...this.corrected, ...change });
    this.view.dispatch({ effects, annotations: isolateHistory.of('full') });
  }

  /** Replaces those of a creature's corrections that `outdated` picks. */
  private note(
    { found, index }: PastedCreature,
    part: TracedPart | undefined,
    change: Partial<Correction> | null,
    outdated: (one: Correction) => boolean,
  ): void {
    const kept = this.corrected.creatures.filter((one) => !(corrects(one, found, index) && outdated(one)));
    const place = found.exported ? { at: 0, nth: index } : { at: found.from + (part?.from ?? 0) };
    this.correct({ creatures: change ? [...kept, { ...place, ...change }] : kept });
  }

  /** Null gives the part back to the reader. */
  assign(part: TracedPart, target: Target | null): void {
    this.note(
      this.creature!,
      part,
      target && { assigned: [part.key, target] },
      ({ assigned, name }) => assigned?.[0] === part.key || (target === 'name' && name !== undefined),
    );
  }

  /** It is tied to the Attributes, which stay with a creature whatever is split from it. */
  set<Field extends 'name' | 'wildCard' | 'skipped'>(
    index: number,
    field: Field,
    value: Correction[Field],
  ): void {
    if (index >= this.finding.all.length) return;
    const creature = this.creatureAt(index);
    const heart = creature.parts.find(({ target }) => target === 'attributes');
    this.note(creature, heart, { [field]: value }, (one) => field in one);
  }

  split(): void {
    this.correct({ seams: splitAt(this.corrected.seams, this.splitPlace!) });
  }

  join(): void {
    this.seek();
    this.correct({ seams: joinAt(this.corrected.seams, this.creature!.found.from) });
  }
}
