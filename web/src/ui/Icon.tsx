// Line icons on a 24-unit grid. They are decoration: the control around one carries the name.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  book: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2v14",
  sliders: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6M10 14v6",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
  moon: "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  bulb: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  save: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  link: "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  swap: "M8 20V4L4 8m12-4v16l4-4",
  graph: "M3 4v16h18M7 15l4-6 4 4 5-8",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M9 9v1m6-1v1M8 14c2 3 6 3 8 0",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  pause: "M9 5v14M15 5v14",
  play: "M8 5l11 7-11 7z",
  ring: "M12 3a9 9 0 100 18 9 9 0 000-18",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3c0 4 2 5 4.5 5M17 6h4c0 4-2 5-4.5 5M12 14v6m-4 0h8",
  people: "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c1-6 13-6 14 0M16 5c4 1 4 6 0 7m3 3c2 1 3 3 3 5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
