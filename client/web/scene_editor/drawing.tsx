import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Vector2 } from "three";
import { pixelOf, preventScrolling } from "../browser/pointers.ts";
import type { PlannedPart } from "../drafts/answers.ts";
import { placeLabels } from "../drawing/labels.ts";
import type { Layout, Shape } from "../drawing/layout.ts";
import { gridFor } from "../drawing/snapping.ts";
import { locale, t } from "../language/catalogue.ts";
import type { Gestures } from "./gestures.ts";
import type { Viewport } from "./viewport.ts";

const pathThrough = (view: Viewport, points: Vector2[]): string =>
  points
    .map(
      (point, place) =>
        `${place === 0 ? "M" : "L"}${view
          .toScreen(point)
          .toArray()
          .map((each) => each.toFixed(1))}`,
    )
    .join("");

function Grid({ view }: { view: Viewport }): JSX.Element {
  const [size, step] = [view.size.value, gridFor(view.pixel.value)];
  const [low, high] = [view.toScene(new Vector2(0, size.y)), view.toScene(new Vector2(size.x, 0))];
  const marked = /^[12]/.test(step.toExponential()) ? 5 : 4;
  const linesOf = (axis: "x" | "y") => {
    const first = Math.ceil(low[axis] / step);
    return Array.from(
      { length: Math.min(Math.max((high[axis] - low[axis]) / step + 1, 0), 400) },
      (_, place) => {
        const at = view.toScreen(new Vector2().setScalar((first + place) * step))[axis];
        const path = axis === "x" ? `M${at} 0V${size.y}` : `M0 ${at}H${size.x}`;
        return { axis, at, path, value: (first + place) * step, isMarked: (first + place) % marked === 0 };
      },
    );
  };
  const lines = [...linesOf("x"), ...linesOf("y")];
  const joined = (isMarked: boolean): string =>
    lines.flatMap((line) => (line.isMarked === isMarked ? line.path : [])).join("");
  return (
    <g class="paper">
      <path d={joined(false)} />
      <path d={joined(true)} class="marked" />
      {lines
        .filter(({ isMarked }) => isMarked)
        .map(({ axis, at, value }) => (
          <text key={`${axis}${value}`} x={axis === "x" ? at + 3 : 3} y={axis === "x" ? size.y - 4 : at - 3}>
            {`${locale.value.numbers.exact(value, 6)} m`}
          </text>
        ))}
    </g>
  );
}

function ShapeView({
  shape,
  view,
  extra = 0,
}: {
  shape: Shape;
  view: Viewport;
  extra?: number;
}): JSX.Element {
  const pixel = view.pixel.value;
  if ("points" in shape) {
    const width = shape.width && shape.width / pixel + extra;
    return <path d={pathThrough(view, shape.points)} style={width ? { strokeWidth: width } : {}} />;
  }
  const { x, y } = view.toScreen(shape.centre);
  return <circle class={shape.isRing ? undefined : "solid"} cx={x} cy={y} r={shape.radius / pixel} />;
}

function PartView({ part, gestures }: { part: PlannedPart; gestures: Gestures }): JSX.Element {
  const { editor, view } = gestures;
  const [layout, mistake] = [editor.layout.value, editor.mistakeIn("scene")];
  const shapes = layout.shapesOf(part, view.pixel.value);
  const isWrong = mistake?.path[0] === "parts" && mistake.path[1] === part.name;
  return (
    <g
      class={`part ${part.kind === "surface" ? "wall" : part.kind}`}
      data-part={part.name}
      style={part.colour ? { color: part.colour } : {}}
    >
      {(isWrong || part === gestures.selected) && (
        <g class={isWrong ? "halo wrong" : "halo"}>
          {shapes.map((shape, place) => (
            <ShapeView key={place} shape={shape} view={view} extra={8} />
          ))}
        </g>
      )}
      {shapes.map((shape, place) => (
        <ShapeView key={place} shape={shape} view={view} />
      ))}
    </g>
  );
}

