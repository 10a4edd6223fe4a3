/** Plays the games of `sosu bench` with the WebAssembly module, `rounds` times, and gives the best time. */
export function signatureInBrowser(page, module, rounds = 1) {
  return page.evaluate(
    async ([base64, rounds]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const nothing = new Proxy({}, { get: () => () => 0 });
      const { instance } = await WebAssembly.instantiate(bytes, new Proxy({}, { get: () => nothing }));
      instance.exports._initialize();
      const result = { signature: 0, seconds: Number.POSITIVE_INFINITY };
      for (let round = 0; round < rounds; round++) {
        const start = performance.now();
        result.signature = instance.exports.signature();
        result.seconds = Math.min(result.seconds, (performance.now() - start) / 1000);
      }
      return result;
    },
    [module.toString("base64"), rounds],
  );
}
