import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server of the test's own. `handle` gets the body as text, and gives `[status, body]`, or 'drop'. */
export async function serveOnLoopback(handle) {
  const server = createServer(async (request, response) => {
    const answer = await handle(request, Buffer.concat(await request.toArray()).toString());
    if (answer === 'drop') return request.socket.destroy();
    const [status, body, headers] = answer;
    response
      .writeHead(status, { connection: 'close', ...headers })
      .end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  });
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
    reopen: () => listen(port),
  };
}
