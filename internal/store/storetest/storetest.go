// Package storetest gives tests an empty database: SQLite, or PostgreSQL when REMIT_TEST_POSTGRES holds
// a server's URL. So every test that stores anything is part of the suite that runs on both.
package storetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"remit/internal/store"
)

// URL makes an empty schema on the test server and returns its URL, or "" when tests use SQLite.
func URL(t testing.TB) string {
	t.Helper()
	server := os.Getenv("REMIT_TEST_POSTGRES")
	if server == "" {
		return ""
	}
	admin, err := sql.Open("pgx", server)
	check(t, err)
	schema := "test_" + strings.ToLower(rand.Text())
	_, err = admin.ExecContext(t.Context(), "CREATE SCHEMA "+schema)
	check(t, err)
	t.Cleanup(func() {
		_, err := admin.ExecContext(context.Background(), "DROP SCHEMA "+schema+" CASCADE")
		check(t, err)
		check(t, admin.Close())
	})
	scoped, err := url.Parse(server)
	check(t, err)
	query := scoped.Query()
	query.Set("search_path", schema)
	scoped.RawQuery = query.Encode()
	return scoped.String()
}

// Opener returns a function that opens one and the same database each time it is called.
func Opener(t testing.TB) func() (*store.DB, error) {
	t.Helper()
	if source := URL(t); source != "" {
		return func() (*store.DB, error) { return store.OpenPostgres(t.Context(), source) }
	}
	path := filepath.Join(t.TempDir(), "remit.db")
	return func() (*store.DB, error) { return store.OpenSQLite(t.Context(), path) }
}

// Open gives an empty database that closes with the test.
func Open(t testing.TB) *store.DB {
	t.Helper()
	db, err := Opener(t)()
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return db
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
