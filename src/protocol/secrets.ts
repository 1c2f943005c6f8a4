// The hashes are @noble's, because a page on plain HTTP has no `crypto.subtle`.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const randomHex = (bytes = 16): string => bytesToHex(randomBytes(bytes));

/** What a game's draws follow from. */
export const newSecret = (): string => randomHex(32);

/** A text's SHA-256 in hex. It makes a secret's seal, and a token's key, which is all that a server stores. */
export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
