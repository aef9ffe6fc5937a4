/** A dynamic import failed, usually because the connection is lost. */
export class ModuleLoadError extends Error {
  override name = 'ModuleLoadError';
}

/** A rejection handler for work that is attempted again later. */
export function ignoreLoadError(error: unknown): undefined {
  if (!(error instanceof ModuleLoadError)) throw error;
}
