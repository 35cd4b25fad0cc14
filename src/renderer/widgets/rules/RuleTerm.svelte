<script lang="ts" module>
  const loadCard = (): Promise<typeof import('./RuleCard.svelte')> => import('./RuleCard.svelte');
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { traitNames } from '@shared/rules/content/words';
  import type { Text } from '@shared/text/text';
  import { ruleWords } from '@shared/tools/reference/words';
  import { app, go, Lazy, peek, route } from '@renderer/state';
  import { t, type Words } from '@renderer/ui';
  import { Hover } from '@renderer/ui/hover.svelte';
  import Tip from '@renderer/ui/Tip.svelte';

  interface Props {
    /** `section/entry`, as in `talents/wood_skin` or `terms/shaken`. */
    id: string;
    /** Needed unless the id names a Trait or an entry of the `Rulebook`. */
    label?: Words;
    /** Reads as a link, not as text with a dotted line. */
    link?: boolean;
    /** −1 keeps a label out of the way of Tab, in a form. */
    tabindex?: number;
    children?: Snippet;
  }

  let { id, label, link = false, tabindex, children }: Props = $props();

  const hover = new Hover();

  // The glossary and the bestiary stay out of the screens that only name a rule, until a card is wanted.
  function knownName(): Text {
    const [section = '', entry = ''] = id.split('/');
    const entries: unknown = Reflect.get(rulebookOf(app.campaign), section);
    const name: Text | undefined =
      entries instanceof Map ? entries.get(entry)?.name : Reflect.get(traitNames, entry);
    return name ?? ruleWords.gone;
  }

  function open(event: MouseEvent): void {
    event.stopPropagation();
    if (route().screen === 'rules' && !app.peeked) go({ screen: 'rules', id });
    else peek({ kind: 'rule', id });
  }
</script>

{#snippet tip()}
  <Lazy load={loadCard} props={{ id }} />
{/snippet}

<button type="button" class={['link', { term: !link }]} {tabindex} onclick={open} {@attach hover.watch}>
  {#if children}{@render children()}{:else}{t(label ?? knownName())}{/if}
</button><Tip {hover} {tip} />

<style>
  .term {
    color: inherit;
    font: inherit;
    letter-spacing: inherit;
    text-decoration: underline dotted var(--line-strong);
    text-transform: inherit;
    text-underline-offset: 3px;
    cursor: help;
  }
</style>
