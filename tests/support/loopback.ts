import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort } from '../../scripts/steps/free-port.js';

/** A server of the test's own. `handle` gets the body as text, and gives `[status, body]`, or 'drop'. */
export async function serveOnLoopback(handle) {
  const server = createServer(async (request, response) => {
    const sent = await text(request).catch(() => null);
    // A caller that is killed breaks off its request, which then has not arrived.
    const answer = sent === null ? 'drop' : await handle(request, sent);
    if (answer === 'drop') return request.socket.destroy();
    const [status, body, headers] = answer;
    response
      .writeHead(status, { connection: 'close', ...headers })
      .end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  });
  const port = await freePort();
  const listen = () => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen();
  return {
    url: `http://127.0.0.1:${port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
    reopen: listen,
  };
}
