import type { Token } from 'markdown-it';
import { pictureSchema } from '@shared/rules/content/fields';
import type { Language } from '@shared/text/text';
import { BOX_LENGTH, cluesIn } from './clues';
import { findDice } from './dice-tokens';
import { addressOf, linkTarget, withNames, type Address, type NameOf } from './links';
import { secretsIn, withoutSecrets } from './secrets';
import { textUnder } from './sections';
import { createReader } from './syntax';
import { callName, findCall, readCall } from './table-calls';
import { markTables } from './table-tokens';
import { ownTableWords } from './table-words';

export interface Rendering {
  /** Players get no secret passage. Only the `screen` has links and dice to click. */
  audience: 'screen' | 'gm' | 'players';
  nameOf: NameOf;
  /** Where a picture of the campaign is loaded from; null leaves its caption alone. */
  pictureUrl(file: string): string | null;
  /** The word that heads a secret passage. */
  secretLabel?: string;
  /** That of what the `screen` says of the GM's tables. */
  language?: Language;
  /** On the screen, “Agility −2” is a button too. */
  checks?: boolean;
  /** On the screen, the accessible name of a clue's box. Without it, clues cannot be ticked. */
  clueLabel?: string;
  /** The text of a note that is embedded. Without it, an embed is a link. */
  textOf?: ((id: string) => string | undefined) | undefined;
}

const markdown = createReader();
const escape = markdown.utils.escapeHtml;

// Private-use characters carry the ends of a secret through the parser.
const OPEN = '\ue000';
const CLOSE = '\ue001';
const MARKS = /[\ue000\ue001]/g;
// Two more carry the boxes of clues.
const [UNFOUND, FOUND] = ['\ue003', '\ue004'];
const BOXES = /[\ue003\ue004]/g;

function rule(name: string, render: (token: Token, rendering: Rendering) => string): void {
  markdown.renderer.rules[name] = (tokens, at, _options, env) =>
    render(tokens[at]!, env?.rendering as Rendering);
}

function named(source: string, { nameOf }: Rendering): string {
  return escape(withNames(source, nameOf));
}

markdown.inline.ruler.push(
  'call',
  (state, silent) => (state.env.rendering as Rendering).audience === 'screen' && findCall(state, silent),
);

markdown.core.ruler.push('tables', (state) => {
  const { audience, language = 'en' } = state.env.rendering as Rendering;
  if (audience === 'screen') markTables(state, language);
});

function callButton(written: string): string | null {
  const call = readCall(written);
  return (
    call &&
    `<button type="button" class="dice" data-call="${escape(written)}">${escape(callName(call))}</button>`
  );
}

rule('call', ({ content }) => callButton(content) ?? escape(content));
rule(
  'table_die',
  ({ content }, { language = 'en' }) =>
    `<button type="button" class="dice" data-call="" title="${ownTableWords.roll(content)[language]}">${content}</button>`,
);
rule('table_faults', ({ content }) => `<p class="faults" role="note">${escape(content)}</p>`);

markdown.core.ruler.push('dice', (state) => {
  const { audience, checks = false } = state.env.rendering as Rendering;
  if (audience === 'screen') findDice(state, checks);
});

rule('thing', ({ info: id, content: last }, { audience, nameOf }) => {
  const name = nameOf(linkTarget(id));
  if (audience !== 'screen') return `<span class="mention">${escape(name ?? last)}</span>`;
  if (name === null) return `<span class="mention gone">${escape(last)}</span>`;
  return `<a role="link" tabindex="0" class="mention" data-link="${id}">${escape(name || last)}</a>`;
});

rule(
  'dice',
  ({ info, content }) =>
    `<button type="button" class="dice" data-dice="${escape(info)}">${escape(content)}</button>`,
);

rule('missing', ({ info: target, content, markup }, { audience }) => {
  // The name of a file that did not come may say more than its picture would have.
  if (audience === 'players') return markup ? '' : escape(content);
  if (audience === 'gm' || markup) return `<span class="mention missing">${escape(content)}</span>`;
  return `<a role="link" tabindex="0" class="mention missing" data-missing="${escape(target)}">${escape(content)}</a>`;
});

function addressIn(token: Token): Address | null {
  return addressOf(markdown.normalizeLinkText(String(token.attrGet('href') ?? token.attrGet('src'))));
}

function opening({ id, anchor }: Address, { audience, nameOf }: Rendering): string {
  if (audience !== 'screen') return '<a class="mention">';
  if (nameOf(linkTarget(id)) === null) return '<a class="mention gone">';
  return `<a role="link" tabindex="0" class="mention" data-link="${id}" data-anchor="${escape(anchor)}">`;
}

/** One level deep, since two notes may embed each other. */
function embedded(address: Address, caption: string, rendering: Rendering): string {
  const link = `${opening(address, rendering)}${caption}</a>`;
  const whole = rendering.textOf?.(address.id);
  const part = whole && textUnder(whole, address.anchor);
  if (!part) return link;
  // A box is known by its place in the note that is open, so those of another cannot be ticked.
  const { clueLabel: _label, textOf: _textOf, ...inner } = rendering;
  return `<div class="embed">${link}${renderMarkdown(part, inner)}</div>`;
}

