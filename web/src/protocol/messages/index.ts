// Every message of docs/protocol.md, with the schemas of its request and its reply.
import * as v from "valibot";
import { BOARD_MESSAGES } from "./board";
import { EVENT_MESSAGES, EventMessage } from "./events";
import { GUIDE_MESSAGES } from "./guide";
import { RECORD_MESSAGES } from "./records";
import { ReactionMessage, ROOM_MESSAGES, RoomMessage } from "./rooms";
import { STUDY_MESSAGES } from "./study";
import { Closed, Joined, StateMessage, TABLE_MESSAGES } from "./table";
import { HostError } from "./values";

export * from "./board";
export * from "./events";
export * from "./guide";
export * from "./records";
export * from "./rooms";
export * from "./study";
export * from "./table";
export * from "./values";

export const MESSAGES = {
  ...TABLE_MESSAGES,
  ...ROOM_MESSAGES,
  ...EVENT_MESSAGES,
  ...RECORD_MESSAGES,
  ...STUDY_MESSAGES,
  ...GUIDE_MESSAGES,
  ...BOARD_MESSAGES,
};

type Messages = typeof MESSAGES;
export type MessageType = keyof Messages;

export type Fields<T extends MessageType> = v.InferInput<Messages[T]["request"]>;
export type ClientMessage<T extends MessageType = MessageType> = { [K in T]: { type: K } & Fields<K> }[T];
export type Answer<T extends MessageType> = v.InferOutput<Messages[T]["reply"]>;
export type Reply<T extends MessageType> = Answer<T> | HostError;

/** What the host says without being asked, or to everyone at a table. */
export const News = v.variant("type", [
  Joined,
  Closed,
  StateMessage,
  RoomMessage,
  ReactionMessage,
  EventMessage,
  HostError,
]);
export type News = v.InferOutput<typeof News>;