function Labels({ layout, view }: { layout: Layout; view: Viewport }): JSX.Element {
  const em = 0.75 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const bodies = layout.parts.flatMap((part) => {
    const [{ name, centre, numbers }, heading] = [part, layout.headingOf(part)];
    if (!centre) return [];
    return {
      name,
      centre: view.toScreen(new Vector2(...centre)),
      radius: (numbers.radius ?? (numbers.length ?? 0) / 2) / view.pixel.value,
      size: new Vector2(0.55 * name.length + 0.5, 1.2).multiplyScalar(em),
      prefersLeft: !!heading && heading.x * heading.y > 0,
    };
  });
  return (
    <g class="part-names">
      {placeLabels(bodies).map((box, place) => {
        const { x, y } = box.getCenter(new Vector2());
        return (
          <text key={place} x={x} y={y}>
            {bodies[place]?.name}
          </text>
        );
      })}
    </g>
  );
}

/** Where the tool's next pick would go, and the line to there from its earlier ones. */
function Cursor({ gestures }: { gestures: Gestures }): JSX.Element | null {
  const [view, cursor, picks] = [gestures.view, gestures.cursor.value, gestures.picks.value];
  const snapper = gestures.snapper();
  const [first] = picks;
  const line =
    first &&
    cursor &&
    gestures.tool.value?.gesture === "line" &&
    snapper.lineEnd(snapper.point(first), cursor);
  const points = [...picks, ...(cursor ? [cursor] : [])].map((point) => snapper.point(point));
  const last = points.at(-1);
  if (!last) return null;
  const [{ x, y }, { numbers }] = [view.toScreen(last), locale.value];
  return (
    <g class="cursor">
      <path d={pathThrough(view, points)} />
      <circle cx={x} cy={y} r={6} />
      {line && (
        <text x={x + 12} y={y - 10}>
          {`${numbers.exact(line.length, 4)} m, ${numbers.exact((line.angle * 180) / Math.PI, 3)}°`}
        </text>
      )}
    </g>
  );
}

/** The scene at its start, to be worked on. */
export function Drawing({ gestures }: { gestures: Gestures }): JSX.Element {
  const { editor, view } = gestures;
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const measure = (): void =>
      view.resize(new Vector2(element.clientWidth, element.clientHeight), editor.layout.peek());
    const observer = new ResizeObserver(measure);
    preventScrolling(element);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [editor, view]);
  return (
    <div ref={host} class="drawing-host">
      <svg
        class={gestures.tool.value ? "drawing placing" : "drawing"}
        role="application"
        aria-label={t("drawing-label")}
        aria-busy={!editor.plan.isCurrent.value}
        tabindex={0}
        onPointerDown={(event) => gestures.press(event, event.currentTarget)}
        onPointerMove={(event) => gestures.move(event, event.currentTarget)}
        onPointerUp={(event) => gestures.release(event, event.currentTarget)}
        onPointerCancel={(event) => gestures.release(event, event.currentTarget)}
        onKeyDown={(event) => gestures.key(event)}
        onWheel={(event) => {
          event.preventDefault();
          view.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1, pixelOf(event, event.currentTarget));
        }}
      >
        <Grid view={view} />
        {editor.layout.value.parts.map((part) => (
          <PartView key={part.name} part={part} gestures={gestures} />
        ))}
        <Labels layout={editor.layout.value} view={view} />
        {gestures.handles().map(({ role, at }, place) => {
          const { x, y } = view.toScreen(at);
          return (
            <rect
              key={place}
              class={`knob ${role}`}
              x={x - 6}
              y={y - 6}
              width={12}
              height={12}
              rx={role === "size" ? 0 : 6}
            />
          );
        })}
        {gestures.tool.value && <Cursor gestures={gestures} />}
      </svg>
    </div>
  );
}
