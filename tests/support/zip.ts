import { buffer } from 'node:stream/consumers';
import { fromBuffer } from 'yauzl';

/** An archive's files by their paths. */
export function unzip(bytes) {
  return new Promise((resolve) =>
    fromBuffer(bytes, (_error, zip) => {
      const files = [];
      zip.on('entry', (entry) =>
        files.push(
          new Promise((done) =>
            zip.openReadStream(entry, async (_failure, stream) =>
              done([entry.fileName, await buffer(stream)]),
            ),
          ),
        ),
      );
      zip.on('end', async () => resolve(Object.fromEntries(await Promise.all(files))));
    }),
  );
}
