// A plugin for Vite that puts the engine of `check` and the runtimes among the site's own files.
// They are gzipped here, since a static host may not do it, and some refuse files of their size.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { commands } from "@yowasp/clang";
import { loadPyodide } from "pyodide";
import { COMMON_FLAGS, CPP_FLAGS, PRELUDE_FLAGS } from "./page/check/runtime/c/flags.ts";

const NAME = "virtual:downloads";
const CACHE = "node_modules/.cache/myosu";

const read = (path) => readFileSync(path);
const own = (name) => read(`page/check/runtime/c/${name}`);
const hashOf = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
const filesIn = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, read(`node_modules/${folder}/${name}`)]));

async function cached(key, make) {
  const path = `${CACHE}/${key}`;
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, await make());
  return read(path);
}

function compiled(command, source, flags) {
  const [everything, handler] = [
    read("../src/check/languages/c/stdc++.h"),
    own("assertion_handler.hpp"),
  ];
  const myosu = {
    [source]: own(source),
    include: { bits: { "stdc++.h": everything } },
    hardened: { __assertion_handler: handler },
  };
  const words = [...COMMON_FLAGS, ...flags, "-O2", `/myosu/${source}`, "-o", "out"];
  const version = read("node_modules/@yowasp/clang/package.json");
  return cached(hashOf(version, words.join(), own(source), everything, handler), async () => {
    await commands.clang(["--version"], {}, { fetchProgress() {}, stdout: null }); // loads it quietly
    return (await commands[command](words, { myosu }, { decodeASCII: false })).out;
  });
}

function pythonLibrary() {
  const script = read("page/check/runtime/precompile.py");
  return cached(hashOf(read("node_modules/pyodide/python_stdlib.zip"), script), async () => {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.runPython(`${script}`);
    return pyodide.FS.readFile("/compiled.zip");
  });
}

async function groups() {
  const cores = ["", 2, 3, 4].map((number) => `llvm.core${number}.wasm`);
  const clang = filesIn("@yowasp/clang/gen", ["bundle.js", "llvm-resources.tar", ...cores]);
  const precompile = [
    "-isystem",
    "/myosu/hardened",
    "-x",
    "c++-header",
    "-fpch-instantiate-templates",
  ];
  const grammars = ["c", "cpp", "java", "javascript", "python"].map((name) => [
    `grammar-${name}`,
    { "grammar.wasm": read(`page/check/wasm/tree-sitter-${name}.wasm`) },
  ]);
  return {
    engine: { "engine.wasm": read("page/check/wasm/engine.wasm") },
    parser: filesIn("web-tree-sitter", ["tree-sitter.wasm"]),
    ...Object.fromEntries(grammars),
    python: {
      ...filesIn("pyodide", [
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
      ]),
      "python_stdlib.zip": await pythonLibrary(),
    },
    compiler: {
      ...clang,
      // It is imported from a blob, which is no base for an address.
      "bundle.js": Buffer.from(`${clang["bundle.js"]}`.replaceAll("import.meta.url", '"file:///"')),
      "support.o": await compiled("clang", "support.c", ["-c", "-fno-builtin"]),
    },
    prelude: {
      "prelude.hpp": own("prelude.hpp"),
      "streams.o": await compiled("clang++", "streams.cpp", [...CPP_FLAGS, "-std=gnu++20", "-c"]),
      "prelude.pch": await compiled("clang++", "prelude.hpp", [
        ...CPP_FLAGS,
        ...PRELUDE_FLAGS,
        ...precompile,
      ]),
    },
  };
}

/** `emits`: the files are written once, and not again for each worker's bundle. */
export function downloads(emits) {
  async function table(emit) {
    const listed = {};
    for (const [group, files] of Object.entries(await groups())) {
      listed[group] = {};
      for (const [name, content] of Object.entries(files)) {
        const hash = hashOf(content);
        const source = await cached(`${hash}.gz`, () => gzipSync(content));
        // Not .gz, which some hosts would unpack on the way.
        const fileName = `downloads/${group}-${name}-${hash}.bin`;
        listed[group][name] = { url: `../${fileName}`, bytes: source.length };
        emit?.({ type: "asset", fileName, source });
      }
    }
    return listed;
  }
  return {
    name: NAME,
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    load: async (id) =>
      id === `\0${NAME}` ? `export default ${JSON.stringify(await table())};` : undefined,
    async generateBundle() {
      if (emits) await table((file) => this.emitFile(file));
    },
  };
}
