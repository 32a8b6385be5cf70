/** The page that needs no server holds its pictures as data URLs, by their files' names. The bundler fills it in. */
declare const EMBEDDED_PICTURES: Record<string, string>;

export const pictureUrl = (file: string): string => EMBEDDED_PICTURES[file] ?? file;
