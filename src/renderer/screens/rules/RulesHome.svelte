<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { homebrewWords } from '@shared/features/homebrew/words';
  import { HOMEBREW_SECTIONS, isHomebrew } from '@shared/rules/content/homebrew';
  import { uiWords } from '@shared/text/common';
  import { SECTIONS, type Rule, type RuleSection } from '@shared/tools/reference/rules';
  import { entryNames, ruleWords, sectionNames } from '@shared/tools/reference/words';
  import { app, run } from '@renderer/state';
  import { Button, Section, t } from '@renderer/ui';
  import RuleTerm from '@renderer/widgets/rules/RuleTerm.svelte';
  import TableRules from '@renderer/widgets/settings/TableRules.svelte';
  import { createHomebrew } from './homebrew/actions';

  let { rules, onbrowse }: { rules: Rule[]; onbrowse: (section: RuleSection) => unknown } = $props();

  const own = $derived(rules.filter(({ entry }) => isHomebrew(entry)));
  const binned = $derived(
    HOMEBREW_SECTIONS.flatMap((section) =>
      app.campaign.homebrewBin[section].map(({ id, name }) => ({ section, id, name })),
    ),
  );
</script>

<div class="page narrow">
  <Section title={ruleWords.contents}>
    <div class="grid chapters">
      {#each SECTIONS as section (section)}
        <button type="button" class="item spread" onclick={() => onbrowse(section)}>
          <span class="title truncate">{t(sectionNames[section])}</span>
          <span class="muted small">{rules.filter((rule) => rule.section === section).length}</span>
        </button>
      {/each}
    </div>
  </Section>
  <TableRules />
  <Section card title={homebrewWords.title}>
    {#if own.length > 0}
      <div class="row wrap">
        {#each own as { id, name } (id)}<RuleTerm link {id} label={t(name) || uiWords.unnamed} />{/each}
      </div>
    {:else}
      <p class="muted">{t(homebrewWords.hint)}</p>
    {/if}
    <div class="row tight wrap">
      {#each HOMEBREW_SECTIONS as section (section)}
        <Button
          size="small"
          icon={Plus}
          label={entryNames[section]}
          onclick={() => createHomebrew(section)}
        />
      {/each}
    </div>
  </Section>
  {#if binned.length > 0}
    <Section card title={homebrewWords.bin}>
      {#each binned as { section, id, name } (id)}
        <div class="row">
          <span class="grow truncate">
            {t(name) || t(uiWords.unnamed)} <span class="muted small">{t(entryNames[section])}</span>
          </span>
          <Button
            size="small"
            label={homebrewWords.restore}
            onclick={() => run('homebrew.restore', { section, id })}
          />
        </div>
      {/each}
    </Section>
  {/if}
  <p class="muted small">{t(ruleWords.credit)}</p>
</div>

<style>
  .chapters {
    --column: 170px;
    --gap: 6px;

    button {
      border: 1px solid var(--line);
    }

    .title {
      font-size: var(--title-sm);
    }
  }
</style>
