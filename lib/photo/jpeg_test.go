package photo

import "testing"

func TestAJPEGCutOffAnywhereIsRefused(t *testing.T) {
	skipUnderRace(t)
	for _, path := range drawnFiles(t, "*.jpg") {
		file := readFile(t, path)
		// The last two bytes are the end marker, which may be missing.
		for length := range len(file) - 2 {
			src, err := inspect(file[:length])
			if err == nil {
				_, err = src.decode()
			}
			if err == nil {
				t.Errorf("the first %d of the %d bytes of %s were accepted", length, len(file), path)
			}
		}
	}
}
