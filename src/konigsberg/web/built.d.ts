// What tools/page/build.js provides.

/** Each asset's path in the built folder. */
declare const BUILT_ASSETS: Record<string, string>;

/** The styles of everything that the element imports. */
declare const BUILT_STYLES: string;

declare module "*.css";

declare module "*.svg" {
  const dataUrl: string;
  export default dataUrl;
}
