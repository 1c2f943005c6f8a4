import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { reachOf } from "../protocol/reach.ts";

/** Interfaces of containers and virtual machines, which no phone can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|vEthernet)/i;

export interface Addresses {
  /** For a browser on this machine. */
  readonly own: string;
  /** For other devices, likeliest first. */
  readonly network: readonly string[];
}

/** The web app's addresses, given where the server listens. */
export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces): Addresses {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
  if (address !== "0.0.0.0" && address !== "::") {
    const own = urlOf(address);
    return { own, network: reachOf(own) === "machine" ? [] : [own] };
  }
  const network = Object.entries(interfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, each = []]) => each)
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => urlOf(address));
  return { own: urlOf("127.0.0.1"), network };
}
