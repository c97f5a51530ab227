// Runs job.py in Pyodide under Node, to turn sources.zip into results.zip.
// Usage: node run_job.mjs FOLDER, which holds Pyodide, the job and sources.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node's own report starts with the offending line, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const file = (name) => join(process.argv[2], name);
const { loadPyodide } = await import(pathToFileURL(file("pyodide.mjs")));
// The same bytes at every run, and without the column numbers that only underline tracebacks.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("sources.zip", readFileSync(file("sources.zip")));
python.runPython(readFileSync(file("job.py"), "utf8"));
writeFileSync(file("results.zip"), python.FS.readFile("results.zip"));
