<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Feather from '@lucide/svelte/icons/feather';
  import Hammer from '@lucide/svelte/icons/hammer';
  import Scale from '@lucide/svelte/icons/scale';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import type { Snippet } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { isHomebrew } from '@shared/rules/content/homebrew';
  import { uiWords } from '@shared/text/common';
  import { joined } from '@shared/text/text';
  import { passagesOf } from '@shared/tools/reference/facts';
  import { LEFT_TO_THE_GM } from '@shared/tools/reference/partly';
  import { rulesOf, RULINGS, type Rule, type RuleSection } from '@shared/tools/reference/rules';
  import { entryNames, ruleWords } from '@shared/tools/reference/words';
  import { app } from '@renderer/state';
  import { Callout, Chip, language, t } from '@renderer/ui';
  import FactList from './FactList.svelte';
  import RuleText from './RuleText.svelte';

  let { rule, actions }: { rule: Rule; actions?: Snippet } = $props();

  const WITH_EFFECTS: RuleSection[] = ['talents', 'edges', 'hindrances', 'abilities', 'spells', 'gear'];
  const WITH_BRIEF: RuleSection[] = ['hindrances', 'powers', 'creatures', 'knowledges'];
  const rulebook = $derived(rulebookOf(app.campaign));
  const passages = $derived(passagesOf(rule, rulebook, language()).filter(({ facts }) => facts.length > 0));
  const rulings = $derived(RULINGS.filter(({ about }) => about.includes(rule.id)));
  const filing = $derived(
    [entryNames[rule.section], rule.group, WITH_BRIEF.includes(rule.section) && rule.brief].flatMap(
      (one) => one || [],
    ),
  );
</script>

<article class="stack loose">
  <header class="stack tight">
    <div class="row wrap">
      <div class="grow heading">
        <p class="eyebrow">{t(joined(filing, ' · '))}</p>
        <h2>{t(rule.name) || t(uiWords.unnamed)}</h2>
      </div>
      {@render actions?.()}
    </div>
    <div class="row tight wrap">
      {#if isHomebrew(rule.entry)}
        <Chip tone="magic" icon={Hammer} label={ruleWords.homebrew} />
      {:else if rule.house}
        <Chip tone="accent" icon={Feather} label={ruleWords.ours} tip={ruleWords.oursHint} />
      {/if}
      {#if rule.reminder}
        <Chip tone="warning" icon={StickyNote} label={ruleWords.reminder} />
        <span class="muted small">{t(rule.reminder)}</span>
      {:else if LEFT_TO_THE_GM[rule.id]}
        <Chip tone="warning" icon={StickyNote} label={ruleWords.partly} />
        <span class="muted small">{t(LEFT_TO_THE_GM[rule.id]!)}</span>
      {:else if WITH_EFFECTS.includes(rule.section)}
        <Chip tone="success" icon={Check} label={ruleWords.applied} tip={ruleWords.appliedHint} />
      {/if}
    </div>
  </header>
  {#if t(rule.summary)}<p class="summary prose"><RuleText text={rule.summary} reading={rule.id} /></p>{/if}
  <div class="grid loose passages">
    {#each passages as { title, facts }, index (index)}
      <div class={['stack tight', { wide: !title || rule.section !== 'spells' }]}>
        {#if title}<h3>{t(title)}</h3>{/if}
        <FactList {facts} rules={rulesOf(rulebook)} reading={rule.id} />
      </div>
    {/each}
  </div>
  {#each rulings as { id, name, summary } (id)}
    <Callout tone="accent" icon={Scale} title={ruleWords.ourRuling(name)}>
      <RuleText text={summary} reading={rule.id} />
    </Callout>
  {/each}
</article>

<style>
  .heading {
    min-width: 200px;
  }

  h2 {
    font-size: var(--title-lg);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .passages {
    --column: 300px;
  }

  .wide {
    grid-column: 1 / -1;
  }

  .summary {
    font-size: var(--text-lg);
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
</style>
