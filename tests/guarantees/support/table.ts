import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import path from 'node:path';

const API = '/api/v1';

function entries(area, expectations = {}, prefix) {
  return Object.entries(expectations).map(([key, expectation]) => {
    const [method, pattern] = key.split(' ');
    const url = prefix + pattern;
    return { ...expectation, area, method, url, route: `${method} ${url}` };
  });
}

const areas = Object.entries(import.meta.glob('../access/*.ts', { eager: true })).map(
  ([file, exported]) => ({ ...exported, area: path.basename(file, '.ts') }),
);

/** Every expectation of every area. */
export const table = areas.flatMap(({ area, access, outside }) => [
  ...entries(area, access, API),
  ...entries(area, outside, ''),
]);

/** The expectations of the routes that the demo adds. */
export const demoTable = areas.flatMap(({ area, inDemo }) => entries(area, inDemo, ''));

export function isApi({ url }) {
  return url.startsWith(`${API}/`);
}

/** Starts a Kervan, and asks Fastify itself what it serves, so that no route can go unnoticed. */
export async function withServedRoutes(start) {
  const served = [];
  const watch = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url, schema }) => {
      for (const each of [method].flat().filter((name) => name !== 'HEAD')) {
        served.push({ route: `${each} ${url}`, schema });
      }
    });
  subscribe('fastify.initialization', watch);
  try {
    return { kervan: await start(), served };
  } finally {
    unsubscribe('fastify.initialization', watch);
  }
}
