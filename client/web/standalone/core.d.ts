// What the bundler supplies from the WebAssembly build.

/** server/standalone/exports.cpp, with the parts of Emscripten's runtime that the worker uses. */
declare module "physroom-core" {
  export interface Core {
    HEAPU8: Uint8Array;
    FS: {
      writeFile(path: string, bytes: Uint8Array): void;
      readFile(path: string): Uint8Array;
      open(path: string, mode: "r"): object;
      read(file: object, into: Uint8Array, at: number, size: number, position: number): number;
    };
    addFunction(callback: (...values: number[]) => void, signature: string): number;
    ccall(name: "physroom_start", returns: "string", types: string[], values: (string | number)[]): string;
    _malloc(size: number): number;
    _free(address: number): void;
    _physroom_connect(id: number): void;
    _physroom_receive(id: number, address: number, size: number): void;
    _physroom_disconnect(id: number): void;
    _physroom_advance(): number;
  }
  export default function load(): Promise<Core>;
}

/** worker.ts, bundled with the core, as text. */
declare module "physroom-worker" {
  const source: string;
  export default source;
}
