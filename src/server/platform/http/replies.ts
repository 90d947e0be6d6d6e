import type { FastifySerializerCompiler } from 'fastify';
import { z } from 'zod';

/**
 * Writes a reply as JSON. It is checked against its schema, and only the fields that the schema
 * names are kept. A schema is compiled when its route first answers, which keeps the start quick.
 */
export const replySerializer: FastifySerializerCompiler<z.ZodType> = ({ schema, method, url }) => {
  let compiled: z.ZodType | undefined;
  return (reply) => {
    compiled ??= z.compile(schema);
    const { data, error } = compiled.safeParse(reply);
    if (error)
      throw new Error(`The reply of ${method} ${url} does not fit its schema`, { cause: error });
    return JSON.stringify(data);
  };
};
