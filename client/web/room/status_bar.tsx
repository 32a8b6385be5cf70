import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import type { Picture } from "../session/picture.ts";
import type { Room } from "../session/room.ts";
import type { Stage } from "../stage/stage.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { currentNotice, NoticeLine } from "../widgets/notice_line.tsx";
import { Text } from "../widgets/text.tsx";

/** Why the scene is not running as usual. */
function bannerOf({ snapshot: { phase, pace } }: Picture, room: Room): string {
  if (room.briefing.frozen) return t("banner-frozen");
  if (phase === wire.Phase.running)
    return pace < 1 ? t("banner-slowed", { percent: Math.round(100 * pace) }) : "";
  if (phase === wire.Phase.waiting) return t("banner-ready");
  return t(
    phase === wire.Phase.paused
      ? "banner-paused"
      : phase === wire.Phase.finished
        ? "banner-finished"
        : "banner-failed",
  );
}

/** The one thing that is most worth doing to the picture. */
function hintOf(context: Context): string {
  const { room } = context;
  const handle = room.description?.handles.filter((_, index) => !room.whyNotDrag(index)).at(-1);
  const key = room.description?.keys.find(({ key, seat }) => room.offersKey(key) && room.mayUse(seat));
  if (room.briefing.leader) return t("hint-following", { name: room.briefing.leader });
  if (!room.mayRecord) return t("hint-watching");
  if (context.work.progress.value?.mustPredict) return t("predict-to-run");
  const mayStart = context.phase.value === wire.Phase.waiting && room.mayUse();
  if (handle) return t(mayStart ? "hint-drag-or-start" : "hint-drag", { thing: context.word(handle.label) });
  return t(key ? "hint-hold" : mayStart ? "hint-start" : "hint-turn");
}

/** The strip beside the picture that has the scene's state, and a notice or else a hint. */
export function StatusBar({ context, stage }: { context: Context; stage: Stage }): JSX.Element {
  const banner = useComputed(() =>
    context.picture.value ? bannerOf(context.picture.value, context.room) : "",
  ).value;
  const notice = currentNotice(context);
  return (
    <div class="status">
      <p class="banner" role="status">
        {banner && <Text>{banner}</Text>}
      </p>
      <NoticeLine notice={notice} />
      {!notice && (
        <p class="hint">
          <Text>{hintOf(context)}</Text>
        </p>
      )}
      {stage.isTurned.value && <Button onPress={() => stage.camera.reset()}>{t("reset-view")}</Button>}
    </div>
  );
}
