#!/usr/bin/env bash
# Runs main-jobs.mjs with the Windows builds of Node and Python, under Wine, on the last build.
# Usage: wine.sh [pattern of the jobs' names]
# It needs Debian's wine and wine64, binutils, Redis, micromamba and the Python tools of .ci/run.
# What it installs stays in WINE_FOLDER.
set -euo pipefail
clone=$(cd "$(dirname "$0")/../.." && pwd)
home=${WINE_FOLDER:-${TMPDIR:-/tmp}/gridarena-wine}
mkdir -p "$home/app"
cd "$home"

tools="Z:${home//\//\\}\\win"
export WINEPREFIX=$home/prefix WINEPATH="$tools;$tools\\Library\\bin" WINEDEBUG=-all
# No .NET and no browser; and no WMI, since Wine 8 aborts when Python asks it a question.
# NumPy needs more of the C library than Wine's own has, so Python's copy comes first.
export WINEDLLOVERRIDES='mscoree=;mshtml=;wbemprox=;ucrtbase=n,b' LANG=C.UTF-8
unset PYTHONPATH GRIDARENA_PYTHON NODE_EXTRA_CA_CERTS

if [ ! -e win/node.exe ]; then
  # From 3.12, Python copies files by a call that Wine 8 lacks.
  micromamba create --yes --quiet --prefix "$home/win" --platform win-64 --channel conda-forge \
    nodejs=22 python=3.11 numpy
  # To Windows this is the same folder as Lib.
  rm -rf win/lib
fi

# Gymnasium is plain Python, so this machine's copy serves, from where .ci/run installs it.
for package in gymnasium cloudpickle farama_notifications typing_extensions.py; do
  cp -ru "${TMPDIR:-/tmp}"/ci-python-tools/lib/python3.??/site-packages/$package win/Lib/site-packages
done

# Wine 8 lacks this library, which libsql loads for one function.
missing=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e "$WINEPREFIX" ]; then
  wineboot --init
  wine winecfg -v win10
fi
if [ ! -e "$missing" ]; then
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >forward.def
  ld -m i386pep --shared -e 0 forward.def -o "$missing"
fi

rm -rf app/{dist,python,examples,test,*.whl}
cp -r "$clone"/{dist,python,examples,test,package.json,package-lock.json} app
if ! cmp -s app/package-lock.json installed.json; then
  (cd app && npm ci --silent --omit=dev --os=win32 --cpu=x64 --ignore-scripts --prefer-offline)
  cp app/package-lock.json installed.json
fi
cp -ru "$clone/node_modules/fflate" app/node_modules
(cd "$clone" && npx tsx scripts/build-wheel.ts "$home/app")

# The worker's job uses this machine's own Redis.
port=$(node -e 'const s = net.createServer().listen(0, () => { console.log(s.address().port); s.close() })')
redis-server --bind 127.0.0.1 --port "$port" --save "" >redis.log &
trap "kill $!" EXIT
export TEST_REDIS_URL=redis://127.0.0.1:$port

# Node under Wine cannot use Unix pipes, so its output goes through a file.
status=0
wine node --test-reporter=spec --test-name-pattern="${1:-.}" app/test/windows/main-jobs.mjs \
  </dev/null >jobs.log 2>&1 || status=$?
cat jobs.log

# Wine's server ends by itself once the last program has.
if ! timeout 30 wineserver --wait; then
  echo "A process was left behind."
  wineserver --kill
  exit 1
fi
echo "No process was left behind."
exit "$status"
