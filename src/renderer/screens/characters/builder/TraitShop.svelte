<script lang="ts">
  import { advanceCost } from '@shared/rules/character/conditions';
  import { traitDie } from '@shared/rules/character/sheet';
  import { isAttribute, LINKED_ATTRIBUTE, type Trait } from '@shared/rules/content/traits';
  import { traitNames } from '@shared/rules/content/words';
  import { stepOf } from '@shared/rules/dice/die';
  import { joined } from '@shared/text/text';
  import { run } from '@renderer/state';
  import { t, Tooltip } from '@renderer/ui';
  import DiceEditor from '@renderer/widgets/characters/edit/DiceEditor.svelte';
  import KnowledgeEditor from '@renderer/widgets/characters/edit/KnowledgeEditor.svelte';
  import { builderWords as words } from '../words';
  import type { Shopping } from './shopping';

  let { shop }: { shop: Shopping } = $props();

  const { id, circle, account } = $derived(shop);
  const held = $derived(account.held);
  const attributes = $derived(
    shop.atCreation
      ? words.attributesAtCreation
      : account.raisedAt.includes(held.rank)
        ? words.attributeTaken
        : words.attributeOpen,
  );

  const learn = (knowledge: string): unknown =>
    run('character.knowledge', { id, circle, knowledge, known: true });
  const forget = (knowledge: string): unknown =>
    run('character.knowledge', { id, circle, knowledge, known: false });
</script>

<DiceEditor
  dice={held}
  asides={{ attributes, skills: words.skillPrices }}
  onchange={(trait, die) => shop.setStep(trait, die ? stepOf(die) : 0)}
>
  {#snippet note(trait: Trait)}
    {const dear = $derived(
      !isAttribute(trait) &&
        traitDie(held, trait).faces < 12 &&
        advanceCost(held, { what: 'skill', id: trait }) > 1,
    )}
    <span class="price small toned" data-tone="warning">
      {#if dear && !isAttribute(trait)}
        <Tooltip tip={joined([words.nextStep(2), traitNames[LINKED_ATTRIBUTE[trait]]], ' · ')}>×2</Tooltip>
      {/if}
    </span>
  {/snippet}
</DiceEditor>
<KnowledgeEditor
  list={held.knowledges}
  aside={shop.atCreation ? words.freeKnowledges : t(words.cost(1))}
  onadd={learn}
  onremove={forget}
/>

<style>
  .price {
    flex: 0 0 16px;
  }
</style>
