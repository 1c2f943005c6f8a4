// `teetotum/node`: the part of the library that needs files and threads.
export { nodeResources } from "./resources.ts";
export { loadRules } from "./rules-file.ts";
