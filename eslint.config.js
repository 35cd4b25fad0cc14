import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oneCommand } from './scripts/lint/one-command.js';

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report', '.svelte-check', 'tests/e2e/scratch']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      // French typography needs no-break spaces.
      'no-irregular-whitespace': ['error', { skipTemplates: true, skipRegExps: true, skipComments: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    rules: {
      // `import { type X }` still loads the file, and all that it imports.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'TemplateLiteral[expressions.length=1][expressions.0.name="name"][quasis.0.value.raw=/.\\bde $/]',
          message: 'French elides before a name: use ofName.',
        },
      ],
    },
  },
  {
    files: ['src/shared/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer'] },
  },
  {
    files: ['src/renderer/**/*.{ts,svelte}'],
    languageOptions: { globals: globals.browser },
    plugins: { architrame: { rules: { 'one-command': oneCommand } } },
    rules: {
      'architrame/one-command': 'error',
      'no-undef': 'off',
      'no-restricted-imports': [
        'error',
        { name: '@lucide/svelte', message: 'Import @lucide/svelte/icons/<name>.', allowTypeImports: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // Collections are held raw and replaced whole.
    rules: { 'svelte/prefer-svelte-reactivity': 'off' },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
