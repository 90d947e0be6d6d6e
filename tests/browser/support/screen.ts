import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_2_2_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(WCAG_2_2_AA)
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })),
  );
  expect(found).toEqual([]);
}

/** The input with exactly this label, with or without the star of a required field. */
export function field(scope, label) {
  const escaped = label.replace(/[^\p{L}\d ]/gu, '\\$&');
  return scope
    .getByLabel(new RegExp(`^${escaped}( \\*)?$`))
    .and(scope.locator('input, textarea, select'));
}

export function button(scope, name) {
  return scope.getByRole('button', { name, exact: true });
}

/** Picks an option of a select or a picker, typing `search` first if it is given. */
export async function choose(scope, label, option, search?) {
  const input = field(scope, label);
  await input.click();
  if (search) await input.fill(search);
  await input.page().getByRole('option', { name: option }).first().click();
}

/** The table row that holds this text. */
export function row(scope, text) {
  return scope.getByRole('row').filter({ hasText: text });
}

/** The page's title, with the status badges beside it. */
export function pageHeading(page, name) {
  return page.getByRole('heading', { level: 1, name }).locator('..');
}

export async function openDrawer(page, label) {
  await button(page, label).click();
  const drawer = page.getByRole('dialog');
  await expect(drawer).toBeVisible();
  return drawer;
}

export async function saveDrawer(drawer) {
  await button(drawer, 'Save').click();
  await expect(drawer).toBeHidden();
}

export function openSection(page, name) {
  return page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
}
