import type { JSX } from "preact";
import type * as wire from "#wire";
import { comesWithPhysroom, pictureUrl } from "../browser/pictures.ts";
import { t } from "../language/catalogue.ts";
import { translated } from "../language/scene_words.ts";
import { groupBy } from "../session/lists.ts";
import type { Context } from "../state/context.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";

function SceneTile({
  context,
  entry,
  onChosen,
}: {
  context: Context;
  entry: wire.SceneEntry;
  onChosen(): void;
}): JSX.Element {
  const { name } = entry;
  const { roster, description, me } = context.room;
  const others = roster.members.filter((member) => member.scene === name && member !== me).length;
  const choose = async (): Promise<unknown> => (await context.ask("Watch", { scene: name })) && onChosen();
  const hasPicture = comesWithPhysroom(name);
  return (
    <button type="button" class="tile" aria-current={name === description?.scene} onClick={choose}>
      <img
        src={pictureUrl(hasPicture ? `${name}.webp` : "icon.svg")}
        class={hasPicture ? undefined : "stand-in"}
        alt=""
        loading="lazy"
      />
      <Text>{context.titleOf(name)}</Text>
      {others > 0 && !context.isAlone && (
        <small class="muted">
          <Text>{t("others-here", { count: others })}</Text>
        </small>
      )}
    </button>
  );
}

/** Chooses the scene that this viewer looks at, from pictures under their topics. */
export function ScenePicker({ context }: { context: Context }): JSX.Element {
  const title = context.titleOf(context.room.description?.scene ?? "");
  return (
    <DialogButton
      button={{
        class: "menu scene-menu",
        icon: "choose",
        children: title,
        label: t("scene-menu", { title }),
      }}
      title={t("choose-scene")}
      class="scene-picker"
    >
      {(close) =>
        [...groupBy(context.room.scenes, ({ topic }) => topic)].map(([topic, entries]) => (
          <div key={topic}>
            <h3>
              {topic
                ? translated(
                    topic,
                    entries.flatMap(({ translations }) => translations),
                  )
                : t("other-scenes")}
            </h3>
            <div class="tiles">
              {entries.map((entry) => (
                <SceneTile key={entry.name} context={context} entry={entry} onChosen={close} />
              ))}
            </div>
          </div>
        ))
      }
    </DialogButton>
  );
}
