import { idParams } from '../../../../shared/api';
import type { ContentFields } from '../../../../shared/content/fields';
import {
  generateInput,
  suggestion,
  translateInput,
  translationProviders,
} from '../../../../shared/catalogue/translation/schemas';
import type { Locale } from '../../../../shared/language';
import type { Subject } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import { route, type Route } from '../../../platform/http/route';
import type { Facts } from './facts';
import { generate, translate } from './suggest';

export const translationRoutes = [
  route({
    method: 'GET',
    path: '/translations/providers',
    summary: 'Name the translator and the writer that are connected',
    access: ['read', 'Translation'],
    reply: translationProviders,
    handle: ({ providers }) => ({
      translator: providers.translator?.name ?? null,
      writer: providers.writer?.name ?? null,
    }),
  }),
  route({
    method: 'POST',
    path: '/translations',
    summary: 'Translate texts, and save nothing',
    access: ['create', 'Translation'],
    body: translateInput,
    reply: suggestion,
    handle: (context, { body }) => translate(context, body),
  }),
];

/** `POST {path}/:id/generate`. `factsOf` refuses a record that the user may not edit. */
export function generateRoute(
  path: string,
  subject: Subject,
  fields: ContentFields,
  factsOf: (tx: Transaction, id: string, locale: Locale) => Promise<Facts>,
): Route {
  return route({
    method: 'POST',
    path: `${path}/:id/generate`,
    summary: 'Draft its texts from its stored facts and a brief, and save nothing',
    access: ['update', subject],
    params: idParams,
    body: generateInput,
    reply: suggestion,
    async handle(context, { params, body }) {
      const facts = await context.transaction((tx) => factsOf(tx, params.id, body.locale));
      return generate(context, fields, facts, body);
    },
  });
}
