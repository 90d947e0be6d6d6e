import { readFile } from 'node:fs/promises';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { CREW_PAGE } from '../../../shared/crew';
import { fixedMessage } from '../../../shared/message';
import type { RuntimeSettings } from '../../../shared/runtime';
import { packageRoot } from '../package-root';
import { Refusal } from '../refusal';
import { declarePublic } from './mount';
import { noSuchRoute } from './problems';

const FOLDER = path.join(packageRoot, 'dist', 'web');

const notBuilt = fixedMessage('portal_not_built', {
  en: 'The portal has not been built. Run npm run build.',
  tr: 'Portal henüz derlenmemiş. npm run build komutunu çalıştırın.',
});

/**
 * Whether a value is a path on this origin. Browsers read `//host` and `/\host` as another origin,
 * and ignore tabs within a URL.
 */
function isLocalPath(value: string): boolean {
  return /^\/(?![/\\])/.test(value) && !/\p{Cc}/u.test(value);
}

function keepingQuery(page: string, request: FastifyRequest): string {
  const query = new URL(request.url, 'http://localhost').searchParams;
  if (!query.getAll('to').every(isLocalPath)) query.delete('to');
  return query.size > 0 ? `${page}?${query.toString()}` : page;
}

async function pageWith(settings: RuntimeSettings, folder: string): Promise<string> {
  const page = await readFile(path.join(FOLDER, folder, 'index.html'), 'utf8').catch(() => {
    throw new Refusal(503, notBuilt);
  });
  const content = JSON.stringify(settings).replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return page.replace('</head>', () => `<meta name="kervan-settings" content="${content}"></head>`);
}

/** Serves the built portal: its files, the crew's page, and its own page for every other address that is not the API's. */
export async function servePortal(
  app: FastifyInstance,
  settings: () => RuntimeSettings,
): Promise<void> {
  await app.register(async (scope) => {
    declarePublic(scope);
    const hidden = { schema: { hide: true } };
    scope.get('/api/settings', hidden, settings);
    scope.get('/api/login', hidden, (request, reply) =>
      reply.redirect(keepingQuery('/login', request)),
    );
    scope.get('/api/logout', hidden, (request, reply) =>
      reply.redirect(keepingQuery('/logout', request)),
    );

    await scope.register(fastifyStatic, {
      root: FOLDER,
      index: false,
      suppressWarning: true,
      cacheControl: false,
      allowedPath: (file) => !file.endsWith('/') && !file.endsWith('/index.html'),
      setHeaders: (reply, file) => {
        const isHashed = file.startsWith(path.join(FOLDER, 'assets'));
        reply.header('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
  });

  app.setNotFoundHandler(async ({ method, originalUrl: url }, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(method) && !/^\/(api|assets|builds|metrics)(\/|\?|$)/.test(url);
    if (!isPage) throw new Refusal(404, noSuchRoute({ route: `${method} ${url.split('?')[0]}` }));
    const page = await pageWith(settings(), url.split('?')[0] === CREW_PAGE ? CREW_PAGE : '');
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
  });
}
