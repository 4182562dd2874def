package need

import (
	"fmt"
	"testing"
)

// recorder notes the first way in which a test was ended.
type recorder struct {
	testing.TB
	ending string
}

func (r *recorder) Fatal(words ...any) { r.end("failed", words) }
func (r *recorder) Skip(words ...any)  { r.end("skipped", words) }

func (r *recorder) end(how string, words []any) {
	if r.ending == "" {
		r.ending = how + ": " + fmt.Sprint(words...)
	}
}

func TestWhatIsMissingSkipsATestButFailsItInCI(t *testing.T) {
	program := func(t testing.TB) { Programs(t, "go", "no-such-program") }
	photos := func(t testing.TB) { RealPhotos(t) }
	for _, c := range []struct {
		ci, folder string
		need       func(testing.TB)
		want       string
	}{
		{"", "", program, "skipped: no-such-program is not installed"},
		{"true", "", program, "failed: can't be skipped in CI: no-such-program is not installed"},
		{"true", "", photos, "failed: can't be skipped in CI: JOGAK_TEST_PHOTOS is not set to a folder of real photos, or to none"},
		{"true", "none", photos, "skipped: JOGAK_TEST_PHOTOS is none"},
		{"true", "photos", photos, ""},
	} {
		t.Setenv("CI", c.ci)
		t.Setenv("JOGAK_TEST_PHOTOS", c.folder)
		r := &recorder{TB: t}
		if c.need(r); r.ending != c.want {
			t.Errorf("with CI=%s and the folder %q: got %q, want %q", c.ci, c.folder, r.ending, c.want)
		}
	}
}
