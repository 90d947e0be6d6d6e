import { once } from 'node:events';
import { createServer } from 'node:http';
import { readConfig } from '../../src/server/config';
import { connectTranslators } from '../../src/server/providers/translator/connect';

export const KEY = 'test-key';

/** Stands in for translating: text is marked with its language, and markup is left alone. */
const marked = (text, language, isHtml) =>
  isHtml ? text.replace(/>([^<]+)/g, `>${language}:$1`) : `${language}:${text}`;

function deepl({ headers }, raw) {
  if (headers.authorization !== `DeepL-Auth-Key ${KEY}`)
    return { status: 403, body: { message: 'Wrong key' } };
  const form = new URLSearchParams(raw);
  const sent = headers['content-type'].includes('json')
    ? JSON.parse(raw)
    : { ...Object.fromEntries(form), text: form.getAll('text') };
  if (Buffer.byteLength(raw) > 128 * 1024 || sent.text.length > 50)
    return { status: 413, body: { message: 'Too large' } };
  if (sent.formality === 'more')
    return { status: 400, body: { message: 'No formality for this language' } };

  const translate = (text) => ({
    text: marked(text, sent.target_lang.toUpperCase(), sent.tag_handling === 'html'),
    detected_source_language: 'EN',
    billed_characters: text.length,
  });
  return { sent, body: { translations: sent.text.map(translate) } };
}

export function chatReply(message, finish_reason = 'stop') {
  return {
    id: 'chat-1',
    object: 'chat.completion',
    created: 0,
    model: 'local',
    choices: [
      { index: 0, finish_reason, message: { role: 'assistant', content: null, ...message } },
    ],
  };
}

function chat({ headers }, raw) {
  if (headers.authorization !== `Bearer ${KEY}`)
    return { status: 401, body: { error: { message: 'Wrong key' } } };
  const sent = JSON.parse(raw);
  const { name, strict, schema } = sent.response_format.json_schema;
  const isStrict =
    strict &&
    /^[\w-]{1,64}$/.test(name) &&
    schema.additionalProperties === false &&
    schema.required.length === Object.keys(schema.properties).length;
  if (!isStrict) return { status: 400, body: { error: { message: 'Not a strict schema' } } };

  const input = JSON.parse(sent.messages.at(-1).content);
  const answer = (key) => {
    if (!input.facts) return marked(input[key].text, 'AI', input[key].isHtml);
    return schema.properties[key].type === 'array'
      ? [input.facts.name]
      : `${input.brief}: ${input.facts.name}`;
  };
  return {
    sent,
    body: chatReply({
      content: JSON.stringify(Object.fromEntries(schema.required.map((key) => [key, answer(key)]))),
    }),
  };
}

/**
 * DeepL and an OpenAI-compatible server on loopback. Replies pushed to `next` are given first, in
 * place of the real ones; `'hang'` never answers.
 */
export async function startTranslators() {
  const state = { received: [], next: [] };
  const server = createServer(async (request, response) => {
    const raw = Buffer.concat(await request.toArray()).toString();
    const handler = { '/v2/translate': deepl, '/v1/chat/completions': chat }[request.url];
    const usual = handler?.(request, raw) ?? { status: 404, body: {} };
    state.received.push(usual.sent);
    const reply = state.next.shift() ?? usual;
    if (reply === 'hang') return;
    response
      .writeHead(reply.status ?? 200, { 'content-type': 'application/json' })
      .end(JSON.stringify(reply.body ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(state, {
    deepl: { DEEPL_URL: url, DEEPL_API_KEY: KEY },
    chat: { AI_BASE_URL: `${url}/v1`, AI_MODEL: 'local', AI_API_KEY: KEY },
    /** Connects a running Kervan as these settings would. */
    connect: async ({ services }, settings) =>
      Object.assign(services.providers, await connectTranslators(readConfig(settings).translation)),
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
