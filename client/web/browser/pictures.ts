/** The page that needs no server holds its pictures as data URLs, by their files' names. The bundler fills it in. */
declare const EMBEDDED_PICTURES: Record<string, string>;

export const pictureUrl = (file: string): string => EMBEDDED_PICTURES[file] ?? file;

/** The names of the scenes that have a picture, with spaces between. The bundler fills it in too. */
declare const PICTURED_SCENES: string;

/** Such a scene has a picture, and a teacher's own has none. */
export const comesWithPhysroom = (scene: string): boolean => PICTURED_SCENES.split(" ").includes(scene);
