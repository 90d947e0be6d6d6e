/** The package has no types of its own. This is the part of it that Kervan uses. */
declare module 'accepts' {
  import type { IncomingMessage } from 'node:http';

  export default function accepts(request: IncomingMessage): {
    /** The ranges of `Accept-Language`, most wanted first. */
    languages(): string[];
  };
}
