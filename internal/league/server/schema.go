package server

import (
	"database/sql"
	"errors"
	"fmt"

	"upright/gamestate/game"
)

// applicationID marks a database as ours. It spells UPLG.
const applicationID = 0x55504c47

// migrations take a database from one version to the next. A released one never changes.
var migrations = []string{`
	CREATE TABLE boards (name TEXT PRIMARY KEY, total INTEGER NOT NULL) STRICT;
	CREATE TABLE entries (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		game TEXT NOT NULL UNIQUE, -- the board, seed, length and final hash
		board TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, date TEXT NOT NULL
	) STRICT;
	CREATE INDEX ranking ON entries (board, score DESC, id);
	CREATE TABLE replays (id INTEGER PRIMARY KEY, file BLOB NOT NULL) STRICT;
	CREATE TABLE removed (game TEXT PRIMARY KEY) STRICT;
	CREATE TRIGGER adding AFTER INSERT ON entries BEGIN
		INSERT INTO boards VALUES (new.board, 1) ON CONFLICT DO UPDATE SET total = total + 1;
	END;
	CREATE TRIGGER removing AFTER DELETE ON entries BEGIN
		UPDATE boards SET total = total - 1 WHERE name = old.board;
		DELETE FROM replays WHERE id = old.id;
		INSERT INTO removed VALUES (old.game);
	END;`, `
	ALTER TABLE entries ADD COLUMN ticks INTEGER NOT NULL DEFAULT 0; -- 0 unless the board ranks by time
	-- The length is the third word of the key.
	UPDATE entries SET ticks = CAST(substr(game, length(board) + 2 + instr(substr(game, length(board) + 2), ' ')) AS INTEGER)
		WHERE board LIKE 'snowfall/single/%';
	DROP INDEX ranking;
	CREATE INDEX ranking ON entries (board, score DESC, ticks, id)`, `
	ALTER TABLE entries ADD COLUMN record INTEGER NOT NULL DEFAULT 0; -- 1 if it topped its board when it came
	-- These four are for a try at a daily challenge.
	ALTER TABLE entries ADD COLUMN day TEXT NOT NULL DEFAULT '';
	ALTER TABLE entries ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE entries ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE entries ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE boards ADD COLUMN day TEXT NOT NULL DEFAULT '';
	ALTER TABLE boards ADD COLUMN names INTEGER NOT NULL DEFAULT 0;
	CREATE TABLE pictures (id INTEGER PRIMARY KEY, file BLOB NOT NULL) STRICT; -- empty if it could not be drawn
	CREATE TABLE stamp (text TEXT NOT NULL) STRICT; -- wal.go explains it
	INSERT INTO stamp VALUES ('upright stamp 0000000000000000 0000000000000000');

	-- Triggers keep these four, so that no page has to count or to group.
	CREATE TABLE names (name TEXT PRIMARY KEY, total INTEGER NOT NULL) STRICT, WITHOUT ROWID;
	CREATE TABLE bests (
		name TEXT NOT NULL, board TEXT NOT NULL, id INTEGER NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL,
		PRIMARY KEY (name, board)
	) STRICT, WITHOUT ROWID;
	CREATE TABLE standings (
		month TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL, wins INTEGER NOT NULL, days INTEGER NOT NULL,
		PRIMARY KEY (month, name)
	) STRICT, WITHOUT ROWID;
	CREATE TABLE months (month TEXT PRIMARY KEY, total INTEGER NOT NULL) STRICT, WITHOUT ROWID;

	INSERT INTO names SELECT name, count(*) FROM entries GROUP BY name;
	INSERT INTO bests SELECT name, board, id, score, ticks FROM (
		SELECT *, row_number() OVER (PARTITION BY name, board ORDER BY score DESC, ticks, id) AS place FROM entries
	) WHERE place = 1;
	-- A record is older than all that rank above it.
	UPDATE entries SET record = 1 WHERE id IN (
		SELECT min(id) OVER (PARTITION BY board ORDER BY score DESC, ticks, id) FROM entries
	);

	CREATE INDEX by_name ON entries (name, id);
	CREATE INDEX records ON entries (id) WHERE record;
	CREATE UNIQUE INDEX first_tries ON entries (day, name) WHERE day != '';
	CREATE INDEX day_ranking ON entries (day, assisted, score DESC, ticks, id) WHERE day != '';
	CREATE INDEX placed ON entries (day) WHERE points > 1;
	CREATE INDEX best_ranking ON bests (board, score DESC, ticks, id);
	CREATE INDEX month_ranking ON standings (month, points DESC, wins DESC, name, days);
	CREATE INDEX busiest ON boards (day, total DESC, name);
	UPDATE boards SET names = (SELECT count(*) FROM bests WHERE board = boards.name);

	DROP TRIGGER adding;
	CREATE TRIGGER adding AFTER INSERT ON entries BEGIN
		INSERT INTO boards VALUES (new.board, 1, new.day, 0) ON CONFLICT DO UPDATE SET total = total + 1;
		INSERT INTO names VALUES (new.name, 1) ON CONFLICT DO UPDATE SET total = total + 1;
		INSERT INTO bests SELECT new.name, new.board, new.id, new.score, new.ticks WHERE new.day = ''
			ON CONFLICT DO UPDATE SET id = new.id, score = new.score, ticks = new.ticks
			WHERE (new.score, -new.ticks, -new.id) > (score, -ticks, -id);
		INSERT INTO standings SELECT substr(new.day, 1, 7), new.name, new.points, new.won, 1 WHERE new.day != ''
			ON CONFLICT DO UPDATE SET points = points + new.points, wins = wins + new.won, days = days + 1;
	END;
	DROP TRIGGER removing;
	CREATE TRIGGER removing AFTER DELETE ON entries BEGIN
		UPDATE boards SET total = total - 1 WHERE name = old.board;
		UPDATE names SET total = total - 1 WHERE name = old.name;
		DELETE FROM bests WHERE name = old.name AND board = old.board;
		INSERT INTO bests SELECT name, board, id, score, ticks FROM entries
			WHERE name = old.name AND board = old.board AND old.day = '' ORDER BY score DESC, ticks, id LIMIT 1;
		UPDATE standings SET points = points - old.points, wins = wins - old.won, days = days - 1
			WHERE month = substr(old.day, 1, 7) AND name = old.name;
		DELETE FROM standings WHERE month = substr(old.day, 1, 7) AND name = old.name AND days = 0;
		DELETE FROM replays WHERE id = old.id;
		DELETE FROM pictures WHERE id = old.id;
		INSERT INTO removed VALUES (old.game);
	END;
	CREATE TRIGGER renaming AFTER UPDATE OF name ON entries WHEN new.name != old.name BEGIN
		UPDATE names SET total = total - 1 WHERE name = old.name;
		INSERT INTO names VALUES (new.name, 1) ON CONFLICT DO UPDATE SET total = total + 1;
		DELETE FROM bests WHERE name = old.name AND board = old.board;
		INSERT INTO bests SELECT name, board, id, score, ticks FROM entries
			WHERE name = old.name AND board = old.board AND old.day = '' ORDER BY score DESC, ticks, id LIMIT 1;
		INSERT INTO bests SELECT new.name, new.board, new.id, new.score, new.ticks WHERE new.day = ''
			ON CONFLICT DO UPDATE SET id = new.id, score = new.score, ticks = new.ticks
			WHERE (new.score, -new.ticks, -new.id) > (score, -ticks, -id);
		UPDATE standings SET points = points - old.points, wins = wins - old.won, days = days - 1
			WHERE month = substr(old.day, 1, 7) AND name = old.name;
		DELETE FROM standings WHERE month = substr(old.day, 1, 7) AND name = old.name AND days = 0;
		INSERT INTO standings SELECT substr(new.day, 1, 7), new.name, new.points, new.won, 1 WHERE new.day != ''
			ON CONFLICT DO UPDATE SET points = points + new.points, wins = wins + new.won, days = days + 1;
	END;
	CREATE TRIGGER awarding AFTER UPDATE OF points, won ON entries BEGIN
		UPDATE standings SET points = points + new.points - old.points, wins = wins + new.won - old.won
			WHERE month = substr(new.day, 1, 7) AND name = new.name;
	END;
	CREATE TRIGGER adding_best AFTER INSERT ON bests BEGIN
		UPDATE boards SET names = names + 1 WHERE name = new.board;
	END;
	CREATE TRIGGER removing_best AFTER DELETE ON bests BEGIN
		UPDATE boards SET names = names - 1 WHERE name = old.board;
	END;
	CREATE TRIGGER adding_standing AFTER INSERT ON standings BEGIN
		INSERT INTO months VALUES (new.month, 1) ON CONFLICT DO UPDATE SET total = total + 1;
	END;
	CREATE TRIGGER removing_standing AFTER DELETE ON standings BEGIN
		UPDATE months SET total = total - 1 WHERE month = old.month;
	END`,
}

// versionOf is 0 for an empty database, and fails for one that this program must leave alone.
func versionOf(tx *sql.Tx) (int, error) {
	var id, version, objects int
	err := tx.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").Scan(&id, &version, &objects)
	switch {
	case err != nil:
		return 0, err
	case id != applicationID && (objects > 0 || version != 0):
		return 0, errors.New("it belongs to another program")
	case version > len(migrations):
		return 0, fmt.Errorf("its version, %d, %w", version, game.ErrTooNew)
	}
	return version, nil
}

func migrate(tx *sql.Tx) error {
	version, err := versionOf(tx)
	if err != nil {
		return err
	}
	for i, migration := range migrations[version:] {
		if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA application_id = %d; PRAGMA user_version = %d", migration, applicationID, version+i+1)); err != nil {
			return err
		}
	}
	return nil
}
