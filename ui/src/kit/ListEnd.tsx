import { useEffect, useEffectEvent, useRef } from "react";

/** Goes after a list that is drawn as it is scrolled through. It calls `onNear` once for each `length` of the list. */
export function ListEnd({ length, onNear }: { length: number; onNear: () => void }) {
  const mark = useRef<HTMLDivElement>(null);
  const near = useEffectEvent(onNear);
  useEffect(() => {
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      near();
    });
    watcher.observe(mark.current!);
    return () => watcher.disconnect();
  }, [length]);
  return (
    <div className="relative">
      {/* It reaches up over the last rows, so that the next are there before the end is. */}
      <div ref={mark} className="pointer-events-none absolute inset-x-0 bottom-0 h-32" />
    </div>
  );
}
