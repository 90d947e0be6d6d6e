// Serves the demo from source: Vite reloads the portal, and the server restarts, on every change.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { watchServer } from './steps/build.js';
import { freePort } from './steps/free-port.js';
import { ensureInstalled } from './steps/install.js';
import { root } from './steps/run.js';

ensureInstalled();

const host = process.env.HOST || '127.0.0.1';
const port = process.env.PORT || '3000';
const apiPort = await freePort();

// Worker processes run from the build.
const stopBuilding = await watchServer();
const children = [];

function start(script, args, variables) {
  const child = spawn(process.execPath, [path.join(root, 'node_modules', script), ...args], {
    cwd: root,
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, ...variables },
  });
  child.on('exit', stop);
  children.push(child);
}

function stop() {
  stopBuilding();
  for (const child of children) child.kill();
}

process.on('SIGINT', stop).on('SIGTERM', stop);

function watch(args, variables) {
  start('tsx/dist/cli.mjs', ['watch', '--clear-screen=false', ...args], variables);
}

watch(['scripts/api-types.ts']);
watch(['src/server/cli.ts', 'serve', '--demo', ...process.argv.slice(2)], {
  HOST: '127.0.0.1',
  PORT: String(apiPort),
  PUBLIC_URL: process.env.PUBLIC_URL || `http://${host}:${port}`,
});
start('vite/bin/vite.js', ['--host', host, '--port', port, '--strictPort', '--logLevel', 'warn'], {
  KERVAN_API_ORIGIN: `http://127.0.0.1:${apiPort}`,
});