/** Past this many characters read for a text's embeds, the others are links: each may repeat a whole note. */
const EMBEDDED_LENGTH = 1_000_000;

function rationed({ textOf, ...rendering }: Rendering): Rendering {
  let left = EMBEDDED_LENGTH;
  function within(id: string): string | undefined {
    const whole = left > 0 ? textOf?.(id) : undefined;
    left -= whole?.length ?? 0;
    return whole;
  }
  return { ...rendering, textOf: within };
}

/** As in Obsidian, a caption may end with a width: `![Map|200](map.png)`. */
const WIDTH = /(?:^|\\?\|)(\d{2,4})(?:x\d+)?$/;

rule(
  'check',
  ({ meta, content }) =>
    `<button type="button" class="dice check" data-check="${escape(JSON.stringify(meta))}">${escape(content)}</button>`,
);

rule('image', (token, rendering) => {
  const caption = named(token.content.replace(WIDTH, ''), rendering);
  const address = addressIn(token);
  if (address) return embedded(address, caption, rendering);
  const file = pictureSchema.safeParse(token.attrGet('src')).data;
  const url = file ? rendering.pictureUrl(file) : null;
  const width = WIDTH.exec(token.content)?.[1];
  return url ? `<img src="${escape(url)}" alt="${caption}"${width ? ` width="${width}"` : ''}>` : caption;
});

rule(
  'code_inline',
  ({ content }, rendering) =>
    (rendering.audience === 'screen' && callButton(content)) || `<code>${named(content, rendering)}</code>`,
);
for (const name of ['code_block', 'fence'])
  rule(name, ({ content }, rendering) => `<pre><code>${named(content, rendering)}</code></pre>\n`);

const WEB_ADDRESS = /^(?:https?:|mailto:|www\.)/i;

// The app loads nothing remote, so a web link is its label followed by its address.
rule('link_open', (token, rendering) => {
  const address = addressIn(token);
  return address ? opening(address, rendering) : '';
});
markdown.renderer.rules.link_close = (tokens, at, _options, env) => {
  if (tokens[at]!.markup === 'autolink') return '';
  let open = at;
  while (tokens[open]!.type !== 'link_open' || tokens[open]!.markup === 'autolink') open--;
  if (addressIn(tokens[open]!)) return '</a>';
  const href = String(tokens[open]!.attrGet('href'));
  // The name of a file may say what its label does not.
  if ((env?.rendering as Rendering).audience === 'players' && !WEB_ADDRESS.test(href)) return '';
  return ` <span class="address">(${escape(href)})</span>`;
};

/** Wraps each run of text and each picture that lies between the marks, so that tags still nest. */
function shadeSecrets(html: string): string {
  let secret = false;
  return html.replace(/<[^>]*>|[\ue000\ue001]|[^<\ue000\ue001]+/g, (piece) => {
    const shown = piece.replace(MARKS, '');
    const shaded = secret && (piece.startsWith('<img') || (!piece.startsWith('<') && shown.trim() !== ''));
    for (const [mark] of piece.matchAll(MARKS)) secret = mark === OPEN;
    return shaded ? `<span class="secret">${shown}</span>` : shown;
  });
}

function withBoxes(source: string): string {
  let [boxed, done] = ['', 0];
  for (const { at, found } of cluesIn(source)) {
    boxed += source.slice(done, at).replace(BOXES, '') + (found ? FOUND : UNFOUND);
    done = at + BOX_LENGTH;
  }
  return boxed + source.slice(done).replace(BOXES, '');
}

/** A box that can be ticked has its clue's place among those of the text. */
function drawBoxes(html: string, { clueLabel }: Rendering): string {
  let place = 0;
  return html.replace(/<[^>]*>|[^<]+/g, (piece) =>
    piece.replace(BOXES, (box) => {
      const clue = place++;
      if (piece.startsWith('<')) return '';
      if (!clueLabel) return `<span class="clue">${box === FOUND ? '☑' : '☐'}</span>`;
      const checked = box === FOUND ? ' checked' : '';
      return `<input type="checkbox" class="clue" data-clue="${clue}" aria-label="${escape(clueLabel)}"${checked}>`;
    }),
  );
}

/** Safe HTML for a user's Markdown: whatever HTML was typed comes out as text. */
export function renderMarkdown(written: string, rendering: Rendering): string {
  return drawBoxes(renderSecrets(withBoxes(written).replace(MARKS, ''), rationed(rendering)), rendering);
}

function renderSecrets(source: string, rendering: Rendering): string {
  const render = (part: string): string => markdown.render(part, { rendering });
  if (rendering.audience === 'players') return render(withoutSecrets(source));
  const label = escape(rendering.secretLabel ?? 'Secret');
  let html = '';
  let pending = '';
  let at = 0;
  for (const { from, to, text } of secretsIn(source)) {
    pending += source.slice(at, from);
    at = to;
    const fillsItsLines = (from === 0 || source[from - 1] === '\n') && (source[to] ?? '\n') === '\n';
    if (fillsItsLines) {
      html += `${shadeSecrets(render(pending))}<div class="secret"><span class="label">${label}</span>${render(text)}</div>`;
      pending = '';
    } else pending += OPEN + text + CLOSE;
  }
  return html + shadeSecrets(render(pending + source.slice(at)));
}
