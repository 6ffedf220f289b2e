/** The database's format. docs/reference/database.md describes each column. */

/** "grid" in ASCII. SQLite keeps it in the file's header. */
export const APPLICATION_ID = 0x67726964;
/** A change to released tables raises it, and needs a step in migrations.ts. */
export const FORMAT = 2;

/** A migration changes the tables that exist, and then runs this for the rest. */
export const SCHEMA = `
PRAGMA application_id = ${APPLICATION_ID};
PRAGMA user_version = ${FORMAT};
CREATE TABLE IF NOT EXISTS files (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
CREATE TABLE IF NOT EXISTS packages (id TEXT PRIMARY KEY, package TEXT NOT NULL) STRICT;
CREATE TABLE IF NOT EXISTS submissions (
  assignment TEXT NOT NULL,
  student TEXT NOT NULL,
  version INTEGER NOT NULL,
  package TEXT NOT NULL REFERENCES packages,
  received TEXT NOT NULL,
  PRIMARY KEY (assignment, student, version)
) STRICT, WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS assignments (name TEXT PRIMARY KEY, seed TEXT NOT NULL) STRICT;
CREATE TABLE IF NOT EXISTS editions (
  assignment TEXT NOT NULL,
  edition INTEGER NOT NULL,
  student TEXT NOT NULL,
  hash TEXT NOT NULL,
  PRIMARY KEY (assignment, edition, student, hash)
) STRICT, WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, result BLOB NOT NULL) STRICT;
CREATE TABLE IF NOT EXISTS games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  board INTEGER NOT NULL,
  turns INTEGER NOT NULL,
  fixture TEXT NOT NULL
) STRICT;
CREATE TABLE IF NOT EXISTS seats (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  bot TEXT NOT NULL,
  result TEXT NOT NULL CHECK (result IN ('win', 'draw', 'loss')),
  score REAL NOT NULL,
  misses INTEGER NOT NULL,
  seconds REAL NOT NULL,
  forfeit_turn INTEGER,
  forfeit_reason TEXT,
  package TEXT,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS records (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  replay BLOB NOT NULL,
  logs BLOB NOT NULL
) STRICT;
CREATE TABLE IF NOT EXISTS collections (
  name TEXT NOT NULL,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (name, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS collections_by_game ON collections (game);
CREATE TABLE IF NOT EXISTS tournament (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  settings TEXT NOT NULL
) STRICT;
CREATE TABLE IF NOT EXISTS bots (
  name TEXT PRIMARY KEY,
  origin TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('entered', 'rejected', 'withdrawn')),
  problem TEXT,
  pool INTEGER
) STRICT;
CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY CHECK (id = 1), notes TEXT NOT NULL) STRICT;
CREATE TABLE IF NOT EXISTS course (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE IF NOT EXISTS people (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  identifier TEXT NOT NULL,
  enrolled INTEGER NOT NULL,
  link_hash TEXT UNIQUE
) STRICT;
CREATE TABLE IF NOT EXISTS uploads (
  id INTEGER PRIMARY KEY,
  assignment TEXT NOT NULL,
  student TEXT NOT NULL,
  version INTEGER NOT NULL,
  author INTEGER NOT NULL REFERENCES people,
  files TEXT NOT NULL,
  rating TEXT,
  FOREIGN KEY (assignment, student, version) REFERENCES submissions
) STRICT;
CREATE TABLE IF NOT EXISTS owners (
  upload INTEGER NOT NULL REFERENCES uploads,
  person INTEGER NOT NULL REFERENCES people,
  PRIMARY KEY (upload, person)
) STRICT, WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS verdicts (
  upload INTEGER NOT NULL REFERENCES uploads,
  purpose TEXT NOT NULL,
  verdict TEXT NOT NULL,
  feedback BLOB NOT NULL,
  PRIMARY KEY (upload, purpose)
) STRICT;
CREATE TABLE IF NOT EXISTS decisions (
  assignment TEXT NOT NULL,
  person INTEGER NOT NULL REFERENCES people,
  decision TEXT NOT NULL,
  PRIMARY KEY (assignment, person)
) STRICT, WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS challenges (
  id INTEGER PRIMARY KEY,
  upload INTEGER NOT NULL REFERENCES uploads,
  opponent TEXT NOT NULL,
  made INTEGER NOT NULL,
  done INTEGER NOT NULL
) STRICT;
CREATE TABLE IF NOT EXISTS sides (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  player TEXT NOT NULL,
  purpose TEXT NOT NULL,
  PRIMARY KEY (game, seat, player, purpose)
) STRICT, WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS sides_by_player ON sides (player);
`;
