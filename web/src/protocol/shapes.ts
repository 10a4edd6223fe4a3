// Checks on protocol values that come back from storage, where they may have been damaged.
import { RANKS } from "../cards/faces";
import { isRecord, oneOf } from "../core/storage";
import type { Face, Factoring, Play } from "./messages";

export const isText = (data: unknown): data is string => typeof data === "string";

export const isOptional = (data: unknown, is: (data: unknown) => boolean): boolean => data === undefined || is(data);

export const isListOf = <T>(data: unknown, is: (item: unknown) => item is T): data is T[] =>
  Array.isArray(data) && data.every(is);

const isCardValue = (data: unknown) => Number.isInteger(data) && Number(data) >= 0 && Number(data) < RANKS.length;

export const isFace = (data: unknown): data is Face =>
  isRecord(data) && !!oneOf(RANKS, data.card) && isOptional(data.value, isCardValue);

const isNumeral = (data: unknown): data is Face[] => isListOf(data, isFace);
const isPower = (data: unknown): data is Face[][] => isListOf(data, isNumeral);

export const isPlay = (data: unknown): data is Play =>
  isRecord(data) &&
  isText(data.text) &&
  isNumeral(data.number) &&
  isOptional(data.factors, (factors) => isListOf(factors, isPower));

export const isFactoring = (data: unknown): data is Factoring =>
  isRecord(data) && isListOf(data.primes, isText) && isOptional(data.rest, isText);
