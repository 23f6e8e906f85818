// What `web/bundle.js` fills in.

/** The page's WebAssembly module, deflated and in base 64. It is in the script so that the page works from disk. */
declare const ENGINE: string;
declare const DOWNLOADS: { name?: string; address: string }[];

type FileName = "editor" | "worker" | "judge" | "clang" | "sysroot" | "loader" | "runtime" | "interpreter" | "library" | "lockFile";
declare const FILES: Record<FileName, { address: string; size: number; packedSize: number }>;

declare module "*.py" {
  const text: string;
  export default text;
}
