// TeaVM's loader, which the build puts in front of the worker's script.

import type { Picture, Status } from "./api.js";

export interface JavaExports {
  Session: new () => { takeTurn(): Status | null };
  Painter: new (session: object) => { paint(): Picture | null };
  Pencil: new (session: object) => object;
  Workshop: new (session: object) => object;
  Texts: new (session: object) => object;
  sentence(message: string): string;
}

interface Imports {
  env: { memory: WebAssembly.Memory };
  lifeform: object;
}

declare global {
  const TeaVM: {
    wasmGC: {
      load(wasm: ArrayBuffer, options: { installImports(imports: Imports): void }): Promise<{ exports: JavaExports }>;
    };
  };
}
