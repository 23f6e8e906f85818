// What `web/bundle.js` fills in.

/** The page's WebAssembly module, in base 64. It is in the script so that the page works from disk. */
declare const ENGINE: string;
declare const DOWNLOADS: { name?: string; address: string }[];

type JudgeFile = "worker" | "judge" | "loader" | "runtime" | "interpreter" | "library" | "lockFile";
declare const JUDGE_FILES: Record<JudgeFile, { address: string; size: number }>;

declare module "*.py" {
  const text: string;
  export default text;
}
