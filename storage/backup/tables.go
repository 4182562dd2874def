package backup

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"

	"github.com/jogak-game/jogak/storage/engine"
)

// columnKind is what a column contains, on either engine.
type columnKind int

const (
	textColumn columnKind = iota
	integerColumn
	floatColumn
	booleanColumn
	bytesColumn
)

// columnKinds are by the types that a migration may use.
var columnKinds = map[string]columnKind{
	"TEXT": textColumn, "INTEGER": integerColumn, "BIGINT": integerColumn,
	"DOUBLE PRECISION": floatColumn, "BOOLEAN": booleanColumn, "BLOB": bytesColumn,
}

// table is the shape of one of Jogak's tables.
type table struct {
	name    string
	columns []string
	kinds   []columnKind
	// parents are the tables that its foreign keys refer to.
	parents []string
}

func (t table) columnList() string { return `"` + strings.Join(t.columns, `", "`) + `"` }

// tablesAfter returns the tables that some migrations make, each after its parents. It runs them on
// a scratch database, so the answer is the same for both engines, and has no other program's tables.
func tablesAfter(ctx context.Context, migrations engine.Migrations) ([]table, error) {
	scratch, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer scratch.Close()
	var tables []table
	err = bun.NewDB(scratch, sqlitedialect.New()).RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		if err := migrations.Apply(ctx, tx); err != nil {
			return err
		}
		var names []string
		err := tx.NewRaw("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN (?, 'sqlite_sequence') ORDER BY name", engine.MigrationRecords).Scan(ctx, &names)
		if err != nil {
			return err
		}
		for _, name := range names {
			t, err := describeTable(ctx, tx, name)
			if err != nil {
				return err
			}
			tables = append(tables, t)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return parentsFirst(tables)
}

func describeTable(ctx context.Context, tx bun.Tx, name string) (table, error) {
	t := table{name: name}
	var types []string
	if err := tx.NewRaw("SELECT name, upper(type) FROM pragma_table_info(?) ORDER BY cid", name).Scan(ctx, &t.columns, &types); err != nil {
		return t, err
	}
	for i, declared := range types {
		kind, known := columnKinds[declared]
		if !known {
			return t, fmt.Errorf("a backup can't contain %s.%s, of type %s", name, t.columns[i], declared)
		}
		t.kinds = append(t.kinds, kind)
	}
	err := tx.NewRaw(`SELECT DISTINCT "table" FROM pragma_foreign_key_list(?)`, name).Scan(ctx, &t.parents)
	return t, err
}

func parentsFirst(waiting []table) (ordered []table, _ error) {
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(child table) bool {
			return !slices.ContainsFunc(waiting, func(other table) bool { return slices.Contains(child.parents, other.name) })
		})
		if next < 0 {
			return nil, fmt.Errorf("a backup can't contain %s, whose foreign keys lead into a circle", waiting[0].name)
		}
		ordered = append(ordered, waiting[next])
		waiting = slices.Delete(waiting, next, next+1)
	}
	return ordered, nil
}
