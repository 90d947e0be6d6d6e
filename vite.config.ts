import react from '@vitejs/plugin-react';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import packageJson from './package.json' with { type: 'json' };

const apiOrigin = process.env.KERVAN_API_ORIGIN ?? 'http://127.0.0.1:3000';

/** Names the build in the page and in two files, so that an open tab can learn of a newer one. */
function buildMetadata(): Plugin {
  const build = { id: randomUUID(), timestamp: Date.now() };
  return {
    name: 'kervan-build-metadata',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'kervan-build', content: build.id }, injectTo: 'head' },
    ],
    generateBundle() {
      const files = {
        'builds/latest.json': build,
        [`builds/meta/${build.id}.json`]: { ...build, version: packageJson.version },
      };
      for (const [fileName, content] of Object.entries(files)) {
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(content) });
      }
    },
  };
}

/** The server writes its settings into the built page; in development the page is Vite's. */
function developmentSettings(): Plugin {
  return {
    name: 'kervan-development-settings',
    apply: 'serve',
    async transformIndexHtml() {
      const content = await (await fetch(`${apiOrigin}/api/settings`)).text();
      return [{ tag: 'meta', attrs: { name: 'kervan-settings', content }, injectTo: 'head' }];
    },
  };
}

/** Writes the crew's service worker, with the list of the files that their page needs. */
function serviceWorker(): Plugin {
  return {
    name: 'kervan-service-worker',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const built = Object.values(bundle).filter(({ fileName }) => !fileName.endsWith('.html'));
      const build = {
        id: randomUUID(),
        entry: built.find((file) => file.type === 'chunk' && file.isEntry)?.fileName,
        files: ['/favicon.svg', '/first-paint.js', ...built.map(({ fileName }) => `/${fileName}`)],
      };
      const code = readFileSync(new URL('src/web/crew/service-worker.js', import.meta.url), 'utf8');
      const source = `self.BUILD = ${JSON.stringify(build)};\n${code}`;
      this.emitFile({ type: 'asset', fileName: 'crew/service-worker.js', source });
    },
  };
}

/** Built after the portal, and into its folder. */
const crewPage: UserConfig = {
  root: 'src/web',
  plugins: [react(), serviceWorker()],
  build: {
    outDir: '../../dist/web',
    assetsDir: 'assets/crew',
    emptyOutDir: false,
    copyPublicDir: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 900,
    rolldownOptions: { input: 'src/web/crew/index.html', experimental: { lazyBarrel: true } },
  },
};

const portal: UserConfig = {
  root: 'src/web',
  plugins: [react(), buildMetadata(), developmentSettings()],
  // The look-ahead leaves the sources in src/web/api, which share the prefix, to Vite.
  server: { proxy: { '^/api/(?![\\w-]+\\.ts(\\?|$))': apiOrigin, '^/s/': apiOrigin } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // An inlined font would be a data: address, which the Content-Security-Policy refuses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The world's outlines are the largest chunk. What the first screen may load has a test.
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      // Reads only the icons in use, out of the thousands that the icon package exports.
      experimental: { lazyBarrel: true },
      output: {
        // What many pages share is one file, in place of about seventy. Signing in does not load it.
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'sign-in', test: /sign-in-page/ },
            { name: 'kit', minShareCount: 12 },
          ],
        },
      },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'crew' ? crewPage : portal));
