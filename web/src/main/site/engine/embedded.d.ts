// The build makes this module: see org.lifeform.web.build.SiteBuilder.

/** The WebAssembly module, gzipped and in Base64. */
export const WASM: string;

/** The worker's whole script. */
export const WORKER: string;

/** The text of stage.css. */
export const STAGE_STYLES: string;
