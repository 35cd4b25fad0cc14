import { markdownLanguage } from '@codemirror/lang-markdown';
import { Language, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

export interface TextRange {
  from: number;
  to: number;
}

/** A node of the editor's syntax tree. */
export interface SyntaxPiece extends TextRange {
  name: string;
}

type Parser = Language['parser'];

const parser = markdownLanguage.parser as Parser & { configure(extension: object): Parser };
const HOLDS_TEXT = /^(?:Paragraph|Task|TableCell|ATXHeading\d|SetextHeading\d)$/;
const INLINE = /Emphasis|^Image$/;

/** A paragraph is parsed afresh at each key, however long it is. So this reads blocks only, and `syntaxIn` the rest. */
export const blockLanguage = new Language(
  markdownLanguage.data,
  parser.configure({
    parseInline: [{ name: 'Skip', before: 'Escape', parse: ({ end }: { end: number }) => end }],
  }),
);

/** The blocks, the emphasis and the pictures within a stretch of the text. */
export function syntaxIn(state: EditorState, stretch: TextRange): SyntaxPiece[] {
  const pieces: SyntaxPiece[] = [];
  syntaxTree(state).iterate({
    ...stretch,
    enter(block) {
      pieces.push({ name: block.name, from: block.from, to: block.to });
      if (!HOLDS_TEXT.test(block.name)) return;
      const start = Math.max(block.from, stretch.from);
      parser.parse(state.sliceDoc(start, Math.min(block.to, stretch.to))).iterate({
        enter({ name, from, to }) {
          if (INLINE.test(name)) pieces.push({ name, from: start + from, to: start + to });
        },
      });
    },
  });
  return pieces;
}
