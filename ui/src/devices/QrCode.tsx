/** The light border that a scanner needs, in squares. */
const MARGIN = 4;

/** Dark on light in every theme, since not all scanners read the reverse. */
export function QrCode({ squares, label }: { squares: string[]; label: string }) {
  const side = squares.length + 2 * MARGIN;
  const runs = squares.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      shapeRendering="crispEdges"
      className="size-52 shrink-0 rounded-xl border"
    >
      <rect x={-MARGIN} y={-MARGIN} width={side} height={side} fill="#fff" />
      <path d={runs.join("")} fill="#000" />
    </svg>
  );
}
