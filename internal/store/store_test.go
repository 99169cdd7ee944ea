package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"remit/internal/fault"
	"remit/internal/store"
	"remit/internal/store/storetest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func insert(t *testing.T, q store.Querier, text string) error {
	_, err := q.ExecContext(t.Context(), `INSERT INTO network (genesis) VALUES ($1)`, text)
	return err
}

func all(t *testing.T, q store.Querier) []string {
	t.Helper()
	texts, err := store.All(t.Context(), q, store.Column[string], `SELECT genesis FROM network ORDER BY genesis`)
	check(t, err)
	return texts
}

func TestRecordsSurviveReopeningAndANewerSchemaIsRefusedByName(t *testing.T) {
	open := storetest.Opener(t)
	db, err := open()
	check(t, err)
	check(t, errors.Join(insert(t, db, "kept"), db.Close()))

	db, err = open()
	check(t, err)
	if got := all(t, db); !slices.Equal(got, []string{"kept"}) {
		t.Errorf("found %q", got)
	}
	_, err = db.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	check(t, errors.Join(err, db.Close()))

	if _, err = open(); err == nil || !strings.Contains(err.Error(), "schema 9999") || fault.Of(err).Code != fault.NotConfigured || fault.Of(err).Fix != "upgrade remit" {
		t.Error(err)
	}
}

func TestATransactionThatFailsOrPanicsLeavesNothing(t *testing.T) {
	db, cause := storetest.Open(t), errors.New("changed my mind")
	if err := db.Tx(t.Context(), func(q store.Querier) error { return errors.Join(insert(t, q, "a"), cause) }); !errors.Is(err, cause) {
		t.Error(err)
	}
	func() {
		defer func() { _ = recover() }()
		check(t, db.Tx(t.Context(), func(q store.Querier) error { panic(insert(t, q, "b")) }))
	}()
	if inUse := db.Stats().InUse; inUse > 0 {
		t.Fatalf("%d transactions are still open", inUse)
	}
	check(t, db.Tx(t.Context(), func(q store.Querier) error { return insert(t, q, "c") }))
	if got := all(t, db); !slices.Equal(got, []string{"c"}) {
		t.Errorf("found %q", got)
	}
}

func TestWritersThatReadFirstQueueAndDoNotFail(t *testing.T) {
	const writers = 24
	db := storetest.Open(t)
	var running sync.WaitGroup
	for i := range writers {
		running.Go(func() {
			if err := db.Tx(t.Context(), func(q store.Querier) error {
				var n int
				return errors.Join(q.QueryRowContext(t.Context(), `SELECT COUNT(*) FROM network`).Scan(&n), insert(t, q, strconv.Itoa(i)))
			}); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	if got := all(t, db); len(got) != writers {
		t.Errorf("found %q", got)
	}
}

func TestAllGivesAnEmptyListForNoRowsAndNoListOnFailure(t *testing.T) {
	db := storetest.Open(t)
	if all(t, db) == nil {
		t.Error("no rows would be null in JSON")
	}
	check(t, insert(t, db, "not a number"))
	if got, err := store.All(t.Context(), db, store.Column[int], `SELECT genesis FROM network`); got != nil || err == nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSQLiteIsDurableAtAnyPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "50% of #1 é.db")
	db, err := store.OpenSQLite(t.Context(), path)
	check(t, err)
	defer db.Close()
	_, err = os.Stat(path)
	check(t, err)
	for pragma, want := range map[string]string{"synchronous": "2", "journal_mode": "wal", "foreign_keys": "1"} {
		if got, err := store.All(t.Context(), db, store.Column[string], "PRAGMA "+pragma); err != nil || got[0] != want {
			t.Errorf("%s is %q, %v", pragma, got, err)
		}
	}
}

func TestAMistypedURLIsAMatterOfSettingsAndHidesItsPassword(t *testing.T) {
	for _, source := range []string{"postgres://u:hush@127.0.0.1:port/db", "postgres://u:hush%zz@127.0.0.1:port/db", "postgres://u:hush/1@127.0.0.1:port/db"} {
		if _, err := store.OpenPostgres(t.Context(), source); err == nil || strings.Contains(err.Error(), "hush") || fault.Of(err).Code != fault.NotConfigured {
			t.Errorf("%s gave %v", source, err)
		}
	}
}
