// What scripts/build-site writes into the bundles. Paths are from the site's root.

/** A file whose name holds a hash of its content. */
type SiteFile = { path: string; size: number };

declare const ENGINE: { worker: SiteFile; packs: SiteFile[]; words: Record<Lang, SiteFile> };
/** In the engine's worker only: what Pyodide's list of packages says of itself. */
declare const PYODIDE_BUILD: object;
/** In the service worker only. */
declare const PAGE: { folder: string; files: SiteFile[] };

declare module "pyodide/pyodide.asm.mjs";
