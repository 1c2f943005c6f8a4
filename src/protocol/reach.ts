/** Who can open an address: this machine alone, devices on its network, or anyone. */
export type Reach = "machine" | "network" | "anywhere";

const LOOPBACK = /^(127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_V4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_V6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

export function reachOf(address: string): Reach {
  const host = new URL(address).hostname.replace(/\.$/, "");
  if (LOOPBACK.test(host)) return "machine";
  return [PRIVATE_V4, PRIVATE_V6, LOCAL_NAME].some((kind) => kind.test(host)) ? "network" : "anywhere";
}
