/** A file that a test runner runs. */
const TEST = [
  /[._-](test|spec)s?\.\w+$/,
  /(^|\/)test[_-][^/]*\.\w+$/,
  /(^|\/)tests?\.\w+$/,
  /[a-z\d]Tests?\.(java|kt|cs|php|swift|scala)$/,
  /(^|\/)(__tests__|tests?)\/[^/]*\.([cm]?[jt]sx?|rs|sh|bats)$/,
];
/** What tests lean on: their data, snapshots and shared code. */
const SUPPORT =
  /(^|\/)(tests?|spec|testdata|__(tests|snapshots|mocks|fixtures)__)\/|(^|\/)conftest\.py$|\.snap$/;
const PROSE =
  /\.(md|mdx|rst|adoc)$|(^|\/)(LICEN[CS]E|CHANGE(S|LOG)|AUTHORS|NEWS)(\.\w+)?$|^(docs?|\.github)\//;
const DATA = /\.(json|ya?ml|toml|txt|xml|csv|ini|cfg|snap)$/;

export type Kind = "test" | "support" | "prose" | "source";

export function kindOfFile(path: string): Kind {
  if (PROSE.test(path) && !SUPPORT.test(path)) return "prose";
  if (!DATA.test(path) && TEST.some((pattern) => pattern.test(path))) return "test";
  return SUPPORT.test(path) ? "support" : "source";
}
