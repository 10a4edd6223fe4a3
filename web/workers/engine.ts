// The WebAssembly module, behind text in and text out. src/wasm has the other side of each call.

export interface EngineHost {
  wakeAt(time: number): void;
  send(message: string): void;
  store(journal: string): void;
  drop(): void;
}

export interface Engine {
  receive(message: string): void;
  restore(journal: string): void;
  wake(): void;
  /** Does one piece of waiting work, and says whether there was any. */
  work(): boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  buffer(size: number): number;
  receive(): void;
  restore(): void;
  wake(): void;
  work(): number;
}

/** Unlike performance.now(), it runs on while a phone sleeps; unlike Date.now(), it never goes back. */
export const now = (() => {
  let last = Date.now();
  let elapsed = 0;
  return (): number => {
    const time = Date.now();
    elapsed += Math.max(0, time - last);
    last = time;
    return elapsed;
  };
})();

export async function loadEngine(bytes: BufferSource, host: EngineHost): Promise<Engine> {
  const memory = (address: number, size: number) => new Uint8Array(wasm.memory.buffer, address, size);
  const read = (address: number, size: number) => new TextDecoder().decode(memory(address, size));
  const write = (text: string) => {
    const encoded = new TextEncoder().encode(text);
    memory(wasm.buffer(encoded.length), encoded.length).set(encoded);
  };
  // The C library links a few system calls that the game never makes, but for aborting.
  const refuse = new Proxy(
    {},
    {
      get: (_, name) => () => {
        if (name !== "emscripten_notify_memory_growth") throw new Error(`The engine called ${String(name)}.`);
      },
    },
  );
  const { instance } = await WebAssembly.instantiate(bytes, {
    env: refuse,
    wasi_snapshot_preview1: refuse,
    host: {
      now,
      wakeAt: host.wakeAt,
      drop: host.drop,
      fillRandom: (address: number, size: number) => void crypto.getRandomValues(memory(address, size)),
      send: (address: number, size: number) => host.send(read(address, size)),
      store: (address: number, size: number) => host.store(read(address, size)),
    },
  });
  const wasm = instance.exports as unknown as Exports;
  wasm._initialize();
  return {
    receive(message) {
      write(message);
      wasm.receive();
    },
    restore(journal) {
      write(journal);
      wasm.restore();
    },
    wake: wasm.wake,
    work: () => wasm.work() !== 0,
  };
}
