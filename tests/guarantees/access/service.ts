import { existsSync } from 'node:fs';
import { ANYONE, open } from '../support/expectations';

const page = open(ANYONE);
const redirect = open(ANYONE, { status: 302 });

export const outside = {
  'GET /api/health': page,
  'GET /api/settings': page,
  'GET /api/openapi.json': page,
  'GET /api/login': redirect,
  'GET /api/logout': redirect,

  'GET /api/docs': page,
  'GET /api/docs/json': page,
  'GET /api/docs/yaml': page,
  'GET /api/docs/static/index.html': redirect,
  'GET /api/docs/static/swagger-initializer.js': page,
  'GET /api/docs/static/*': open(ANYONE, { params: { '*': 'index.css' } }),

  // The API tests need no build. Without one, the portal answers that it has not been built.
  'GET /*': open(ANYONE, {
    params: { '*': 'login' },
    status: existsSync('dist/web/index.html') ? 200 : 503,
  }),
};
