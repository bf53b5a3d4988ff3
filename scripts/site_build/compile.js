// Runs bytecode.py in Pyodide, with the sources at /src and its output at /out.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const [sources, output] = process.argv.slice(2);
// The same sources give the same bytes. The columns of tracebacks would be a fifth of them.
const env = { PYTHONPATH: "/src", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/src", sources);
pyodide.mountNodeFS("/out", output);
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
