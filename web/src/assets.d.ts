declare module "*.css";

/** Set by the build: true in the static site, whose host is a Worker, and which has no online rooms. */
declare const SOSU_OFFLINE: boolean;
