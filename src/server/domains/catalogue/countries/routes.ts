import { z } from 'zod';
import { pageOf, wholePage } from '../../../../shared/api';
import { route } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { listCountries, regionsOf } from './countries';

export const countryRoutes = [
  route({
    method: 'GET',
    path: '/countries',
    summary: 'List every country, named in the language of Accept-Language',
    access: 'public',
    reply: pageOf(z.object({ code: z.string(), name: z.string() })),
    handle: ({ language }) => wholePage(listCountries(language)),
  }),
  route({
    method: 'GET',
    path: '/countries/:code/regions',
    summary: 'List a country’s provinces or regions',
    access: 'public',
    params: z.strictObject({ code: z.string().toUpperCase() }),
    reply: pageOf(z.object({ name: z.string() })),
    handle: (_context, { params }) => {
      const regions = regionsOf(params.code);
      if (!regions) throw notFound();
      return wholePage(regions.map((name) => ({ name })));
    },
  }),
];
