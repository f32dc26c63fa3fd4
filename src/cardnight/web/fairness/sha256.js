/** SHA-256 (FIPS 180-4). A page that came over plain http has no `crypto.subtle`. */

const BLOCK_BYTES = 64;
const PRIMES = firstPrimes(64);
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2n));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionOfRoot(prime, 3n));

/** @param {Uint8Array} message */
export function sha256(message) {
  const blocks = padded(message);
  let state = FIRST_STATE;
  for (let start = 0; start < blocks.byteLength; start += BLOCK_BYTES) {
    state = compress(state, schedule(blocks, start));
  }
  const digest = new DataView(new ArrayBuffer(32));
  for (const [index, word] of state.entries()) digest.setUint32(4 * index, word);
  return new Uint8Array(digest.buffer);
}

/**
 * The message, a one bit, zeros, and the message's length in bits.
 * @param {Uint8Array} message
 */
function padded(message) {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  bytes.set(message);
  bytes[message.length] = 0x80;
  const blocks = new DataView(bytes.buffer);
  blocks.setBigUint64(bytes.length - 8, BigInt(message.length * 8));
  return blocks;
}

/**
 * @param {DataView} blocks
 * @param {number} start
 */
function schedule(blocks, start) {
  const words = new Uint32Array(64);
  for (let round = 0; round < 16; round++) words[round] = blocks.getUint32(start + 4 * round);
  for (let round = 16; round < 64; round++) {
    const [far, near] = [words[round - 15], words[round - 2]];
    const farMixed = rotated(far, 7) ^ rotated(far, 18) ^ (far >>> 3);
    const nearMixed = rotated(near, 17) ^ rotated(near, 19) ^ (near >>> 10);
    words[round] = words[round - 16] + farMixed + words[round - 7] + nearMixed;
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {Uint32Array} words
 */
function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  for (const [round, word] of words.entries()) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const eMixed = rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25);
    const aMixed = rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22);
    const carried = h + eMixed + choice + ROUND_CONSTANTS[round] + word;
    [h, g, f, e, d, c, b] = [g, f, e, (d + carried) | 0, c, b, a];
    a = (carried + aMixed + majority) | 0;
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) >>> 0);
}

/**
 * @param {number} word
 * @param {number} bits
 */
function rotated(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  return primes;
}

/**
 * The first 32 bits after the point. In integers, since browsers may round roots differently.
 * @param {number} number
 * @param {bigint} degree
 */
function fractionOfRoot(number, degree) {
  const scaled = BigInt(number) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit > 0n; bit >>= 1n) {
    if ((root | bit) ** degree <= scaled) root |= bit;
  }
  return Number(BigInt.asUintN(32, root));
}
