import createClient from 'openapi-fetch';
import type { Problem } from '../../shared/api';
import {
  type Attempt,
  attemptFor,
  forget,
  openAttemptsOn,
  pageOfResult,
  remember,
} from './attempts';
import { noteOwnEdit } from './own-edits';
import { runtime } from './runtime';
import type { components, paths } from './schema';
import { sendWatched } from './send-watched';
import { readStored } from './storage';

export type Schemas = components['schemas'];

const TIMEOUT_MS = 50_000;

/** A refusal by the server, with its reply as `problem`. Without `problem`, no reply came. */
export class ApiError extends Error {
  constructor(readonly problem?: Problem) {
    super(problem?.detail ?? 'Service error');
  }
}

/** A call that books or moves money got no reply, or only a fault, so it may have been carried out. */
export class OutcomeUnknown extends ApiError {
  constructor(
    readonly key: string,
    problem?: Problem,
  ) {
    super(problem);
  }
}

/** A call was not sent, because an earlier one of unknown outcome turned out to be carried out. */
export class DoneAlready extends Error {
  constructor(
    readonly key: string,
    readonly page?: string,
  ) {
    super('An earlier attempt was carried out');
  }
}

/** openapi-fetch copies onto the request any option that it does not know. */
type Call = Request & {
  ignoreToken?: boolean;
  onProgress?: (share: number) => void;
  /** For a call that changes nothing, to a route that can. */
  onlyReads?: boolean;
};

const forbiddenListeners = new Set<() => void>();

/** A 403 is the first sign that the user's role has changed. */
export function onForbidden(listener: () => void): void {
  forbiddenListeners.add(listener);
}

function leaveFor(path: '/api/login' | '/api/logout'): void {
  // The router's guard may already have gone to the login page. The return address is then in the
  // query already.
  const { pathname, search } = location;
  location.assign(
    path + (pathname === '/login' ? search : `?${new URLSearchParams({ to: pathname + search })}`),
  );
}

function addHeaders(request: Call, token: string | null): void {
  try {
    if (token) request.headers.set('Authorization', `Bearer ${token}`);
    // An agent's person may work for several suppliers.
    const agentId = token && readStored('agent');
    if (agentId) request.headers.set('Kervan-Agent', agentId);
    request.headers.set('Accept-Language', readStored('language') ?? 'en');
    request.headers.set('Accept', 'application/json');
  } catch (error) {
    console.error('Request error', error);
    throw new ApiError();
  }
}

async function fetchInTime(request: Call): Promise<Response> {
  const timeout = new AbortController();
  const startTimer = (): number => setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let timer = startTimer();

  /**
   * Progress restarts the timer, so a slow upload or download does not time out while data is
   * moving.
   */
  function restartTimer(): void {
    clearTimeout(timer);
    timer = startTimer();
  }
  function progress(share: number): void {
    restartTimer();
    request.onProgress?.(share);
  }
  try {
    const signal = AbortSignal.any([request.signal, timeout.signal]);
    const response = await (request.onProgress
      ? sendWatched(request, signal, progress)
      : fetch(request, { signal }));
    // A reply that stalls halfway is a time-out too.
    await response.clone().body?.pipeTo(new WritableStream({ write: restartTimer }));
    return response;
  } catch (error) {
    // The caller cancelled the request, which is not a failure.
    if (request.signal.aborted) throw error;
    console.error('Response error', error);
    throw new ApiError();
  } finally {
    clearTimeout(timer);
  }
}

/** A proxy's error page does not count as a reply from Kervan. */
async function problemOf(response: Response): Promise<Problem | undefined> {
  const body = (await response.json().catch(() => null)) as Problem | null;
  return typeof body?.detail === 'string' ? body : undefined;
}

async function send(request: Call): Promise<Response> {
  const token = request.ignoreToken ? null : readStored('token');
  if (!token && !request.ignoreToken) {
    console.error('There is no access token.');
    leaveFor('/api/login');
    throw new ApiError();
  }

  addHeaders(request, token);
  const response = await fetchInTime(request);
  if (response.ok) return response;

  const problem = await problemOf(response);
  if (response.status === 401 && token) {
    leaveFor('/api/logout');
  } else {
    console.error('Response error', response.status, problem?.code);
  }
  if (response.status === 403) {
    for (const listener of forbiddenListeners) listener();
  }
  throw new ApiError(problem);
}

/** The server's answer is final: it waits for the attempt if that is under way, and refuses it if it comes later. */
async function askAbout(attempt: Attempt): Promise<void> {
  const { route, key } = attempt;
  const { resultId } = await bodyOf(
    api.POST('/api/v1/idempotency-keys/close', { body: { route, key } }),
  );
  forget(attempt);
  if (resultId) throw new DoneAlready(key, pageOfResult(attempt, resultId));
}

/** A call that books or moves money waits until each earlier one like it is accounted for, even one still under way. */
async function sendOnce(request: Call): Promise<Response> {
  const attempt = request.onlyReads ? undefined : attemptFor(request);
  if (!attempt) return send(request);
  for (const earlier of openAttemptsOn(attempt.subject)) await askAbout(earlier);

  request.headers.set('Idempotency-Key', attempt.key);
  remember(attempt);
  try {
    const response = await send(request);
    forget(attempt);
    return response;
  } catch (error) {
    const problem = error instanceof ApiError ? error.problem : undefined;
    if (!problem || problem.status >= 500) throw new OutcomeUnknown(attempt.key, problem);
    forget(attempt);
    throw error;
  }
}

let latestWrite: { text: string; reply: Promise<Response> } | undefined;

/** A second press can come before its button is redrawn as busy. It then shares the first one's reply. */
async function sendUnlessUnderWay(request: Call): Promise<Response> {
  const isUpload = request.headers.get('Content-Type')?.startsWith('multipart/');
  if (request.method === 'GET') return send(request);
  if (isUpload) {
    const reply = await send(request);
    await noteOwnEdit(request, '', reply.clone());
    return reply;
  }

  const body = await request.clone().text();
  const text = `${request.method} ${request.url} ${body}`;
  if (latestWrite?.text !== text) latestWrite = { text, reply: sendOnce(request) };
  const write = latestWrite;
  try {
    const reply = await write.reply;
    await noteOwnEdit(request, body, reply.clone());
    return reply.clone();
  } finally {
    if (latestWrite === write) latestWrite = undefined;
  }
}

/**
 * The one HTTP client. A public call passes `ignoreToken: true`: it needs no token, sends none,
 * and a 401 (a wrong password, say) comes back to the caller instead of signing the user out.
 */
export const api = createClient<paths>({ baseUrl: runtime.apiBaseUrl, fetch: sendUnlessUnderWay });

const sources = new WeakMap<object, string>();

/** The body of a call's reply. A call that fails has thrown an ApiError by then. */
export async function bodyOf<Data>(
  call: Promise<{ data?: Data; response?: Response }>,
): Promise<Data> {
  const { data, response } = await call;
  if (data instanceof Object && response) sources.set(data, response.url);
  return data as Data;
}

/** The address from which `bodyOf` received this body. */
export function sourceOf(body: object): string | undefined {
  return sources.get(body);
}
