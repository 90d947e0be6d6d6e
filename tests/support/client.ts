import { request } from 'node:http';
import { gunzipSync } from 'node:zlib';

async function fetched(url, options) {
  const response = await fetch(url, { ...options, redirect: 'manual' });
  const { status, headers } = response;
  return { status, headers, bytes: Buffer.from(await response.arrayBuffer()) };
}

/** For plain calls, since `fetch` takes nearly as long over one as Kervan does. */
async function requested(url, { body, ...options }) {
  const response = await new Promise((resolve, reject) => {
    const sent = request(url, options, resolve).on('error', reject);
    if (body) sent.setHeader('content-length', Buffer.byteLength(body));
    sent.end(body);
  });
  const bytes = Buffer.concat(await response.toArray());
  const headers = new Headers();
  for (const [name, values] of Object.entries(response.headersDistinct))
    for (const value of values) headers.append(name, value);
  const isGzipped = headers.get('content-encoding') === 'gzip';
  return { status: response.statusCode, headers, bytes: isGzipped ? gunzipSync(bytes) : bytes };
}

/** Calls the API over HTTP. Paths are under /api/v1. */
export function apiClient(url, { token = undefined, language = 'en' } = {}) {
  /** Gives the reply, whatever its status. `raw` (text, bytes or FormData) replaces a JSON `body`. */
  async function send(method, path, { body, raw, headers, prefix = '/api/v1' } = {}) {
    const bearer = typeof token === 'function' ? await token() : token;
    const response = await (raw === undefined ? requested : fetched)(`${url}${prefix}${path}`, {
      method,
      headers: {
        'accept-language': language,
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: raw ?? JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    const content = isJson ? JSON.parse(response.bytes.toString()) : response.bytes;
    return { status: response.status, headers: response.headers, body: content };
  }

  async function expecting(success, method, path, body, headers) {
    const reply = await send(method, path, { body, headers });
    if (reply.status < 300 !== success) {
      throw new Error(`${method} ${path} gave ${reply.status}: ${JSON.stringify(reply.body)}`);
    }
    return reply.body;
  }

  const verbs = (success) => ({
    get: (path, query?) =>
      expecting(success, 'GET', query ? `${path}?${new URLSearchParams(query)}` : path),
    post: (path, body?, headers?) => expecting(success, 'POST', path, body, headers),
    put: (path, body) => expecting(success, 'PUT', path, body),
    delete: (path) => expecting(success, 'DELETE', path),
  });

  return {
    /** These give the body, and throw on a refusal. */
    ...verbs(true),
    /** These give the problem, and throw on a success. */
    refused: verbs(false),
    send,
    token,
    speaking: (other) => apiClient(url, { token, language: other }),
  };
}
