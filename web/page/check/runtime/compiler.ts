// clang as src/check/languages/c/browser_compiler.cpp calls it:
// COMPILER prelude|bare OUTPUT SOURCE… FLAG…
// The program comes back as the outcome's file.
import type * as Clang from "@yowasp/clang";
import { C_FLAGS, COMMON_FLAGS, CPP_FLAGS, PRELUDE_FLAGS } from "./c/flags.js";
import prelude from "./c/prelude.h?raw";
import handler from "./c/assertion_handler.hpp?raw";
import everything from "../../../../src/check/languages/c/stdc++.h?raw";
import { outcome, type Bytes } from "./protocol.js";
import { fetchFrom, importAsset, Outputs, serve } from "./serve.js";

const LINK_FLAGS = [
  "/myosu/support.o",
  "-lc-printscan-long-double",
  ...["process-clocks", "signal", "getpid"].map((name) => `-lwasi-emulated-${name}`),
  // A call with the wrong signature would only fail when it runs.
  `-Wl,--fatal-warnings,--stack-first,-z,stack-size=${128 << 20},--strip-all`,
];
const SANITIZER_FLAGS = [
  "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift-exponent,array-bounds,vla-bound",
  "-fno-sanitize-recover=all",
  "-fno-sanitize-link-runtime",
];

function flagsFor(cpp: boolean, withPrelude: boolean): string[] {
  const included = withPrelude ? ["-include", "/myosu/prelude.h"] : [];
  if (!cpp) return [...C_FLAGS, ...included];
  const precompiled = ["-include-pch", "/myosu/prelude.pch", "-Xclang", "-fno-validate-pch"];
  return [
    ...CPP_FLAGS,
    ...(withPrelude
      ? [...PRELUDE_FLAGS, "-isystem", "/myosu/hardened", ...precompiled, ...included]
      : ["-std=gnu++17"]),
  ];
}

serve(async (assets) => {
  fetchFrom(assets);
  const { commands, Exit } = await importAsset<typeof Clang>(assets["bundle.js"]);
  await commands.clang(["--version"], {}, { fetchProgress: () => undefined, stdout: null });
  const own = (name: string): Uint8Array => new Uint8Array(assets[name] ?? new ArrayBuffer(0));
  const myosu = {
    "prelude.h": prelude,
    "prelude.hpp": own("prelude.hpp"),
    "prelude.pch": own("prelude.pch"),
    "support.o": own("support.o"),
    "streams.o": own("streams.o"),
    include: { bits: { "stdc++.h": everything } },
    hardened: { __assertion_handler: handler },
  };

  return ({ words: [compiler = "", standard, , ...rest], files }) => ({
    async run({ outputMib }) {
      const cpp = compiler.endsWith("++");
      const tree: Clang.Tree = { myosu };
      for (const path of rest.filter((word) => word in files)) {
        // They keep their folder's path, by which the engine knows them in messages.
        const names = path.replace("/tmp/", "/sources/").split("/").slice(1);
        const folder = names
          .slice(0, -1)
          .reduce((at, name) => (at[name] ??= {}) as Clang.Tree, tree);
        folder[names.at(-1) ?? ""] = files[path] ?? "";
      }
      const outputs = new Outputs(outputMib);
      const keep = (bytes: Uint8Array | null): void =>
        void (bytes && outputs.write(2, bytes.slice()));
      const words = [
        ...COMMON_FLAGS,
        ...flagsFor(cpp, standard === "prelude"),
        ...(rest.includes("-DMYOSU_SANITIZED") ? SANITIZER_FLAGS : []),
        "-fmacro-prefix-map=/sources/=/tmp/",
        ...rest.map((word) => word.replace(/^\/tmp\//, "/sources/")),
        ...(cpp ? ["/myosu/streams.o", "-Wl,--allow-multiple-definition"] : []),
        ...LINK_FLAGS,
        ...["-o", "program"],
      ];
      try {
        const options = { stdout: keep, stderr: keep, decodeASCII: false };
        const made = await commands[cpp ? "clang++" : "clang"](words, tree, options);
        return outcome("exited", { resultFile: made?.program as Bytes });
      } catch (error) {
        if (!(error instanceof Exit)) outputs.print(2, `error: ${String(error)}\n`);
        const said = new TextDecoder().decode(outputs.taken().err);
        return outcome("exited", { code: 1, err: said.replaceAll("/sources/", "/tmp/") });
      }
    },
  });
});
