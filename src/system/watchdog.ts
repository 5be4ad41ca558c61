import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Reads "+ GROUP", "- GROUP" and "d FOLDER" until the pipe closes, which it does however we die.
const SCRIPT = `
groups=" "
while IFS= read -r line; do
  item=\${line#? }
  case $line in
    +*) groups="$groups$item " ;;
    -*) groups="\${groups%% $item *} \${groups#* $item }" ;;
    d*) set -- "$@" "$item" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
for folder do [ ! -d "$folder" ] || { chmod -R u+rwx "$folder"; rm -rf "$folder"; }; done
`;

let pipe: Socket | undefined;

function tell(line: string): void {
  if (!pipe) {
    const watchdog = spawn("/bin/sh", ["-c", SCRIPT], {
      cwd: "/",
      detached: true,
      env: { PATH: process.env.PATH },
      stdio: ["pipe", "ignore", "ignore"],
    });
    watchdog.unref();
    pipe = (watchdog.stdin as Socket).unref().on("error", () => {});
  }
  pipe.write(`${line}\n`);
}

/** Cleans up after us when we cannot: a shell that outlives `kill -9` by just long enough. */
export const watchdog = {
  guardGroup: (group: number): void => tell(`+ ${group}`),
  releaseGroup: (group: number): void => tell(`- ${group}`),
};

/** A folder that is gone soon after we are, if not before. */
export function makeTemporaryFolder(): string {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "liftbench-"));
  tell(`d ${folder}`);
  return folder;
}
