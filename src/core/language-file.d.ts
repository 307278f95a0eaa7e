// The core is compiled without reading JSON, which would move its typings out of dist/types.
declare module "*/lang/en.json" {
  const language: object;
  export default language;
}
