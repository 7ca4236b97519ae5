#!/bin/sh
# Plays today's pegger against that of commit 9d1872a, which is built from git history under target/.
# Usage: arena.sh [PAIRS [SEED]] [--rival-pegger PEGGER]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
root=$(git -C "$here" rev-parse --show-toplevel)
work="$root/target/history"

mkdir -p "$work/old"
git -C "$root" archive 9d1872a:crates/cribbage-advisor src tables | tar -x -C "$work/old"
cp "$here/main.rs" "$root/Cargo.lock" "$work"

# Both peggers are built on today's rules, so they can sit at one table.
cat > "$work/old/Cargo.toml" <<END
package = { name = "old-advisor", edition = "2024" }

[dependencies]
cribbage.path = "../../../crates/cribbage"
spin = { version = "0.12.3", default-features = false, features = ["lazylock"] }
thiserror = { version = "2", default-features = false }
END
cat > "$work/Cargo.toml" <<END
package = { name = "history", edition = "2024" }
bin = [{ name = "history", path = "main.rs" }]
workspace = { exclude = ["../../crates"] }
profile.release = { codegen-units = 1, lto = true }

[dependencies]
clap = { version = "4", features = ["derive"] }
cribbage.path = "../../crates/cribbage"
cribbage-advisor.path = "../../crates/cribbage-advisor"
cribbage-lab.path = "../../crates/cribbage-lab"
old-advisor.path = "old"
END
cargo run --release --manifest-path "$work/Cargo.toml" -- "$@"
