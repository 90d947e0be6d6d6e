import { makeTemplates } from './templates';

export async function setup(project) {
  const { templates, discard } = await makeTemplates(project.name, ['empty', 'demo']);
  project.provide('templates', templates);
  return discard;
}
