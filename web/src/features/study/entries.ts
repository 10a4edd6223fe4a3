// The screens that the Study hub lists, in order. Their tiles stand there, and not on the start screen.
import type { Route } from "../../app/route";
import { analysisRoute } from "../analysis/route";
import { drillsRoute } from "../drills/route";
import { explorerRoute } from "../explorer/route";
import { primesRoute } from "../primes/route";
import { puzzlesRoute } from "../puzzles/route";

export const studyEntries: Route[] = [puzzlesRoute, drillsRoute, primesRoute, analysisRoute, explorerRoute];
