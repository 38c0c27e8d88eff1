import { memo } from "react";
import Block from "./Block";
import { splitBlocks } from "./blocks";
import { normalizeMath } from "./mathDelimiters";

/** With `continues`, it is spaced as what follows more of the same text. */
export const Markdown = memo(function Markdown({ text, continues }: { text: string; continues?: boolean }) {
  return (
    <div className="prose">
      {continues && <div />}
      {splitBlocks(normalizeMath(text)).map((block, index) => (
        <Block key={index} source={block} />
      ))}
    </div>
  );
});
