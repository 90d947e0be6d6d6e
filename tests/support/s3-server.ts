import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { freePort } from '../../scripts/steps/free-port.js';
import { findSeaweed } from '../../scripts/steps/programs.js';

const KEYS = { accessKeyId: 'kervan', secretAccessKey: 'a-secret-for-tests' };

/** SeaweedFS on loopback with one empty bucket, and the settings by which Kervan reaches it. */
export async function startS3Server() {
  const folder = await mkdtemp(path.join(tmpdir(), 'kervan-s3-'));
  const config = path.join(folder, 's3.json');
  const identity = {
    name: 'kervan',
    credentials: [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  await writeFile(config, JSON.stringify({ identities: [identity] }));

  const names = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const ports = await Promise.all(names.map(() => freePort()));
  const flags = [
    ...[
      '-s3',
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      '-master.telemetry=false',
      `-dir=${folder}`,
      `-s3.config=${config}`,
    ],
    ...['-s3.port.iceberg=0', '-master.volumeSizeLimitMB=64', '-master.peers=none'],
    ...names.map((name, index) => `-${name}=${ports[index]}`),
  ];
  const server = spawn(findSeaweed(), ['server', ...flags], { cwd: folder, stdio: 'ignore' });
  const exited = once(server, 'exit');

  const url = `http://127.0.0.1:${ports[names.indexOf('s3.port')]}/kervan`;
  const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1', retries: 0 });
  while (!(await client.fetch(url, { method: 'PUT' }).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error('SeaweedFS did not start');
    await setTimeout(200);
  }

  return {
    settings: {
      S3_URL: url,
      S3_ACCESS_KEY_ID: KEYS.accessKeyId,
      S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
    },
    keys: async () =>
      [
        ...(await (await client.fetch(`${url}?list-type=2`)).text()).matchAll(/<Key>(.*?)<\/Key>/g),
      ].map(([, key]) => key),
    async stop() {
      server.kill('SIGKILL');
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
