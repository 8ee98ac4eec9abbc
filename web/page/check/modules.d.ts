// What the bundler provides.
/** Where the program can be had. */
declare const MYOSU_RELEASES: string;

declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?worker&url" {
  const url: string;
  export default url;
}

/** See web/downloads.js. */
declare module "virtual:downloads" {
  const downloads: Record<
    | "engine"
    | "parser"
    | `grammar-${"c" | "cpp" | "java" | "javascript" | "python"}`
    | "python"
    | "compiler"
    | "prelude",
    Record<string, { url: string; bytes: number }>
  >;
  export default downloads;
}
