import type { Element, ElementContent } from "hast";
import { Square, SquareCheck } from "lucide-react";
import { memo } from "react";
import { useTranslation } from "react-i18next";
import ReactMarkdown, { defaultUrlTransform, type Components, type Options } from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { Citation, citeOf } from "./Citation";
import { CodeBlock } from "./CodeBlock";
import { Formula } from "./Formula";
import { Link } from "./Link";
import { rehypeCellBreaks } from "./rehypeCellBreaks";
import { rehypeDirection } from "./rehypeDirection";
import { RemotePicture } from "./RemotePicture";
import { TableFrame } from "./TableFrame";

const remarkPlugins: Options["remarkPlugins"] = [
  [remarkGfm, { singleTilde: false }],
  [remarkMath, { singleDollarTextMath: false }],
  remarkBreaks,
];
const rehypePlugins = [rehypeCellBreaks, rehypeDirection];

const SHORT_CELL = 16;

const keepCitations = (url: string) => (citeOf(url) ? url : defaultUrlTransform(url));

const components: Components = {
  // The page's one first-level heading is the room's title.
  h1: "h2",
  a({ href = "", node, children }) {
    const cite = citeOf(href);
    return cite ? <Citation cite={cite} label={wordsOf(node)} /> : <Link url={href}>{children}</Link>;
  },
  img: ({ src, alt }) => <RemotePicture key={src} url={src ?? ""} alt={alt ?? ""} />,
  input: ({ checked }) => <TaskMark done={Boolean(checked)} />,
  table: ({ dir, children }) => <TableFrame dir={dir}>{children}</TableFrame>,
  // A table that is too wide scrolls, rather than being squeezed to a word a line.
  td: ({ node, style, children }) => (
    <td style={style} className={wordsOf(node).length > SHORT_CELL ? "min-w-40" : "whitespace-nowrap"}>
      {children}
    </td>
  ),
  pre({ node }) {
    const { language, text } = codeOf(node?.children[0] as Element);
    return language === "math" ? <Formula display tex={text} /> : <CodeBlock language={language} code={text} />;
  },
  code({ node }) {
    const { language, text } = codeOf(node);
    return language === "math" ? <Formula tex={text} /> : <code dir="ltr">{text}</code>;
  },
};

const wordsOf = (node: ElementContent | undefined): string =>
  node?.type === "element" ? node.children.map(wordsOf).join("") : (node?.value ?? "");

function codeOf(code: Element | undefined) {
  const content = code?.children[0];
  return {
    language: /language-([^,]+)/.exec(String(code?.properties.className))?.[1] ?? "",
    text: content?.type === "text" ? content.value.replace(/\n$/, "") : "",
  };
}

function TaskMark({ done }: { done: boolean }) {
  const { t } = useTranslation();
  const Icon = done ? SquareCheck : Square;
  return (
    <Icon role="img" aria-label={t(done ? "markdown.done" : "markdown.notDone")} className="-ms-5 inline text-muted" />
  );
}

/** One block of Markdown. Raw HTML in it stays text. */
export default memo(function Block({ source }: { source: string }) {
  return (
    <ReactMarkdown
      remarkPlugins={remarkPlugins}
      rehypePlugins={rehypePlugins}
      components={components}
      urlTransform={keepCitations}
    >
      {source}
    </ReactMarkdown>
  );
});
