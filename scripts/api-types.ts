import { writeFileSync } from 'node:fs';
import openapiTypes, { astToString } from 'openapi-typescript';
import { routes } from '../src/server/features';
import { createServer } from '../src/server/platform/http/server';
import { createLogger } from '../src/server/platform/log';

// Writes the browser's types from the routes.

const FILE = new URL('../src/web/api/schema.d.ts', import.meta.url);
const HEADER = '// Generated from the routes by `npm run api-types`.\n\n';

// Describing the routes calls none of them, so no database is needed.
const server = await createServer({
  routes,
  log: createLogger('silent'),
  services: {} as never,
  authenticate: () => Promise.resolve(undefined),
  runtimeSettings: () => ({
    apiBaseUrl: '',
    timeZone: 'UTC',
    mapTiles: null,
    sendsMail: false,
    demo: null,
  }),
});
await server.ready();
const description = JSON.stringify(server.swagger());
const types = HEADER + astToString(await openapiTypes(description, { defaultNonNullable: false }));

writeFileSync(FILE, types);
