import { linkAt, linkTarget, writeLabelledLink, writeLink, type NameOf } from '@shared/document/prose/links';
import { literal } from '@shared/document/prose/literal';
import { withoutSecrets } from '@shared/document/prose/secrets';
import { isAttachment, isPage, isPicture, nameKey, noteNameOf, shownAs } from '@shared/document/prose/wiki';
import type { Mention, PagePiece } from './pieces';
import type { Vault } from './vault';

export interface LinkTarget {
  id: string;
  name: string;
}

const unescaped = (label: string): string => label.replace(/\\([^\w\s])/g, '$1');

/** Rewrites a vault's links as a campaign's, and counts them. */
export class Linker {
  links = 0;
  attachments = 0;
  /** The name in each link that found nothing. */
  readonly unresolved: string[] = [];
  readonly missingPictures: string[] = [];

  /** `byPath` has what each page becomes, and `byName` what the campaign already holds. */
  constructor(
    private readonly vault: Vault,
    private readonly byPath: ReadonlyMap<string, LinkTarget>,
    private readonly byName: ReadonlyMap<string, LinkTarget>,
    private readonly nameOf: NameOf,
  ) {}

  write(from: string, pieces: readonly PagePiece[]): string {
    return pieces.map((piece) => (typeof piece === 'string' ? piece : this.#mention(from, piece))).join('');
  }

  /** The thing or the picture that a property of one link names. */
  targetOf(from: string, pieces: readonly PagePiece[] = []): string | null {
    const mention = pieces.find((piece) => typeof piece !== 'string');
    const file = mention && this.vault.finder.find(from, mention.target);
    return (file && (this.byPath.get(file)?.id ?? this.vault.pictures.get(file))) || null;
  }

  #mention(from: string, mention: Mention): string {
    const { target, form, label, written } = mention;
    if (form === 'own') {
      const link = writeLink(target, this.nameOf(linkTarget(target)) ?? unescaped(label));
      return linkAt(link, 0) ? link : written;
    }
    const file = this.vault.finder.find(from, target);
    const found = file === undefined ? this.#held(target) : this.byPath.get(file);
    if (found) return this.#link(mention, found);
    const picture = file && this.vault.pictures.get(file);
    if (picture) return `![${form === 'wiki' ? literal(label) : label}](${picture})`;
    if (isPicture(file ?? target)) this.missingPictures.push(target);
    else if (file ? !isPage(file) : isAttachment(target)) this.attachments++;
    else this.unresolved.push(target);
    return form === 'definition' || form === 'call' ? written : leadingNowhere(mention);
  }

  /** It may have come with another folder of the same vault. */
  #held(target: string): LinkTarget | undefined {
    return this.byName.get(nameKey(target)) ?? this.byName.get(nameKey(noteNameOf(target)));
  }

  #link(mention: Mention, { id, name }: LinkTarget): string {
    const { form, embed, anchor, target } = mention;
    this.links++;
    if (form === 'definition') return id;
    if (form === 'call') return callTo(mention, { id, name });
    const label = form === 'wiki' ? mention.label : unescaped(mention.label);
    const words = shownAs({ ...mention, label });
    if (
      !embed &&
      !anchor &&
      (words === name ||
        words === withoutSecrets(name).trim() ||
        (!label && nameKey(words) === nameKey(name)) ||
        !(label || target))
    )
      return writeLink(id, name);
    const styled = mention.label.replace(/\\?\|/g, '\\|').replace(/(?<!\\)\\$/, '');
    return (embed ? '!' : '') + writeLabelledLink(styled || literal(words || name), { id, anchor });
  }
}

function callTo({ written, anchor }: Mention, { id, name }: LinkTarget): string {
  const mark = written.startsWith('`') ? '`' : '';
  const table = anchor.startsWith('^') ? `#${anchor}` : '';
  return anchor && !table
    ? written
    : `${mark}dice: ${writeLink(id, name)}${table}${written.endsWith('`') ? '`' : ''}`;
}

/** Written as Obsidian would, so that only its label is shown, and the note can be made later. */
function leadingNowhere({ form, written, embed, target, anchor, label }: Mention): string {
  const address = target.replace(/\.md$/i, '') + (anchor && `#${anchor}`);
  const inner = [address, unescaped(label)]
    .map((part) => part.replace(/[[\]|]/g, ' ').slice(0, 240))
    .filter(Boolean);
  const link = form === 'wiki' ? written : `${embed ? '!' : ''}[[${inner.join('\\|')}]]`;
  // `[[lore/red dragons]]` would pass for a link to one of our rules.
  return linkAt(link, Number(embed)) ? link.replace('[[', '[[ ') : link;
}
