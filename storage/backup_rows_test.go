package storage_test

import (
	"database/sql"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// These helpers learn the tables from the databases' own catalogues, so they cover each new migration.

func selectRows(t *testing.T, db *sql.DB, query string, args ...any) (all []map[string]any) {
	t.Helper()
	rows, err := db.Query(query, args...)
	testkit.Must(t, err)
	defer rows.Close()
	names, err := rows.Columns()
	testkit.Must(t, err)
	for rows.Next() {
		targets, row := make([]any, len(names)), map[string]any{}
		for i := range targets {
			targets[i] = new(any)
		}
		testkit.Must(t, rows.Scan(targets...))
		for i, name := range names {
			row[name] = *targets[i].(*any)
		}
		all = append(all, row)
	}
	testkit.Must(t, rows.Err())
	return all
}

func tableNames(t *testing.T, db storage.Config, direct *sql.DB) (names []string) {
	t.Helper()
	query := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if db.DatabaseURL != "" {
		query = "SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()"
	}
	for _, row := range selectRows(t, direct, query) {
		if name := row["name"].(string); !strings.HasPrefix(name, "bun_") && !strings.HasPrefix(name, "sqlite_") {
			names = append(names, name)
		}
	}
	return names
}

// everyRow returns each table's rows as text that is the same on both engines.
func everyRow(t *testing.T, db storage.Config) map[string][]string {
	t.Helper()
	direct, tables := testkit.SQL(t, db), map[string][]string{}
	defer direct.Close()
	for _, table := range tableNames(t, db, direct) {
		tables[table] = []string{}
		for _, row := range selectRows(t, direct, "SELECT * FROM "+table) {
			for name, value := range row {
				switch value := value.(type) {
				case bool:
					row[name] = map[bool]int64{true: 1}[value]
				case []byte:
					row[name] = append([]byte{}, value...)
				}
			}
			tables[table] = append(tables[table], fmt.Sprintf("%#v", row))
		}
		slices.Sort(tables[table])
	}
	return tables
}

// awkwardValue differs from column to column and from row to row, and is the emptiest there is in row 0.
func awkwardValue(t *testing.T, table string, column map[string]any, row int) any {
	name, n := fmt.Sprintf("%s.%s %d", table, column["name"], row), 10*column["cid"].(int64)+int64(row)
	values, known := map[any][2]any{
		"TEXT":             {"", name + " 할머니 👵 '\"\\N \\u0000 ? $1 <\t\r\n\\.\n"},
		"INTEGER":          {0, math.MinInt32 + n},
		"BIGINT":           {0, math.MaxInt64 - n},
		"DOUBLE PRECISION": {0.0, float64(n) / 7},
		"BLOB":             {[]byte{}, []byte(name + "\x00\xff\\x\n")},
		"BOOLEAN":          {false, false},
	}[column["type"]]
	if !known {
		t.Fatalf("%s: this test has no values of type %s", name, column["type"])
	}
	return values[min(row, 1)]
}

// fillEveryColumn migrates a database and gives each table three rows. The last has null wherever it may.
func fillEveryColumn(t *testing.T, db storage.Config) {
	t.Helper()
	pattern := testkit.NewSQLite(t)
	testkit.Must(t, open(t, pattern).Close())
	testkit.Must(t, open(t, db).Close())
	catalogue, direct := testkit.SQL(t, pattern), testkit.SQL(t, db)
	exec := func(query string, args ...any) {
		if _, err := direct.Exec(query, args...); err != nil {
			t.Fatalf("%s: %v", query, err)
		}
	}
	filled := map[string][]map[string]any{}
	var booleans []string
	var fill func(table string) []map[string]any
	fill = func(table string) []map[string]any {
		if filled[table] != nil {
			return filled[table]
		}
		rows := []map[string]any{{}, {}, {}}
		columns := selectRows(t, catalogue, `
			SELECT c.cid, c.name, upper(c.type) AS type, c."notnull" OR c.pk AS required, k."table" AS parent,
				coalesce(k."to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)) AS key
			FROM pragma_table_info($1) c LEFT JOIN pragma_foreign_key_list($1) k ON k."from" = c.name`, table)
		for _, column := range columns {
			name := column["name"].(string)
			for i, row := range rows {
				switch parent, refers := column["parent"].(string); {
				case i == 2 && column["required"] == int64(0):
					row[name] = nil
				case refers:
					row[name] = fill(parent)[i][column["key"].(string)]
				default:
					row[name] = awkwardValue(t, table, column, i)
				}
			}
			if column["type"] == "BOOLEAN" {
				booleans = append(booleans, fmt.Sprintf("UPDATE %s SET %q = true WHERE %[3]q = (SELECT max(%[3]q) FROM %[1]s)", table, name, columns[0]["name"]))
			}
		}
		for _, row := range rows {
			var places []string
			var values []any
			names := slices.Sorted(maps.Keys(row))
			for i, name := range names {
				places, values = append(places, fmt.Sprint("$", i+1)), append(values, row[name])
			}
			exec(fmt.Sprintf(`INSERT INTO %s ("%s") VALUES (%s)`, table, strings.Join(names, `", "`), strings.Join(places, ", ")), values...)
		}
		filled[table] = rows
		return rows
	}
	for _, table := range tableNames(t, db, direct) {
		fill(table)
	}
	// Last, since a room takes no log once it is deleted.
	for _, statement := range booleans {
		exec(statement)
	}
}
