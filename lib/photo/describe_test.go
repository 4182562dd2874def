package photo

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit/need"
)

func described(t testing.TB, file []byte) Facts {
	t.Helper()
	facts, err := Describe(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	return facts
}

func TestDescribeRealPhotos(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(need.RealPhotos(t), "*"))
	for _, path := range append(paths, drawnFiles(t, "*.*")...) {
		file := readFile(t, path)
		if src, err := inspect(file); err == nil {
			facts := described(t, file)
			if t.Log(filepath.Base(path), facts); facts.Size != src.upright {
				t.Errorf("%s is %v, want %v", path, facts.Size, src.upright)
			}
		}
	}
}
