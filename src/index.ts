export { Match } from "./core/match.ts";
