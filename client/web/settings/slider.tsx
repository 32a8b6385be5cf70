import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sliderInterval } from "#constants";
import type * as wire from "#wire";
import { locale } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { shareOf, valueAt } from "../session/slider.ts";
import type { Send } from "./number_box.tsx";
import { onSlide } from "./slider_touch.ts";

const steps = 200;

interface SliderProps {
  label: string;
  setting: wire.Setting;
  value: number;
  send: Send;
}

export function Slider(props: SliderProps): JSX.Element {
  const { label, setting, value } = props;
  const element = useRef<HTMLInputElement>(null);
  const latest = useRef(props);
  latest.current = props;
  /** Where it was last put, and whether the server has yet to hear of that. */
  const [hand, setHand] = useState<{ step: number; isAhead: boolean }>();

  useLayoutEffect(() => {
    let wanted: number | undefined;
    // One change at a time, so that they do not pile up behind the hand.
    const slide = async (step: number): Promise<void> => {
      const wasIdle = wanted === undefined;
      wanted = step;
      setHand({ step, isAhead: true });
      if (!wasIdle) return;
      let sent: number | undefined;
      while (sent !== wanted) {
        sent = wanted;
        await Promise.all([
          latest.current.send(String(valueAt(latest.current.setting, sent / steps))),
          new Promise((resume) => setTimeout(resume, 1000 * sliderInterval)),
        ]);
      }
      setHand({ step: wanted, isAhead: false });
      wanted = undefined;
    };
    if (element.current)
      onSlide(element.current, slide, () =>
        setHand((before) => ({ step: before?.step ?? -1, isAhead: false })),
      );
  }, []);

  // Several steps may round to one value, and an arrow key must be able to cross them.
  const agrees = hand && (hand.isAhead || (hand.step >= 0 && valueAt(setting, hand.step / steps) === value));
  const step = agrees ? hand.step : Math.round(steps * shareOf(setting, value));
  return (
    <input
      ref={element}
      type="range"
      dir="ltr"
      max={steps}
      value={step}
      style={{ "--share": `${(100 * step) / steps}%` }}
      aria-label={label}
      aria-valuetext={withUnit(locale.value.numbers.exact(value, 6), setting.unit)}
    />
  );
}
