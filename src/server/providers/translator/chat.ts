import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, generateText, NoObjectGeneratedError, Output } from 'ai';
import { z } from 'zod';
import { failureOfStatus, withRetries } from './attempts';
import { ProviderFailure } from './translator';

export interface ChatSettings {
  url: string;
  model: string;
  key?: string;
}

/** Sends instructions and data, and gives the model's answer in the shape of `schema`. */
export type Ask = <Answer>(
  instructions: string,
  data: unknown,
  schema: z.ZodType<Answer>,
) => Promise<Answer>;

const withRefusal = z.object({
  choices: z.tuple([z.object({ message: z.object({ refusal: z.string().min(1) }) })]),
});

/**
 * The failure, if the way the answer ended makes it unusable. The library does not read `refusal`,
 * so that is checked here.
 */
function failureOfEnding(reason: string | undefined, body: unknown): ProviderFailure | undefined {
  if (reason === 'content-filter' || withRefusal.safeParse(body).success) {
    return new ProviderFailure('contentRefused');
  }
  return reason === 'length' ? new ProviderFailure('cutShort') : undefined;
}

function failureOf(error: unknown): ProviderFailure {
  if (!APICallError.isInstance(error)) return new ProviderFailure('badReply');
  const { statusCode, responseBody } = error;
  if (statusCode === undefined) return new ProviderFailure('unavailable');
  if (statusCode < 300) return new ProviderFailure('badReply');
  const isSpent = statusCode === 402 || responseBody?.includes('insufficient_quota');
  return isSpent ? new ProviderFailure('quotaExhausted') : failureOfStatus(statusCode);
}

/** A server that ignores the schema lets its model put a code fence or thoughts around the JSON. */
function objectIn(text: string): unknown {
  const answer = text.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}

export function chatClient({ url, model, key }: ChatSettings, timeoutMs: number): Ask {
  const server = createOpenAICompatible({
    name: 'chat',
    baseURL: url,
    apiKey: key,
    supportsStructuredOutputs: true,
  });

  return (instructions, data, schema) => {
    const deadline = AbortSignal.timeout(timeoutMs);
    return withRetries(deadline, async () => {
      const reply = await generateText({
        model: server.chatModel(model),
        system: instructions,
        prompt: JSON.stringify(data),
        output: Output.object({ name: 'texts', schema }),
        maxRetries: 0,
        abortSignal: deadline,
      }).catch((error: unknown) => {
        if (NoObjectGeneratedError.isInstance(error)) return error;
        throw failureOf(error);
      });

      const { body } = (reply.response ?? {}) as { body?: unknown };
      const failure = failureOfEnding(reply.finishReason, body);
      if (failure) throw failure;
      const answer = schema.safeParse(objectIn(reply.text ?? ''));
      if (!answer.success) throw new ProviderFailure('badReply');
      return answer.data;
    });
  };
}
