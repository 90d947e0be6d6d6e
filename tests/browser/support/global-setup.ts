import { ensureBuilt } from '../../../scripts/steps/build.js';
import { findPostgres } from '../../../scripts/steps/programs.js';
import { makeTemplates } from '../../support/templates';

export default async function setup() {
  await ensureBuilt();
  const engine = findPostgres() ? 'postgres' : 'pglite';
  const { templates, discard } = await makeTemplates(engine, ['empty', 'demo']);
  // The environment is how Playwright hands a value to its workers.
  process.env.KERVAN_TEST_TEMPLATES = JSON.stringify(templates);
  return discard;
}
