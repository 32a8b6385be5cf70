import { Builder, ByteBuffer } from "flatbuffers";
import * as wire from "#wire";

type Kind = Exclude<keyof typeof wire.ToServerBody, "NONE">;
/** Those that are left out have the schema's defaults. */
export type Fields<K extends Kind> = Partial<InstanceType<(typeof wire)[K]>>;
export type Body = NonNullable<wire.ToViewer["body"]>;

export function encode<K extends Kind>(kind: K, fields: Fields<K>): Uint8Array {
  const builder = new Builder(256);
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: the union already keeps them all in the bundle
  const body = Object.assign(new wire[kind](), fields);
  builder.finishSizePrefixed(new wire.ToServer(wire.ToServerBody[kind], body).pack(builder), "PRup");
  return builder.asUint8Array();
}

/** The messages that fill these bytes, but for those of an unknown type. Throws if they are not messages. */
export function* decode(bytes: Uint8Array): Generator<Body> {
  const prefixBytes = 4;
  for (let rest = bytes; rest.length > 0; ) {
    const size = prefixBytes + new ByteBuffer(rest).readUint32(0);
    const buffer = new ByteBuffer(rest.subarray(prefixBytes, size));
    if (size > rest.length || !buffer.__has_identifier("PRdn")) throw new Error("a message is damaged");
    const { body } = wire.ToViewerTable.getRootAsToViewer(buffer).unpack();
    if (body) yield body;
    rest = rest.subarray(size);
  }
}
