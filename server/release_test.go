package server_test

import (
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/store/storetest"
)

// Each folder of testdata/releases holds the databases that a release wrote, and its record of them.
// They stand for users' data: if a test fails, change the code, never them. A site's clock stands still, so nothing in them expires.
const releases, releaseOrigin = "testdata/releases", "https://plan.example.com"

var release = flag.String("release", "", "keep the fixtures, as those of this release")

// fixtureIn names a release's files for the kind of database under test.
func fixtureIn(folder string) (databaseFile, recordFile string) {
	if storetest.OnPostgres() {
		return filepath.Join(folder, "postgres.sql"), filepath.Join(folder, "postgres.json")
	}
	return filepath.Join(folder, "sqlite.db"), filepath.Join(folder, "sqlite.json")
}

func TestWriteReleaseFixtures(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if *release != "" {
		folder = filepath.Join(releases, *release)
	}
	databaseFile, recordFile := fixtureIn(folder)
	if _, err := os.Stat(databaseFile); err == nil {
		t.Fatalf("%s exists, and a release's fixtures are never written again", databaseFile)
	}
	source := storetest.SQLite(t)
	dump := func() ([]byte, error) { return os.ReadFile(source) }
	if storetest.OnPostgres() {
		postgres := storetest.NewServer(t)
		source = postgres.NewDatabase(t)
		dump = func() ([]byte, error) {
			text, err := exec.Command(postgres.Program("pg_dump"), "--no-owner", "--no-privileges", "--inserts", source).Output()
			return notPortable.ReplaceAll(text, nil), err
		}
	}
	s := newSite(t, server.Config{DB: source, PublicURL: releaseOrigin})
	kept := record{Credentials: s.useEverything(), Facts: s.factsOf()}
	state, err := s.Planner.Open(t.Context(), planner.Local(planner.ViaCLI), kept.Credentials.Schedule)
	s.must(err)
	proposal, err := s.Planner.Proposal(t.Context(), state, kept.Credentials.Proposal)
	s.must(err)
	kept.Proposed = stateOf(proposal.After.Schedule)
	s.must(s.Close())

	database, err := dump()
	s.must(err)
	text, err := json.MarshalIndent(kept, "", "\t")
	s.must(err)
	s.must(os.MkdirAll(folder, 0o755))
	s.must(os.WriteFile(databaseFile, database, 0o644))
	s.must(os.WriteFile(recordFile, append(text, '\n'), 0o644))
	wantEverything(t, folder)
	wantWhole(t, folder)
}

// notPortable matches a dump's comments, and its lines that only some versions of PostgreSQL or psql accept.
var notPortable = regexp.MustCompile(`(?m)^(--|\\(un)?restrict |SET transaction_timeout).*\n+`)

func TestEveryReleasesDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	folders, _ := filepath.Glob(filepath.Join(releases, "*"))
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { wantWhole(t, folder) })
	}
	if !strings.HasSuffix(server.Version, "-dev") { // until then, TestWriteReleaseFixtures checks what it would write
		wantEverything(t, filepath.Join(releases, server.Version))
	}
}

