// node rehearse.mjs FOLDER CODE: runs some Python in the Pyodide that is in that folder.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", folder);
python.FS.chdir("/work");
python.runPython(code);
