// Node's own types would put its globals in scope for the browser code too.
declare module 'node:fs' {
  export function existsSync(path: string): boolean;
  export function readFileSync(path: string, encoding: 'utf8'): string;
}

declare module 'node:process' {
  export const env: Record<string, string | undefined>;
}

declare module 'node:url' {
  export function fileURLToPath(url: URL): string;
}
