// A worker that starts Python, prepares what a first move needs, and keeps its memory.
import { startPython } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

async function make({ site, folder }) {
  const games = Object.keys(site.games);
  const bundle = async (name) => (await fetch(`${folder}${site.app}${name}.zip`)).arrayBuffer();
  const python = await startPython({ site, folder, options: { _makeSnapshot: true } }, ["app", ...games].map(bundle));
  python.runPython('__import__("ui.app")');
  for (const game of games) python.runPython(`__import__("ui.games.registry").games.registry.page_of("${game}").draw_ahead()`);
  await keepSnapshot({ site, folder }, python.makeMemorySnapshot());
}

self.onmessage = ({ data }) => make(data).catch(() => {}).then(() => self.close());
