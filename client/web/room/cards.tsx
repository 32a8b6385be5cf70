import type { ComponentChildren, JSX } from "preact";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { quantityOf } from "../language/quantities.ts";
import { css, inkOn } from "../render/palette.ts";
import { settingText } from "../settings/setting_row.tsx";
import type { Stage } from "../stage/stage.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { Live } from "../widgets/live.tsx";
import { Name, Text } from "../widgets/text.tsx";

interface CardsProps {
  context: Context;
  stage: Stage;
}

/** A key's cap has the colour of the body that it works. */
export function coloursOf(label: wire.Label | undefined): Record<string, string> {
  return typeof label?.colour === "number"
    ? { "--own": css(label.colour), "--on-own": css(inkOn(label.colour)) }
    : {};
}

interface CardProps extends CardsProps {
  label: wire.Label;
  index: number;
  /** Where the stage looks for the elements that it must place. */
  placed: Map<number, HTMLElement> | undefined;
  class: string;
  children: ComponentChildren;
  footer: ComponentChildren;
}

function Card({
  context,
  stage,
  label,
  index,
  placed,
  class: kind,
  children,
  footer,
}: CardProps): JSX.Element {
  const { room } = context;
  const register = (element: HTMLElement | null): void => {
    if (element) placed?.set(index, element);
    else placed?.delete(index);
  };
  return (
    <div
      ref={register}
      dir="auto"
      class={`card ${kind} ${label.seat ? "seated" : ""} ${label.seat && label.seat === room.seat ? "mine" : ""}`}
      style={coloursOf(label)}
    >
      <div>
        {room.offersKey(label.key) && <kbd translate={false}>{stage.keys.letters.value[label.key]}</kbd>}
        {children}
      </div>
      {footer}
    </div>
  );
}

function LabelWords({ context, label }: { context: Context; label: wire.Label }): JSX.Element {
  const setting = context.room.description?.settings.find(({ name }) => name === label.setting);
  if (label.channel < 0)
    return (
      <b>
        <Text>
          {setting
            ? settingText(context, setting, context.room.setting(setting.name)?.value)
            : context.word(label.text)}
        </Text>
      </b>
    );
  return (
    <>
      <Text>{context.word(label.text)}</Text>
      <b>
        <Live context={context} of={(picture) => quantityOf(picture, label.channel)} />
      </b>
    </>
  );
}

/** A scene's labels: over the picture, or in a row of their own where it is too small for that. */
export function Cards({ isOnPicture, ...props }: CardsProps & { isOnPicture: boolean }): JSX.Element {
  const { context, stage } = props;
  const ownerOf = (seat: number): JSX.Element => {
    const student = context.room.occupant(seat);
    return (
      <small class={!student || student.absent ? "muted" : undefined}>
        {student ? <Name>{student.name}</Name> : <Text>{t("free-seat")}</Text>}
      </small>
    );
  };
  return (
    <div class={isOnPicture ? "cards on-picture" : "cards in-row"} dir="ltr">
      {[...(context.drawnScene.value?.labels.entries() ?? [])].map(([index, label]) => (
        <Card
          key={index}
          {...props}
          label={label}
          index={index}
          class="label"
          placed={isOnPicture ? stage.cards : undefined}
          footer={label.seat !== 0 && !context.isAlone && ownerOf(label.seat)}
        >
          <LabelWords context={context} label={label} />
        </Card>
      ))}
    </div>
  );
}

/** For bodies that have flown out of the top of the view. The stage shows each only then. */
export function Markers(props: CardsProps): JSX.Element {
  const { context, stage } = props;
  const scene = context.drawnScene.value;
  const markerOf = (index: number, label: wire.Label): JSX.Element => {
    const action = scene?.actions.find(
      ({ name, seat }) => name === label.markerAction && context.room.mayUse(seat),
    );
    const footer = action && (
      <Button
        label={`${context.word(action.label)}: ${context.word(label.text)}`}
        onPress={() => context.command("action", action.name)}
      >
        {context.word(action.label)}
      </Button>
    );
    return (
      <Card
        key={index}
        {...props}
        label={label}
        index={index}
        class="marker"
        placed={stage.markers}
        footer={footer}
      >
        <b>
          <Live
            context={context}
            of={(picture) =>
              label.markerChannel < 0 ? context.word(label.text) : quantityOf(picture, label.markerChannel)
            }
          />
        </b>
      </Card>
    );
  };
  return (
    <div class="cards on-picture">
      {[...(scene?.labels.entries() ?? [])].map(([index, label]) => label.markerAt && markerOf(index, label))}
    </div>
  );
}
