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

/** What the service worker keeps. */
declare const BUILT_VERSION: { name: string; digests: Record<string, string>; inShell: string[] };

declare module "gifenc";
