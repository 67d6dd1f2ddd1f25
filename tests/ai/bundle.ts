import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** What a game's production build gains by importing these names: its code, its gzipped bytes, and the modules in it. */
export async function bundleOf(names, from) {
  const entry = `import { ${names} } from ${JSON.stringify(from)}; globalThis.kept = [${names}];`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { conditions: ['module', 'browser', 'production'] },
    plugins: [
      { name: 'entry', resolveId: (id) => (id === 'game' ? id : null), load: (id) => (id === 'game' ? entry : null) },
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input: 'game' } },
  });
  const [{ code, modules }] = output;
  return {
    code,
    bytes: gzipSync(code, { level: 9 }).length,
    modules: Object.keys(modules).filter((id) => modules[id].renderedLength),
  };
}
