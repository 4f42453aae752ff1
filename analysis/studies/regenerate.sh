#!/usr/bin/env bash
# Makes every study's figures again, by running the commands that its page shows. It needs `fusillade` on the PATH.
set -euo pipefail
cd "$(dirname "$0")"

for page in */README.md; do
  echo "$page"
  # shellcheck disable=SC2016 # the backticks are Markdown's
  commands=$(sed -n '/^```sh$/,/^```$/{/^```/!p}' "$page")
  (cd "$(dirname "$page")" && bash -eo pipefail -c "$commands" >/dev/null)
done
