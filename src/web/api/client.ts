import createClient from 'openapi-fetch';
import type { Problem } from '../../shared/api';
import { runtime } from './runtime';
import type { components, paths } from './schema';
import { readStored } from './storage';

export type Schemas = components['schemas'];

/** A refusal by the server, with its reply; or, with no `problem`, no reply at all. */
export class ApiError extends Error {
  constructor(readonly problem?: Problem) {
    super(problem?.detail ?? 'Service error');
  }
}

export const api = createClient<paths>({ baseUrl: runtime.apiBaseUrl });

api.use({
  onRequest({ request }) {
    request.headers.set('Authorization', `Bearer ${readStored('token') ?? ''}`);
    request.headers.set('Accept-Language', readStored('language') ?? 'en');
  },
  async onResponse({ response }) {
    if (!response.ok) throw new ApiError((await response.json()) as Problem);
  },
});

/** The body of a call's reply. A call that fails has thrown an ApiError by then. */
export async function bodyOf<Data>(call: Promise<{ data?: Data }>): Promise<Data> {
  return (await call).data as Data;
}
