import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { freePort } from '../../../../scripts/steps/free-port.js';
import { findSeaweed } from '../../../../scripts/steps/programs.js';
import { firstId, upload } from '../../../../tests/support/catalogue';
import { launchKervan } from '../../../../tests/support/kervan';
import { addAdmin } from '../../../../tests/support/people';
import { startS3Server } from '../../../../tests/support/s3-server';
import { readConfig } from '../../config';
import { s3Storage } from './s3';

describe.runIf(findSeaweed())('against a real S3-compatible server', () => {
  let s3;
  beforeAll(async () => {
    s3 = await startS3Server();
    return s3.stop;
  });
  const storageWith = (changes = {}) => s3Storage(readConfig({ ...s3.settings, ...changes }).s3);

  test('a file is stored, replaced, read and removed', async () => {
    const storage = storageWith();
    const bytes = randomBytes(3_000_000);
    await storage.put('a/b.bin', Buffer.from('first'));
    await storage.put('a/b.bin', bytes);
    expect((await storage.get('a/b.bin')).equals(bytes)).toBe(true);

    await storage.remove('a/b.bin');
    await storage.remove('a/b.bin');
    expect(await storage.get('a/b.bin')).toBeNull();
  });

  test('a wrong secret and a server that is away are named as such', async () => {
    await expect(storageWith({ S3_SECRET_ACCESS_KEY: 'wrong' }).get('a')).rejects.toThrow(
      'S3 answered 403 SignatureDoesNotMatch',
    );
    await expect(
      storageWith({ S3_URL: `http://127.0.0.1:${await freePort()}/kervan` }).get('a'),
    ).rejects.toThrow('cannot be reached: ECONNREFUSED');
  });

  test('an upload goes to the bucket, is served from it, and leaves it when deleted', async () => {
    const kervan = await launchKervan(inject('templates'), { settings: s3.settings });
    onTestFinished(kervan.close);
    const admin = await addAdmin(kervan);
    const owner = `/destinations/${await firstId(admin, '/destinations', 'Van')}`;
    const mediaKeys = async () =>
      (await s3.keys()).filter((key) => key.startsWith('media/') && key !== 'media/');

    const { id, image } = await upload(admin, owner);
    expect(await mediaKeys()).toHaveLength(3);
    expect(
      (await sharp((await admin.send('GET', image.urls.full, { prefix: '' })).body).metadata())
        .width,
    ).toBe(60);
    expect(await admin.post('/diagnostics/providers/storage/trial')).toEqual({
      ok: true,
      error: null,
    });

    await admin.delete(`${owner}/media/${id}`);
    await kervan.settled();
    expect(await mediaKeys()).toEqual([]);
  });
});
