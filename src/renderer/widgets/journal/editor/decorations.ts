import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension, Range } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  ViewPlugin,
  WidgetType,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { linksIn, linkTarget, type NameOf } from '@shared/document/prose/links';
import { secretsIn } from '@shared/document/prose/secrets';
import { createParser } from '@shared/document/prose/syntax';
import { pictureSchema } from '@shared/rules/content/fields';
import { syntaxIn, type SyntaxPiece, type TextRange } from './language';

/** More than the longest link, so that one at the edge of what is drawn is read whole. */
const MARGIN = 1000;
const parser = createParser();

class LinkChip extends WidgetType {
  readonly id: string;
  readonly name: string;
  readonly gone: boolean;

  constructor(id: string, name: string, gone: boolean) {
    super();
    this.id = id;
    this.name = name;
    this.gone = gone;
  }

  override eq(other: LinkChip): boolean {
    return other.id === this.id && other.name === this.name;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    const chip = document.createElement('span');
    chip.className = this.gone ? 'mention gone' : 'mention';
    chip.textContent = this.name;
    if (!this.gone) chip.dataset.link = this.id;
    return chip;
  }
}

class Thumbnail extends WidgetType {
  readonly url: string;
  readonly caption: string;

  constructor(url: string, caption: string) {
    super();
    this.url = url;
    this.caption = caption;
  }

  override eq(other: Thumbnail): boolean {
    return other.url === this.url;
  }

  toDOM(): HTMLElement {
    return Object.assign(new Image(), { src: this.url, alt: this.caption, className: 'thumbnail' });
  }
}

const SYNTAX_CLASSES: Record<string, string> = {
  ATXHeading1: 'heading',
  ATXHeading2: 'heading',
  ATXHeading3: 'heading',
  StrongEmphasis: 'strong',
  Emphasis: 'emphasis',
  Blockquote: 'emphasis',
  HeaderMark: 'mark',
  EmphasisMark: 'mark',
  QuoteMark: 'mark',
  ListMark: 'mark',
};

/** What is drawn, and what lies around the caret: a key then costs the same in a text of any length. */
function inReach({ visibleRanges, state }: EditorView): TextRange[] {
  const { head } = state.selection.main;
  const stretches: TextRange[] = [];
  for (const range of [...visibleRanges, { from: head, to: head }].sort(
    (one, other) => one.from - other.from,
  )) {
    const [from, to] = [Math.max(0, range.from - MARGIN), Math.min(state.doc.length, range.to + MARGIN)];
    const last = stretches.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else stretches.push({ from, to });
  }
  return stretches;
}

function linkChips(state: EditorState, { from, to }: TextRange, nameOf: NameOf): Range<Decoration>[] {
  return linksIn(state.sliceDoc(from, to)).map((link) => {
    const name = nameOf(linkTarget(link.id));
    const widget = new LinkChip(link.id, name ?? link.last, name === null);
    return Decoration.replace({ widget }).range(from + link.from, from + link.to);
  });
}

function thumbnails(
  state: EditorState,
  pieces: SyntaxPiece[],
  pictureUrl: (file: string) => string,
): Range<Decoration>[] {
  return pieces.flatMap(({ name, from, to }) => {
    if (name !== 'Image' || to > state.doc.lineAt(from).to) return [];
    const image = parser.parseInline(state.sliceDoc(from, to), {})[0]!.children![0]!;
    const file = pictureSchema.safeParse(image.attrGet('src')).data;
    return file
      ? Decoration.replace({ widget: new Thumbnail(pictureUrl(file), image.content) }).range(from, to)
      : [];
  });
}

function marks(state: EditorState, stretches: TextRange[], pieces: SyntaxPiece[]): Range<Decoration>[] {
  const secrets = secretsIn(state.doc.toString())
    .filter((secret) => stretches.some(({ from, to }) => secret.from <= to && secret.to >= from))
    .map(({ from, to }) => Decoration.mark({ class: 'secret' }).range(from, to));
  // A block that runs through two stretches is met twice, and must be marked once.
  const distinct = new Map(pieces.map((piece) => [`${piece.name} ${piece.from}`, piece]));
  const styles = [...distinct.values()].flatMap(({ name, from, to }) => {
    const style = SYNTAX_CLASSES[name];
    return style && to > from ? Decoration.mark({ class: style }).range(from, to) : [];
  });
  return [...secrets, ...styles];
}

/** Shades secrets and styles Markdown. Links are names and pictures thumbnails: the caret steps over each, and one key deletes it whole. */
export function decorations(nameOf: NameOf, pictureUrl: (file: string) => string): Extension {
  function find(view: EditorView): { chips: DecorationSet; marks: DecorationSet } {
    const { state } = view;
    const stretches = inReach(view);
    const pieces = stretches.flatMap((stretch) => syntaxIn(state, stretch));
    const links = stretches.flatMap((stretch) => linkChips(state, stretch, nameOf));
    return {
      chips: Decoration.set([...links, ...thumbnails(state, pieces, pictureUrl)], true),
      marks: Decoration.set(marks(state, stretches, pieces), true),
    };
  }
  return ViewPlugin.define(
    (view) => ({
      found: find(view),
      update(update: ViewUpdate): void {
        const parsedMore = syntaxTree(update.state) !== syntaxTree(update.startState);
        if (update.docChanged || update.viewportChanged || update.selectionSet || parsedMore)
          this.found = find(update.view);
      },
    }),
    {
      provide(plugin) {
        const chips = (view: EditorView): DecorationSet =>
          view.plugin(plugin)?.found.chips ?? Decoration.none;
        return [
          EditorView.decorations.of(chips),
          EditorView.decorations.of((view) => view.plugin(plugin)?.found.marks ?? Decoration.none),
          EditorView.atomicRanges.of(chips),
        ];
      },
    },
  );
}
