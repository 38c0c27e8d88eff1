/**
 * Whether a key belongs to an input method, such as the Enter that confirms a pinyin candidate.
 * WebKit ends the composition first, and then sends the key with code 229.
 */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;
