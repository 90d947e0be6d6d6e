import fastify from 'fastify';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { writeLongListsInParts } from './long-lists';
import { replySerializer } from './replies';

const schema = z.object({
  title: z.string(),
  items: z.array(z.object({ name: z.string() })),
  total: z.int(),
});

function replyWith(list) {
  const app = fastify();
  app.setSerializerCompiler(replySerializer);
  writeLongListsInParts(app);
  app.get('/', { schema: { response: { 200: schema } } }, () => list);
  return app.inject('/');
}

const listOf = (total) => ({
  title: '"items":[]',
  items: Array.from({ length: total }, (_, index) => ({ name: `Şile ${index}`, secret: 1 })),
  total,
});

test.each([0, 500, 501, 1500])('a list of %i is written as its schema says', async (total) => {
  const { body, headers } = await replyWith(listOf(total));
  expect(body).toBe(JSON.stringify(schema.parse(listOf(total))));
  expect(headers['content-type']).toBe('application/json; charset=utf-8');
});

test('a late item that does not fit the schema fails the whole reply', async () => {
  const list = listOf(1200);
  list.items[1100].name = null;
  expect((await replyWith(list)).statusCode).toBe(500);
});
