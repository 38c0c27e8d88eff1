declare module "noise-handshake" {
  export interface KeyPair {
    publicKey: Uint8Array;
    secretKey: Uint8Array;
  }
  export default class Noise {
    /** With no keys, it makes a pair. */
    constructor(pattern: "IK", initiator: boolean, own?: KeyPair);
    readonly s: KeyPair;
    readonly tx: Uint8Array;
    readonly rx: Uint8Array;
    initialise(prologue: Uint8Array, other?: Uint8Array): void;
    send(): Uint8Array<ArrayBuffer>;
    recv(frame: Uint8Array): Uint8Array;
  }
}

declare module "noise-handshake/cipher" {
  export default class Cipher {
    constructor(key: Uint8Array);
    encrypt(plain: Uint8Array): Uint8Array<ArrayBuffer>;
    decrypt(frame: Uint8Array): Uint8Array;
  }
}
