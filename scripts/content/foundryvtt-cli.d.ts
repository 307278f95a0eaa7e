// The package ships no typings. This is from its lib/package.mjs.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, packFolder: string): Promise<void>;
}