// restore copies a fixture to a new database, which it also opens for plain SQL.
func restore(t *testing.T, folder string) (source string, db *sql.DB) {
	file, _ := fixtureIn(folder)
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	source, driver := storetest.New(t), "sqlite"
	if storetest.OnPostgres() {
		driver = "postgres"
	}
	if db, err = sql.Open(driver, source); err == nil && storetest.OnPostgres() {
		_, err = db.Exec(string(content) + "RESET search_path;")
	} else if err == nil {
		err = os.WriteFile(source, content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return source, db
}

func wantWhole(t *testing.T, folder string) {
	source, db := restore(t, folder)
	s := newSite(t, server.Config{DB: source, PublicURL: releaseOrigin})
	_, file := fixtureIn(folder)
	text, err := os.ReadFile(file)
	s.must(err)
	var kept record
	s.must(json.Unmarshal(text, &kept))
	s.wantSame("with snapshots", s.factsOf(), kept.Facts)
	_, err = db.Exec(`DELETE FROM snapshots`)
	s.must(err)
	s.wantSame("from the journal alone", s.factsOf(), kept.Facts)
	s.useCredentials(kept.Credentials, kept.Proposed)
}

// wantEverything wants a fixture to have rows in each of today's tables, and every kind of entry, change and field.
func wantEverything(t *testing.T, folder string) {
	source, db := restore(t, folder)
	s := newSite(t, server.Config{DB: source})
	wanted := []string{"create", "edit", "undo", "redo", "follow", "via model", "via view", "via screen", "via cli", "spent ID"}
	seen := s.journalled()
	for _, kind := range kinds() {
		wanted = append(wanted, changeOf("added", kind), changeOf("changed", kind))
		if kind != plan.KindSettings && kind != plan.KindHolidays {
			wanted = append(wanted, changeOf("removed", kind))
		}
	}
	for _, item := range []any{
		plan.Settings{}, plan.Holidays{}, plan.Calendar{}, plan.Member{}, plan.Absence{}, plan.Group{}, plan.Line{}, plan.Block{}, plan.Action{}, plan.Link{},
	} {
		for field := range reflect.TypeOf(item).Fields() {
			wanted = append(wanted, fmt.Sprintf("%T.%s", item, field.Name))
		}
	}
	migrations, _ := filepath.Glob("../store/migrations/*.sql")
	for _, file := range migrations {
		text, err := os.ReadFile(file)
		s.must(err)
		for _, table := range regexp.MustCompile(`CREATE TABLE (\w+)`).FindAllStringSubmatch(string(text), -1) {
			var rows int
			s.must(db.QueryRow(`SELECT COUNT(*) FROM ` + table[1]).Scan(&rows))
			wanted, seen[table[0]] = append(wanted, table[0]), rows > 0 || table[1] == "marks" // a mark lasts only until the next read
		}
	}
	for _, spec := range edit.Catalogue() {
		wanted = append(wanted, spec.Op)
		op := `"op":"` + spec.Op + `"`
		seen[spec.Op] = strings.Contains(everyCommand, op) || strings.Contains(everyRule, op)
	}
	if missing := slices.DeleteFunc(wanted, func(what string) bool { return seen[what] }); len(missing) > 0 || len(migrations) == 0 {
		t.Errorf("%s lacks %q. Add that to useEverything, and write fixtures for the coming release.", folder, missing)
	}
}

func changeOf(how string, kind plan.Kind) string { return how + " " + kind.Noun(1).In(plan.English) }

// journalled marks what the local user's journals hold.
func (s *site) journalled() map[string]bool {
	db, err := store.Open(s.Context(), s.db)
	s.must(err)
	defer db.Close()
	listings, err := db.Listings(s.Context(), store.LocalUser)
	s.must(err)
	seen := map[string]bool{}
	for _, listing := range listings {
		s.must(db.Entries(s.Context(), listing.ID, 0, listing.Rank, func(entry store.Entry) {
			seen[string(entry.Kind)], seen["via "+entry.Via] = true, true
			for _, change := range entry.Changes {
				markChange(seen, change)
			}
		}))
	}
	return seen
}

func markChange(seen map[string]bool, change plan.Change) {
	switch {
	case change.Before == nil && change.After == nil:
		seen["spent ID"] = true
		return
	case change.After == nil:
		seen[changeOf("removed", change.Ref.Kind)] = true
		return
	case change.Before == nil:
		seen[changeOf("added", change.Ref.Kind)] = true
	default:
		seen[changeOf("changed", change.Ref.Kind)] = true
	}
	item := reflect.Indirect(reflect.ValueOf(change.After))
	for field, value := range item.Fields() {
		if !value.IsZero() {
			seen[item.Type().String()+"."+field.Name] = true
		}
	}
}
