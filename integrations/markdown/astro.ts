import { env } from 'node:process';

/**
 * Runs `transform`, and fails an Astro production build if it throws. `fileData` is the processor's data for the file.
 * Astro catches an error in a content collection, then builds and caches an empty page. It cannot catch one in a microtask.
 */
export function failBuildOnError<Result>(fileData: object | undefined, transform: () => Result): Result {
  try {
    return transform();
  } catch (error) {
    if (fileData && 'astro' in fileData && env.NODE_ENV === 'production') {
      queueMicrotask(() => {
        throw error;
      });
    }
    throw error;
  }
}
