import { ensureServerBuilt } from '../../scripts/steps/build.js';
import { makeTemplates } from './templates';

export async function setup(project) {
  await ensureServerBuilt();
  const engine = project.name === 'postgres' ? 'postgres' : 'pglite';
  const { templates, discard } = await makeTemplates(engine, ['empty', 'demo']);
  project.provide('templates', templates);
  return discard;
}
