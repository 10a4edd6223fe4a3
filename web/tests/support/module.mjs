/** Calls one of the WebAssembly module's exports `rounds` times, and gives its number and the best time. */
export function callInBrowser(page, module, name, rounds = 1) {
  return page.evaluate(
    async ([base64, name, rounds]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const nothing = new Proxy({}, { get: () => () => 0 });
      const { instance } = await WebAssembly.instantiate(bytes, new Proxy({}, { get: () => nothing }));
      instance.exports._initialize();
      const result = { number: 0, seconds: Number.POSITIVE_INFINITY };
      for (let round = 0; round < rounds; round++) {
        const start = performance.now();
        result.number = instance.exports[name]();
        result.seconds = Math.min(result.seconds, (performance.now() - start) / 1000);
      }
      return result;
    },
    [module.toString("base64"), name, rounds],
  );
}
