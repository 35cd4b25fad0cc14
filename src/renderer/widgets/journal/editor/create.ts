import { acceptCompletion } from '@codemirror/autocomplete';
import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands';
import { markdownKeymap } from '@codemirror/lang-markdown';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder, type KeyBinding } from '@codemirror/view';
import { namesIn } from '@shared/document/prose/names';
import { pictureUrl } from '@shared/document/prose/pictures';
import { campaignWords } from '@shared/document/words';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import { app } from '@renderer/state';
import { language, t, toast } from '@renderer/ui';
import type { Editing } from '@renderer/ui/drafts';
import { addPicture } from '../pictures';
import { editorWords } from '../words';
import { linkCompletion } from './completion';
import { decorations } from './decorations';
import { insert, makeSecret, toggleAround } from './formatting';
import { blockLanguage } from './language';
import { leaveBlock } from './leave-block';

/** The toolbar floats over the foot of a long text, and must not cover the line being typed. In pixels. */
const TOOLBAR_ROOM = 48;

interface EditorSetup {
  parent: HTMLElement;
  text: string;
  caret: number;
  label: string;
  placeholder: string;
  /** They come after the completion list's keys, and before the usual ones. */
  keys: KeyBinding[];
  typing: Editing;
  onchange(text: string): void;
}

export async function insertPicture(view: EditorView, file: File | undefined): Promise<void> {
  const picture = await addPicture(file);
  if (picture) insert(view, `![](${picture})`);
}

function takeFile(view: EditorView, transfer: DataTransfer | null): boolean {
  const file = transfer?.files[0];
  if (file) void insertPicture(view, file);
  return file !== undefined;
}

const withinLimit = EditorState.transactionFilter.of((change) => {
  if (change.newDoc.length <= TEXT_LIMITS.prose) return change;
  toast(campaignWords.tooLong(TEXT_LIMITS.prose), { tone: 'danger' });
  return [];
});

export function createEditor(setup: EditorSetup): EditorView {
  const state = EditorState.create({
    doc: setup.text,
    extensions: [
      history(),
      blockLanguage,
      decorations((ref) => namesIn(app.campaign, language())(ref), pictureUrl),
      linkCompletion(setup.typing),
      withinLimit,
      placeholder(setup.placeholder),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        ...setup.keys,
        { key: 'Mod-b', run: (view) => toggleAround(view, '**') },
        { key: 'Mod-i', run: (view) => toggleAround(view, '*') },
        { key: 'Mod-Shift-s', run: makeSecret },
        { key: 'Shift-Enter', run: insertNewline },
        { key: 'Enter', run: leaveBlock },
        ...markdownKeymap,
        ...historyKeymap,
        ...standardKeymap,
      ]),
      EditorState.phrases.of({ Completions: t(editorWords.completions) }),
      EditorView.lineWrapping,
      EditorView.scrollMargins.of(() => ({ bottom: TOOLBAR_ROOM })),
      // A dialog opens after its content is mounted, and then gives the focus to what asks for it.
      EditorView.contentAttributes.of({ 'aria-label': setup.label, class: 'markdown', autofocus: '' }),
      EditorView.domEventHandlers({
        paste: (event, view) =>
          !event.clipboardData?.getData('text/plain') && takeFile(view, event.clipboardData),
        drop: (event, view) => takeFile(view, event.dataTransfer),
      }),
      EditorView.updateListener.of(
        (update) => update.docChanged && setup.onchange(update.state.doc.toString()),
      ),
    ],
  });
  const anchor = Math.min(setup.caret, state.doc.length);
  return new EditorView({ parent: setup.parent, state: state.update({ selection: { anchor } }).state });
}
