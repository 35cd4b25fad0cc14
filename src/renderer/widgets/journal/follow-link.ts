import { linkTarget } from '@shared/document/prose/links';
import { plainText } from '@shared/document/prose/plain';
import { headingKey, textUnder } from '@shared/document/prose/sections';
import { app, openRef, peek, route, run } from '@renderer/state';
import { nameOf } from './names.svelte';

/** Past this, the note is taken not to have the part. */
const PATIENCE_FRAMES = 120;
const OPENING = 40;

/** Opens a note at a heading or a block, which is known on the page by its opening words. */
export async function openAt(id: string, anchor: string): Promise<void> {
  peek(linkTarget(id));
  const part = textUnder(app.campaign.notes[id]?.body ?? '', anchor);
  if (!part) return;
  const key = headingKey(plainText(part.replace(/^%%\n/, '').split('\n')[0]!, { nameOf })).slice(0, OPENING);
  const kinds = anchor.startsWith('^') ? 'p, li, table, blockquote' : 'h1, h2, h3, h4, h5, h6';
  for (let frame = 0; frame < PATIENCE_FRAMES && route().id === id; frame++) {
    await new Promise(requestAnimationFrame);
    const blocks = [...document.querySelectorAll(`main .markdown :is(${kinds}):not(.embed *)`)];
    const found = blocks.find((block) => headingKey(block.textContent).startsWith(key));
    if (found) return found.scrollIntoView({ block: 'start' });
  }
}

/** As in Obsidian, following a link that leads nowhere makes its note. */
export async function makeMissing(name: string): Promise<void> {
  const id = await run('note.relink', { name });
  if (id) openRef({ kind: 'note', id });
}
