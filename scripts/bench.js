import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { findPostgres } from './steps/programs.js';
import { fail, runTool } from './steps/run.js';

if (!findPostgres()) fail('The benchmark needs initdb and postgres, of version 15 or later.');
ensureInstalled();
await ensureBuilt();
const benchmark = { requests: 'bench/run.js', heavy: 'bench/heavy.js' }[
  process.argv[2] ?? 'requests'
];
if (!benchmark) fail('Usage: npm run bench [heavy]');
if (!runTool('tsx/dist/cli.mjs', [benchmark])) fail('The benchmark failed.');
