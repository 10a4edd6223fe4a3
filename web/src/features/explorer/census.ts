// From `sosu census --digits D`, which takes minutes for the longer rows. `plain` is with no jokers.
// tests/explorer.spec.ts counts the short rows again, and compares them all with docs/numbers.md.
export interface CensusRow {
  digits: number;
  primes: number;
  playable: number;
  plain?: number;
}

export const CENSUS: readonly CensusRow[] = [
  { digits: 1, primes: 4, playable: 4, plain: 4 },
  { digits: 2, primes: 21, playable: 21, plain: 21 },
  { digits: 3, primes: 143, playable: 143, plain: 132 },
  { digits: 4, primes: 1_061, playable: 1_061, plain: 883 },
  { digits: 5, primes: 8_363, playable: 8_357, plain: 6_355 },
  { digits: 6, primes: 68_906, playable: 68_703, plain: 47_493 },
  { digits: 7, primes: 586_081, playable: 581_998, plain: 367_269 },
  { digits: 8, primes: 5_096_876, playable: 5_031_344, plain: 2_901_183 },
  { digits: 9, primes: 45_086_079, playable: 44_143_183, plain: 23_264_536 },
  { digits: 10, primes: 404_204_977, playable: 391_530_568, plain: 188_566_127 },
  { digits: 11, primes: 3_663_002_302, playable: 3_500_097_567 },
  { digits: 12, primes: 33_489_857_205, playable: 31_459_478_426 },
];

/** tests/explorer.spec.ts runs the command, and looks for both in docs/numbers.md. */
export const LARGEST_COMPOSITE = {
  play: "46K53283K89JXTA6783K794TK2Q92JA45754562J=X7^Q*TA8AQJ^3|X=0|X=K",
  command: "sosu census --largest --composite --digits 50 --shard 37/1000 --work 1",
};
