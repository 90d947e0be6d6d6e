import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const WCAG_2_2_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/**
 * axe, at about 60% of its cost. It makes thousands of colours for a page, and parses each anew.
 * Their private fields are compiled to WeakMaps, which are slow to collect, so while axe loads it
 * gets a WeakMap that keeps each value on its key.
 */
const AXE = `(() => {
  class Field {
    #name = Symbol();
    has(owner) { return this.#name in owner; }
    get(owner) { return owner[this.#name]; }
    set(owner, value) { owner[this.#name] = value; }
    add(owner) { owner[this.#name] = true; }
  }
  let WeakMap = Field, WeakSet = Field;
  ${readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')};
  ({ WeakMap, WeakSet } = window);

  const { prototype } = axe.commons.color.Color;
  const { parseString } = prototype;
  const parsed = new Map();
  prototype.parseString = function (text) {
    if (!parsed.has(text)) {
      const { r, g, b, alpha } = parseString.call(this, text);
      parsed.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, parsed.get(text));
  };
})()`;

/**
 * What the page breaks of WCAG 2.2 AA, outside the elements that `exclude` selects. axe describes
 * only that, which saves most of its time.
 */
export async function violationsOn(page, exclude = []) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async ([context, options]) => (await window.axe.run(context, options)).violations,
    [{ exclude }, { runOnly: WCAG_2_2_AA, resultTypes: ['violations'] }],
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })),
  );
}
