/** A file that a test runner runs. */
const TEST = [
  /(\.(test|spec)|_(test|spec)s?)\.\w+$/,
  /(^|\/)test_[^/]*\.\w+$/,
  /(^|\/)tests?\.\w+$/,
  /[a-z\d]Tests?\.(java|kt|cs|php|swift|scala)$/,
  /(^|\/)(__tests__|tests?)\/([^/]*|.*(-test|\/test-[^/]*))\.([cm]?[jt]sx?|rs|sh|bats)$/,
];
/** Files that tests depend on: their data, snapshots and shared code. */
const SUPPORT =
  /(^|\/)(tests?|testdata|__(tests|snapshots|mocks|fixtures)__)\/|^spec\/|(^|\/)conftest\.py$|\.snap$/;
/** Markdown elsewhere may be a template or a prompt that the code reads. */
const PROSE =
  /^[^/]*\.(md|rst|adoc)$|(^|\/)(README|LICEN[CS]E|CHANGE(S|LOG))(\.\w+)?$|^(docs?|\.github|\.changeset)\//;
const DATA = /\.(json|ya?ml|toml|txt|xml|csv|ini|cfg|snap)$/;

export type Kind = "test" | "support" | "prose" | "source";

export function kindOfFile(path: string): Kind {
  if (PROSE.test(path) && !SUPPORT.test(path)) return "prose";
  if (!DATA.test(path) && TEST.some((pattern) => pattern.test(path))) return "test";
  return SUPPORT.test(path) ? "support" : "source";
}
