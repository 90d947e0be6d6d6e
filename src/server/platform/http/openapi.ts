import { readFileSync } from 'node:fs';
import path from 'node:path';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { packageRoot } from '../package-root';
import { declarePublic } from './mount';

const DESCRIPTION =
  'Sign in with `POST /api/v1/auth/login` and send the token as `Authorization: Bearer`. ' +
  'Money is in minor units and rates are in basis points. ' +
  'Errors are RFC 9457 problem JSON, worded in the language of `Accept-Language` (en or tr).';

/** Call this before registering the routes that OpenAPI is to describe. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  const manifest = readFileSync(path.join(packageRoot, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };

  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Kervan', version, description: DESCRIPTION },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });

  await app.register(async (scope) => {
    declarePublic(scope);
    // Writing the document in YAML's own style would hold up other requests. JSON is valid YAML.
    scope.addHook('onRoute', (route) => {
      if (route.url === '/api/docs/yaml')
        route.handler = (_request, reply) =>
          reply.type('application/x-yaml').send(JSON.stringify(app.swagger()));
    });
    scope.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
    await scope.register(swaggerUi, {
      routePrefix: '/api/docs',
      theme: { title: 'Kervan API' },
      uiConfig: { docExpansion: 'none', validatorUrl: null, layout: 'BaseLayout' },
    });
  });
}
